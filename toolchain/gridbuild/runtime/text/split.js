// The methods of str that cut it up, trim it or join it.
import { charsBetween, strChars } from "../core/code_points.js";
import { toText } from "../core/coerce.js";
import { ValueError } from "../core/errors.js";
import { toArray } from "../core/iteration.js";
import { tuple3 } from "../core/values.js";

// Python's white space is Unicode's, and the four ASCII separators.
const SPACE = /[\p{White_Space}\x1c-\x1f]/u;
const WORD = /[^\p{White_Space}\x1c-\x1f]+/gu;
const LINE = /([^\n-\r\x1c-\x1e\x85\u2028\u2029]*)(?:\r\n|[^]|$)/g;

function isSpace(character) {
  const code = character.charCodeAt(0);
  return code === 32 || ((code < 32 || code > 126) && SPACE.test(character));
}

function strip(text, characters, left, right) {
  const chars = characters == null ? text : strChars(text);
  const drops = (character) => (characters == null ? isSpace(character) : characters.includes(character));
  let start = 0;
  let stop = chars.length;
  while (left && start < stop && drops(chars[start])) start++;
  while (right && start < stop && drops(chars[stop - 1])) stop--;
  return charsBetween(chars, start, stop);
}

export const strStrip = (text, characters) => strip(text, characters, true, true);
export const strLstrip = (text, characters) => strip(text, characters, true, false);
export const strRstrip = (text, characters) => strip(text, characters, false, true);

function checkSeparator(separator) {
  if (separator === "") throw new ValueError("empty separator");
}

export function strSplit(text, separator, limit = -1) {
  checkSeparator(separator);
  const pieces = separator == null ? (text.match(WORD) ?? []).slice() : text.split(separator);
  if (limit < 0 || pieces.length <= limit) return pieces;
  const rest = pieces.splice(limit);
  pieces.push(separator == null ? text.slice([...text.matchAll(WORD)][limit].index) : rest.join(separator));
  return pieces;
}

const backwards = (text) => Array.from(text).reverse().join("");

export function strRsplit(text, separator, limit) {
  return strSplit(backwards(text), separator && backwards(separator), limit)
    .map(backwards)
    .reverse();
}

export function strSplitLines(text, keepEnds) {
  const lines = [];
  for (const [whole, body] of text.matchAll(LINE)) {
    if (whole) lines.push(keepEnds ? whole : body);
  }
  return lines;
}

const around = (text, separator, at) => tuple3(text.slice(0, at), separator, text.slice(at + separator.length));

export function strPartition(text, separator) {
  checkSeparator(separator);
  const at = text.indexOf(separator);
  return at < 0 ? tuple3(text, "", "") : around(text, separator, at);
}

export function strRpartition(text, separator) {
  checkSeparator(separator);
  const at = text.lastIndexOf(separator);
  return at < 0 ? tuple3("", "", text) : around(text, separator, at);
}

export function strJoin(separator, iterable) {
  const items = toArray(iterable);
  for (let i = 0; i < items.length; i++) {
    if (typeof items[i] !== "string") return Array.from(items, toText).join(separator);
  }
  return items.join(separator);
}
