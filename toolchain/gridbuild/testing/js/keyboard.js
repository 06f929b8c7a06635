// A US keyboard for the page under CPython. It takes the names that Playwright's takes, and sends the same events.

import { isShown } from "./styles.js";

export const CONTROLS = "a[href], button, input, select, summary, textarea, [tabindex]";
const SIGNS = {
  Backquote: "`~",
  Minus: "-_",
  Equal: "=+",
  BracketLeft: "[{",
  BracketRight: "]}",
  Backslash: "\\|",
  Semicolon: ";:",
  Quote: "'\"",
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
  Space: "  ",
};
const NUMPAD = { Add: "+", Subtract: "-", Multiply: "*", Divide: "/", Decimal: ".", Enter: "Enter" };
const NAMED =
  "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Escape Tab Backspace CapsLock Insert Delete Home End PageUp PageDown Pause";
const MODIFIERS = { Shift: "shiftKey", Control: "ctrlKey", Alt: "altKey", Meta: "metaKey" };
const TAKES_TEXT =
  "textarea, input:not([type=button]):not([type=checkbox]):not([type=radio]):not([type=range]):not([type=submit])";

// By position: what the key gives, and what it gives with Shift.
const KEYS = new Map([
  ...[..."abcdefghijklmnopqrstuvwxyz"].map((letter) => [`Key${letter.toUpperCase()}`, [letter, letter.toUpperCase()]]),
  ...[...")!@#$%^&*("].map((sign, digit) => [`Digit${digit}`, [`${digit}`, sign]]),
  ...Object.entries(SIGNS).map(([code, signs]) => [code, [...signs]]),
  ...[...NAMED.split(" "), ...Array.from({ length: 12 }, (_, at) => `F${at + 1}`)].map((name) => [name, [name]]),
  ...Object.keys(MODIFIERS).flatMap((name) => ["Left", "Right"].map((side) => [name + side, [name]])),
  ...Object.entries({ ...[..."0123456789"], ...NUMPAD }).map(([name, key]) => [`Numpad${name}`, [key]]),
]);

const down = new Set();
const isHeld = (modifier) => down.has(`${modifier}Left`) || down.has(`${modifier}Right`);
export const modifiers = () =>
  Object.fromEntries(Object.entries(MODIFIERS).map(([name, field]) => [field, isHeld(name)]));

function find(name) {
  if (KEYS.has(name)) return { code: name, key: KEYS.get(name).at(isHeld("Shift") ? -1 : 0) };
  const [code] = [...KEYS].find(([, keys]) => keys.includes(name)) ?? [];
  if (!code) throw new Error(`Unknown key: "${name}"`);
  return { code, key: name };
}

function send(type, name) {
  const { code, key } = find(name);
  const repeat = type === "keydown" && down.has(code);
  down[type === "keydown" ? "add" : "delete"](code);
  const target = document.activeElement ?? document.body;
  const event = new KeyboardEvent(type, { code, key, repeat, ...modifiers(), bubbles: true, cancelable: true });
  if (target.dispatchEvent(event) && !event.ctrlKey && !event.metaKey) actOn(target, type, key);
}

/** What a browser does with a key that the page has left to it. */
function actOn(target, type, key) {
  if (type === "keydown" && target.matches(TAKES_TEXT) && (key.length === 1 || key === "Backspace")) {
    target.value = key === "Backspace" ? target.value.slice(0, -1) : target.value + key;
    target.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (type === "keydown" && key === "Enter" && target.matches(TAKES_TEXT)) {
    target.dispatchEvent(new Event("change", { bubbles: true }));
    target.form?.requestSubmit();
  } else if (type === "keydown" && key === "Tab") {
    const stops = [...document.querySelectorAll(CONTROLS)].filter(
      (each) => each.getAttribute("tabindex") !== "-1" && !each.disabled && isShown(each),
    );
    const next = isHeld("Shift") ? stops.reverse() : stops;
    if (target === next.at(-1)) target.blur();
    else next[next.indexOf(target) + 1]?.focus();
  } else if (type === "keydown" && key === "Escape") {
    if (document.pointerLockElement) document.exitPointerLock();
  } else if (
    type === (key === " " ? "keyup" : key === "Enter" && "keydown") &&
    target.matches("button, summary, input") &&
    !target.matches(TAKES_TEXT)
  ) {
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  }
}

export const keyboard = {
  keyDown: (name) => send("keydown", name),
  keyUp: (name) => send("keyup", name),
  keyPress(chord) {
    const names = chord.split(/(?<=.)\+(?=.)/);
    names.forEach(find);
    for (const name of names) send("keydown", name);
    for (const name of names.reverse()) send("keyup", name);
  },
};
