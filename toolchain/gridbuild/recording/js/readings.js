// What a game can ask of the browser, and be told something else each time: clocks, sizes, pads and the like.

import { pathOf, targetAt } from "./paths.js";

const same = (value) => value;
// Fewer digits make a smaller file. The game gets the rounded number too.
const rounded = (digits) => (value) => Math.round(value * 10 ** digits) / 10 ** digits;

// For each kind of value: how it becomes data, and what the game gets for that data.
const PLAIN = { save: same, load: same };
const TIME = { save: rounded(2), load: same };
const ELEMENT = { save: pathOf, load: (path) => path && targetAt(path), isExact: true };
const BOX = { save: ({ x, y, width, height }) => [x, y, width, height], load: (box) => new DOMRect(...box) };
const TEXT_SIZE = { save: ({ width }) => width, load: (width) => ({ width }), isExact: true };
const PADS = {
  save: (pads) =>
    Array.from(pads, (pad) => pad && [pad.id, pad.mapping, pad.axes.map(rounded(3)), pad.buttons.map(amountOf)]),
  load: (pads) => pads.map((pad, index) => pad && padFrom(index, ...pad)),
};

const amountOf = (button) => rounded(3)(button.value);

function padFrom(index, id, mapping, axes, amounts) {
  const buttons = amounts.map((value) => ({ value, pressed: value > 0.1 }));
  return { id, index, mapping, axes, buttons, connected: true };
}

/** The object itself, or that prototype of it which has the property. */
export function holderOf(owner, name) {
  return !owner || Object.hasOwn(owner, name) ? owner : holderOf(Object.getPrototypeOf(owner), name);
}

/**
 * Routes each such getter and method through `read(key, live)`, where `live()` gives the browser's answer as data.
 * `keyOf(owner, ...arguments)` tells readings of one name apart, and gives null for one that is not the game's.
 */
export function interceptReadings(driver, read) {
  function intercept(owner, names, { save, load, isExact }, keyOf = () => "") {
    for (const name of names.split(" ")) {
      const descriptor = Object.getOwnPropertyDescriptor(holderOf(owner, name) ?? {}, name);
      if (!descriptor) continue;
      const isMethod =
        typeof (descriptor.value ?? (owner === globalThis && descriptor.get?.call(owner))) === "function";
      const original = isMethod ? owner[name] : (descriptor.get ?? (() => descriptor.value));
      const replacement = function (...given) {
        const which = keyOf(this, ...given);
        if (which === null) return original.apply(this, given);
        let real;
        const data = read(`${name} ${which}`.trim(), () => save((real = original.apply(this, given))));
        return isExact && real !== undefined ? real : load(data);
      };
      const members = isMethod ? { value: replacement, writable: true } : { get: replacement, set: descriptor.set };
      Object.defineProperty(owner, name, { ...members, configurable: true });
    }
  }

  intercept(driver, "clock", PLAIN);
  intercept(performance, "now timeOrigin", TIME, () => "performance");
  intercept(Event.prototype, "timeStamp", TIME);
  intercept(Date, "now", PLAIN, () => "Date");
  intercept(globalThis, "innerWidth innerHeight devicePixelRatio confirm", PLAIN);
  intercept(navigator, "language maxTouchPoints", PLAIN);
  intercept(navigator, "getGamepads", PADS);
  intercept(document, "hidden visibilityState hasFocus", PLAIN);
  intercept(document, "activeElement pointerLockElement fullscreenElement", ELEMENT);
  intercept(document, "elementFromPoint", ELEMENT);
  intercept(
    HTMLElement.prototype,
    "clientWidth clientHeight offsetWidth offsetHeight scrollWidth scrollHeight",
    PLAIN,
    pathOf,
  );
  intercept(Element.prototype, "getBoundingClientRect", BOX, pathOf);
  intercept(globalThis.HTMLDialogElement?.prototype, "open", PLAIN, pathOf);
  intercept(Object.getPrototypeOf(matchMedia("all")), "matches", PLAIN, (query) => query.media);
  // A computed style depends on the window's size.
  const computed = getComputedStyle;
  globalThis.getComputedStyle = (element, ...rest) => {
    const style = computed(element, ...rest);
    const getPropertyValue = (name) => read(`style ${name} ${pathOf(element)}`, () => style.getPropertyValue(name));
    const member = (name) => (typeof style[name] === "function" ? style[name].bind(style) : style[name]);
    return new Proxy(style, { get: (_, name) => (name === "getPropertyValue" ? getPropertyValue : member(name)) });
  };
  intercept(CanvasRenderingContext2D.prototype, "measureText", TEXT_SIZE);

  // `new Date()` reads the clock too.
  globalThis.Date = new Proxy(Date, {
    construct: (Real, given, maker) => Reflect.construct(Real, given.length ? given : [Real.now()], maker),
  });
}
