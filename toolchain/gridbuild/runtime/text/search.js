// The methods of str that look for a part of it.
import { charsBetween, strChars, strLen } from "../core/code_points.js";
import { toText } from "../core/coerce.js";
import { ValueError } from "../core/errors.js";
import { Tuple } from "../core/values.js";

const fromStart = (text, bound) => (bound < 0 ? Math.max(0, bound + strLen(text)) : bound);

/** The part of the text between two bounds, or null if they cross: then not even "" is found. */
function between(text, start, end) {
  if (start == null && end == null) return text;
  const chars = strChars(text);
  const first = fromStart(text, start ?? 0);
  const last = Math.min(fromStart(text, end ?? chars.length), chars.length);
  return first > last ? null : charsBetween(chars, first, last);
}

function locate(text, part, start, end, last) {
  const window = between(text, start, end);
  const unit = window === null ? -1 : last ? window.lastIndexOf(part) : window.indexOf(part);
  if (unit < 0) return -1;
  return fromStart(text, start ?? 0) + (typeof strChars(text) === "string" ? unit : strLen(window.slice(0, unit)));
}

function found(index) {
  if (index < 0) throw new ValueError("substring not found");
  return index;
}

export const strContains = (text, part) => text.includes(part);
export const strFind = (text, part, start, end) => locate(text, part, start, end, false);
export const strRfind = (text, part, start, end) => locate(text, part, start, end, true);
export const strIndex = (text, part, start, end) => found(strFind(text, part, start, end));
export const strRindex = (text, part, start, end) => found(strRfind(text, part, start, end));

export function strCount(text, part, start, end) {
  const window = between(text, start, end);
  if (window === null) return 0;
  if (part === "") return strLen(window) + 1;
  let count = 0;
  for (let at = window.indexOf(part); at >= 0; at = window.indexOf(part, at + part.length)) count++;
  return count;
}

export function strStartsWith(text, prefix, start, end) {
  if (prefix instanceof Tuple) return prefix.some((one) => strStartsWith(text, toText(one), start, end));
  const part = toText(prefix);
  return between(text, start, end)?.startsWith(part) ?? false;
}

export function strEndsWith(text, suffix, start, end) {
  if (suffix instanceof Tuple) return suffix.some((one) => strEndsWith(text, toText(one), start, end));
  const part = toText(suffix);
  return between(text, start, end)?.endsWith(part) ?? false;
}

export function strRemovePrefix(text, prefix) {
  return text.startsWith(prefix) ? text.slice(prefix.length) : text;
}

export function strRemoveSuffix(text, suffix) {
  return text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text;
}

export function strReplace(text, old, replacement, count = -1) {
  // JavaScript's replaceAll() would read `$` in the replacement as a pattern.
  if (count < 0 && old !== "" && !replacement.includes("$")) return text.replaceAll(old, replacement);
  const pieces = old === "" ? ["", ...text, ""] : text.split(old);
  if (count < 0 || count >= pieces.length - 1) return pieces.join(replacement);
  return pieces.slice(0, count + 1).join(replacement) + old + pieces.slice(count + 1).join(old);
}
