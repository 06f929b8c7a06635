// A mouse and fingers for the page under CPython. They send the events that a browser sends.
//
// With no layout, any point of the window is on the canvas, and an element of the HUD gets a point of its own outside it.

import { needsBrowser } from "../../bridge/node/page/limits.mjs";
import { CONTROLS, modifiers } from "./keyboard.js";
import { lineOf } from "./styles.js";

const MOUSE = 1;
const FAR = -1e6;
const placed = [];
// By id: { x, y, target, pressed }, where `pressed` is the element on which it went down.
const states = new Map();

export function placeOf(element) {
  if (!placed.includes(element)) placed.push(element);
  return [FAR - placed.indexOf(element), FAR];
}

// A stick is given a size, around its point, so that a finger can push it.
const STICK_RADIUS = 50;
const measure = Element.prototype.getBoundingClientRect;
Element.prototype.getBoundingClientRect = function () {
  if (!this.matches("[data-stick]")) return measure.call(this);
  const [x, y] = placeOf(this);
  return new DOMRect(x - STICK_RADIUS, y - STICK_RADIUS, 2 * STICK_RADIUS, 2 * STICK_RADIUS);
};

const elementAt = (x, y) =>
  y === FAR
    ? placed[FAR - x]
    : (globalThis.__gridbuild__.game?.canvas ?? document.querySelector("canvas") ?? document.body);

document.elementFromPoint = (x, y) =>
  y === FAR ? elementAt(x, y) : y < FAR / 2 ? null : needsBrowser("elementFromPoint()", "layout");

function send(type, id, { x, y, target, pressed, isPrimary = true }, more = {}) {
  const isPointer = type.startsWith("pointer");
  if (!isPointer && target.closest(":disabled")) return true;
  const isPress = /down|up|click/.test(type);
  const fields = {
    ...modifiers(),
    bubbles: !/enter|leave/.test(type),
    cancelable: true,
    clientX: x,
    clientY: y,
    pageX: x,
    pageY: y,
    offsetX: x,
    offsetY: y,
    button: isPress || !isPointer ? 0 : -1,
    buttons: pressed ? 1 : 0,
    detail: isPress && !isPointer ? 1 : 0,
    ...(isPointer && {
      pointerId: id,
      pointerType: id === MOUSE ? "mouse" : "touch",
      isPrimary,
      pressure: pressed ? 0.5 : 0,
    }),
    ...more,
  };
  const event = new (isPointer ? PointerEvent : MouseEvent)(type, fields);
  return target.dispatchEvent(Object.assign(event, { pageX: x, pageY: y }));
}

function cross(id, state, target) {
  const [left, entered] = [lineOf(state.target), lineOf(target)];
  if (state.target === target) return;
  if (state.target) send("pointerout", id, state);
  for (const each of left.filter((one) => !entered.includes(one))) send("pointerleave", id, { ...state, target: each });
  state.target = target;
  if (target) send("pointerover", id, state);
  for (const each of entered.filter((one) => !left.includes(one)).reverse())
    send("pointerenter", id, { ...state, target: each });
}

function move(id, x, y) {
  const state = states.get(id) ?? states.set(id, { x, y }).get(id);
  if (state.pressed && state.y !== FAR && y === FAR) needsBrowser("a drag from the stage to the HUD", "layout");
  if (state.pressed?.matches("[data-stick]") && y > FAR / 2) needsBrowser("a drag off a stick", "layout");
  const isMeasured = y !== FAR && state.y !== FAR;
  const movement = isMeasured ? { movementX: x - state.x, movementY: y - state.y } : {};
  Object.assign(state, { x, y });
  // A finger stays with the element on which it went down.
  if (id === MOUSE) cross(id, state, document.pointerLockElement ?? elementAt(x, y));
  send("pointermove", id, state, movement);
  if (id === MOUSE) send("mousemove", id, state, movement);
}

function pressMouse(state) {
  if (!send("mousedown", MOUSE, state)) return;
  const control = state.target.closest(CONTROLS);
  if (control) control.focus();
  else document.activeElement?.blur();
}

function releaseMouse(state, pressed) {
  send("mouseup", MOUSE, state);
  const target = lineOf(state.target).find((each) => each.contains(pressed));
  if (!target || !send("click", MOUSE, { ...state, target }) || target.closest(":disabled")) return;
  const control = target.closest("label")?.control;
  const button = target.closest("button");
  if (control && !control.contains(target)) send("click", MOUSE, { ...state, target: control });
  if (button?.type === "submit") button.form?.requestSubmit(button);
}

export const pointers = {
  mouseMove: (x, y) => move(MOUSE, x, y),
  mouseDown() {
    const state = states.get(MOUSE);
    state.pressed = state.target;
    send("pointerdown", MOUSE, state);
    pressMouse(state);
  },
  mouseUp() {
    const state = states.get(MOUSE);
    const { pressed } = state;
    state.pressed = null;
    send("pointerup", MOUSE, state);
    releaseMouse(state, pressed);
  },
  touchStart(finger, x, y) {
    const others = [...states].filter(([id]) => id !== MOUSE).map(([, other]) => other);
    const state = { x, y, isPrimary: !others.length, isTap: !others.length, pressed: elementAt(x, y) };
    for (const other of others) other.isTap = false;
    states.set(MOUSE + finger, state);
    cross(MOUSE + finger, state, state.pressed);
    send("pointerdown", MOUSE + finger, state);
  },
  touchMove(finger, x, y) {
    const state = states.get(MOUSE + finger);
    if (x === state.x && y === state.y) return;
    state.isTap = false;
    move(MOUSE + finger, x, y);
  },
  touchEnd(finger) {
    const state = states.get(MOUSE + finger);
    const { target } = state;
    states.delete(MOUSE + finger);
    state.pressed = null;
    send("pointerup", MOUSE + finger, state);
    cross(MOUSE + finger, state, null);
    const isLeftToBrowser = target.dispatchEvent(new Event("touchend", { bubbles: true, cancelable: true }));
    // A lone finger that has not moved is a click too.
    if (!state.isTap || !isLeftToBrowser) return;
    pressMouse({ ...state, target, pressed: target });
    releaseMouse({ ...state, target }, target);
  },
};
