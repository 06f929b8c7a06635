// Strings by code point. JavaScript counts UTF-16 units, which is the same where there is no surrogate.
import { toIndex } from "./coerce.js";
import { IndexError } from "./errors.js";

export const SURROGATE = /[\ud800-\udfff]/;

// Up to this many units, a loop is quicker than a regular expression.
const SHORT = 12;
// Below this many, scanning again is quicker than comparing with the string last scanned.
const LONG = 100;

// False only while it is sure that no string has a surrogate. See `watchText`.
export let mayBeWide = true;

/** For each string that is made from numbers or bytes, or comes from outside. */
export function noted(text) {
  if (!import.meta.border) mayBeWide ||= SURROGATE.test(text);
  return text;
}

/**
 * Called first in a program that uses no JavaScript and has no surrogate in its text. One can then come only through
 * `noted`, or from whoever calls the program's `watched` functions.
 */
export function watchText() {
  mayBeWide = false;
}

/** A caller who shares an object or a function with the program can hand in a string at any time. */
function noteCrossing(value) {
  if (typeof value === "string") noted(value);
  else mayBeWide ||= Object(value) === value;
  return value;
}

export function watched(exported) {
  if (typeof exported !== "function") return noteCrossing(exported);
  return new Proxy(exported, { apply: (target, _, given) => noteCrossing(target(...given.map(noteCrossing))) });
}

function isSimple(text, length) {
  for (let i = 0; i < length; i++) {
    if (text.charCodeAt(i) >= 0xd800) return false;
  }
  return true;
}

// A loop that indexes one string would otherwise scan it at every step.
let lastText = "";
let lastChars = "";

/** The string itself or an array, whichever can be indexed by code point. Do not change it. */
export function strChars(text) {
  if (!import.meta.border && !mayBeWide) return text;
  if (text.length <= SHORT && isSimple(text, text.length)) return text;
  if (text !== lastText) {
    lastText = text;
    lastChars = SURROGATE.test(text) ? Array.from(text) : text;
  }
  return lastChars;
}

export function strLen(text) {
  return strChars(text).length;
}

export function strItem(text, index) {
  if (!import.meta.border && !mayBeWide && index >>> 0 === index && index < text.length) return text[index];
  const isNear = (index | 0) === index && index >= 0 && index < SHORT && index < text.length;
  return isNear && isSimple(text, index + 1) ? text[index] : distantItem(text, index);
}

function distantItem(text, index) {
  const chars = strChars(text);
  const at = typeof index === "number" ? index : toIndex(index);
  const character = chars[at < 0 ? at + chars.length : at];
  if (character !== undefined) return character;
  toIndex(index);
  throw new IndexError("string index out of range");
}

/** The code points from `start` up to `stop`, of what `strChars` gave. */
export function charsBetween(chars, start, stop) {
  const part = chars.slice(start, stop);
  return typeof part === "string" ? part : part.join("");
}

export function strCompare(a, b) {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    if (a.charCodeAt(i) !== b.charCodeAt(i)) return a.codePointAt(i) - b.codePointAt(i);
  }
  return a.length - b.length;
}

export function strRepeat(text, count) {
  return count > 0 ? text.repeat(count) : "";
}

/** The string if it can be indexed as it is, else "". */
export function narrowOrEmpty(text) {
  if (!import.meta.border && !mayBeWide) return text;
  return (text.length < LONG ? !SURROGATE.test(text) : typeof strChars(text) === "string") ? text : "";
}

/** The same for one row of many. `checked` remembers a string for each of 256 places. */
export function narrowRow(checked, place, text) {
  return checked[place & 255] === text ? text : (checked[place & 255] = narrowOrEmpty(text));
}

export const uncheckedRows = () => Array.from({ length: 256 }, () => "");

/** A slice, without a step, of a string that has surrogates. */
export function wideSlice(text, start, stop) {
  return Array.from(text)
    .slice(start ?? 0, stop ?? undefined)
    .join("");
}
