// The browser's events as data, and back.

import { pathOf, targetAt } from "./paths.js";

const words = (text) => text.split(/\s+/);

// These are always kept, so that a recording still serves after the game has bound another key or button.
export const ALWAYS =
  words(`keydown keyup click dblclick contextmenu mousedown mouseup pointerdown pointerup pointercancel
  wheel input change submit close blur focus resize visibilitychange pointerlockchange pointerlockerror fullscreenchange
  webglcontextlost webglcontextrestored`);
// These come by the thousand, and are kept once something listens for them.
export const IF_HEARD = words(`mousemove mouseover mouseout mouseenter mouseleave pointermove pointerover pointerout
  pointerenter pointerleave gotpointercapture lostpointercapture touchstart touchmove touchend touchcancel keypress
  animationend transitionend pagehide`);

const MODIFIERS = words("altKey ctrlKey metaKey shiftKey");
const MOUSE = [...MODIFIERS, ...words("button buttons detail clientX clientY offsetX offsetY movementX movementY")];
const CLASSES = [
  [/^key/, "KeyboardEvent", [...MODIFIERS, "key", "code", "repeat"]],
  [/^pointer(?!lock)|capture$/, "PointerEvent", [...MOUSE, ...words("pointerId pointerType isPrimary pressure")]],
  [/^wheel/, "WheelEvent", [...MOUSE, "deltaX", "deltaY", "deltaMode"]],
  [/^mouse|click$|menu$/, "MouseEvent", MOUSE],
  [/^/, "Event", []],
];
const classOf = (type) => CLASSES.find(([pattern]) => pattern.test(type));

// What the browser itself changes in a control. A password is kept as so many stars.
function controlState({ type, target }) {
  if (!["click", "input", "change"].includes(type) || !target.matches?.("input, select, textarea")) return null;
  if (target.type === "checkbox" || target.type === "radio") return target.checked;
  if (type === "click" || target.type === "file") return null;
  return target.type === "password" ? "*".repeat(target.value.length) : target.value;
}

/** Null for an event that no replay needs. */
export function describeEvent(event) {
  const [, name, fields] = classOf(event.type);
  // A key may be let go over one of the dev server's panels.
  const target = pathOf(event.target) ?? (event.type === "keyup" ? "body" : null);
  if (!target || !(event instanceof globalThis[name])) return null;
  if (name === "KeyboardEvent" && event.target.type === "password") return null;
  const data = { target, bubbles: event.bubbles, state: controlState(event) };
  for (const field of fields) data[field] = event[field];
  return data;
}

export function restoreControl(target, state) {
  if (state != null && target.matches?.("input, select, textarea"))
    target[typeof state === "boolean" ? "checked" : "value"] = state;
}

/** The event and its target, which is null if the page has no such element now. */
export function rebuildEvent(type, data) {
  const [, name, fields] = classOf(type);
  // A real MouseEvent would follow links and tick boxes again. What those did is in the recording already.
  const event = new Event(type, { bubbles: data.bubbles, cancelable: true });
  Object.setPrototypeOf(event, globalThis[name].prototype);
  const values = Object.fromEntries(fields.map((field) => [field, data[field]]));
  if ("clientX" in values) Object.assign(values, { pageX: data.clientX, pageY: data.clientY });
  for (const [field, value] of Object.entries(values)) Object.defineProperty(event, field, { value });
  return [event, targetAt(String(data.target))];
}
