// Gives a realm a document, by happy-dom, and makes up for the parts of a browser that it lacks.

import { installAudio } from "./audio.mjs";
import { installCanvas } from "./canvas.mjs";
import { needsBrowser } from "./limits.mjs";
import { installSockets, tracked } from "./network.mjs";

// These reach the network or Node, or would make three.js's loaders ask for pixels.
const LEFT_OUT = ["WebSocket", "XMLHttpRequest", "createImageBitmap", "Buffer", "global", "happyDOM"];

const STAY = { disableMainFrameNavigation: true, disableChildPageNavigation: true, disableFallbackToSetURL: true };

const define = (owner, name, members) => Object.defineProperty(owner, name, { configurable: true, ...members });

export function installPage(realm, library, { address, markup, styles, width = 1280, height = 720, hasTouch }) {
  const { global } = realm;
  const settings = { navigator: { maxTouchPoints: hasTouch ? 5 : 0 }, navigation: STAY };
  const window = new library.GlobalWindow({
    url: address,
    width,
    height,
    settings,
    console: { ...global.console, error() {} },
  });
  realm.address = address;
  for (const name of Object.getOwnPropertyNames(window)) {
    if (name in global || LEFT_OUT.includes(name)) continue;
    define(global, name, { get: () => window[name], set: (value) => define(global, name, { value, writable: true }) });
  }
  for (const name of ["window", "self", "top", "parent"]) define(global, name, { value: global });
  Object.assign(window.navigator, { getGamepads: () => [], vibrate: () => false });
  // These act in the middle of a click. A browser acts after it, as the test driver's pointers do.
  for (const { prototype } of [global.HTMLLabelElement, global.HTMLButtonElement]) delete prototype.dispatchEvent;
  installLayout(global);
  installMediaLists(global);
  installDefaultValues(global);
  installImages(global, library.imageSize);
  installRequests(global);
  installCanvas(global);
  installAudio(global);
  installSockets(global);

  const { document } = window;
  if (markup) document.write(markup);
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles ?? "" }));
  // A driver cancels the errors that it reports.
  window.addEventListener("error", ({ error }) => global.__gridbuild__ || realm.uncaught.push(error));
  return {
    window,
    report: (error) => window.dispatchEvent(new window.ErrorEvent("error", { error })),
    close: () => void window.happyDOM.close(),
  };
}

/** What fills the window has its size. The size of anything else is not known. */
function installLayout(global) {
  const measure = (name, value) =>
    function () {
      const isPage = this.matches("html, body, #stage, #hud, #stage > canvas");
      return isPage ? value() : needsBrowser(`the ${name} of <${this.localName}>`, "layout");
    };
  const { prototype } = global.HTMLElement;
  for (const kind of ["client", "offset", "scroll"]) {
    for (const side of ["Width", "Height"]) {
      define(prototype, kind + side, { get: measure(kind + side, () => global[`inner${side}`]) });
    }
  }
  const box = () => new global.DOMRect(0, 0, global.innerWidth, global.innerHeight);
  global.Element.prototype.getBoundingClientRect = measure("box", box);
  global.document.elementFromPoint = () => needsBrowser("elementFromPoint()", "layout");
}

/** happy-dom wants all of a list of media queries to match, where a browser wants any. */
function installMediaLists(global) {
  const prototype = Object.getPrototypeOf(global.matchMedia("all"));
  const { get } = Object.getOwnPropertyDescriptor(prototype, "matches");
  define(prototype, "matches", {
    get() {
      const queries = this.media.split(/,|\bor\b/);
      return queries.length > 1 ? queries.some((query) => get.call(global.matchMedia(query))) : get.call(this);
    },
  });
}

/** A slider and a colour picker always have a value. */
function installDefaultValues(global) {
  const { prototype } = global.HTMLInputElement;
  const { get, set } = Object.getOwnPropertyDescriptor(prototype, "value");
  function value() {
    const given = get.call(this);
    if (given || this.type !== "range") return given || (this.type === "color" ? "#000000" : "");
    const [least, most, step] = [+this.min, +(this.max || 100), +this.step || 1];
    return `${+(least + Math.round((most - least) / 2 / step) * step).toPrecision(12)}`;
  }
  define(prototype, "value", { get: value, set });
}

/** An image has its size, and no pixels. */
function installImages(global, imageSize) {
  const { prototype } = global.HTMLImageElement;
  const loads = new WeakMap();
  async function load(image, url, entry) {
    try {
      const response = await global.fetch(url);
      Object.assign(entry, imageSize(new Uint8Array(await response.arrayBuffer())));
    } catch {
      entry.hasFailed = true;
    }
    entry.complete = true;
    if (loads.get(image) === entry) image.dispatchEvent(new global.Event(entry.hasFailed ? "error" : "load"));
  }
  const { get: address } = Object.getOwnPropertyDescriptor(prototype, "src");
  define(prototype, "src", {
    get() {
      return loads.get(this)?.inline ?? address.call(this);
    },
    set(url) {
      // happy-dom would report a data: image before its caller has returned.
      const entry = { complete: false, width: 0, height: 0, inline: url.startsWith("data:") ? url : undefined };
      if (!entry.inline) this.setAttribute("src", url);
      loads.set(this, entry);
      tracked(load(this, url, entry));
    },
  });
  const fields = {
    complete: "complete",
    naturalWidth: "width",
    naturalHeight: "height",
    width: "width",
    height: "height",
  };
  for (const [name, field] of Object.entries(fields)) {
    const { get, set } = Object.getOwnPropertyDescriptor(prototype, name);
    const read = function () {
      return loads.has(this) && !this.hasAttribute(name) ? loads.get(this)[field] : get.call(this);
    };
    define(prototype, name, { get: read, set });
  }
}

/** The pointer lock and the full screen are always granted, a moment later. */
function installRequests(global) {
  const { document } = global;
  for (const feature of ["PointerLock", "Fullscreen"]) {
    let holder = null;
    const change = async (element) => {
      holder = await element;
      document.dispatchEvent(new global.Event(`${feature.toLowerCase()}change`, { bubbles: true }));
    };
    define(document, `${feature[0].toLowerCase()}${feature.slice(1)}Element`, { get: () => holder });
    document[`exit${feature}`] = () => change(null);
    global.Element.prototype[`request${feature}`] = function () {
      return change(this);
    };
  }
  global.confirm = () => false;
}
