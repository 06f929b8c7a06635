// The methods of str that pad it or map its characters.
import { Dict } from "../containers/dict.js";
import { getitem } from "../containers/subscripts.js";
import { strLen, strRepeat } from "../core/code_points.js";
import { expected, toIndex, toText } from "../core/coerce.js";
import { LookupError, ValueError } from "../core/errors.js";
import { isStr, plain } from "../core/values.js";
import { chr } from "../numbers/conversions.js";

function padding(fill = " ", count) {
  return strLen(fill) === 1 ? strRepeat(fill, count) : expected("one character to fill with", fill);
}

export const strLjust = (text, width, fill) => text + padding(fill, width - strLen(text));
export const strRjust = (text, width, fill) => padding(fill, width - strLen(text)) + text;

export function strCenter(text, width, fill) {
  const room = Math.max(0, width - strLen(text));
  const before = (room >> 1) + (room & width & 1);
  return padding(fill, before) + text + padding(fill, room - before);
}

export function strZfill(text, width) {
  const zeros = strRepeat("0", width - strLen(text));
  return text[0] === "-" || text[0] === "+" ? text[0] + zeros + text.slice(1) : zeros + text;
}

export function strExpandTabs(text, size = 8) {
  let column = 0;
  return text.replace(/[^]/gu, (character) => {
    const width = character !== "\t" ? 1 : size > 0 ? size - (column % size) : 0;
    column = character === "\n" || character === "\r" ? 0 : column + width;
    return character === "\t" ? " ".repeat(width) : character;
  });
}

export function strMakeTrans(from, to, dropped = "") {
  const table = new Dict();
  const codes = (text) => Array.from(toText(text), (character) => character.codePointAt(0));
  if (to === undefined) {
    if (!(from instanceof Dict)) expected("a dict", from);
    for (const [key, value] of from) {
      if (isStr(key) && codes(key).length !== 1) throw new ValueError("a str key must be one character");
      table.set(isStr(key) ? codes(key)[0] : toIndex(key), value);
    }
    return table;
  }
  const [sources, targets] = [codes(from), codes(to)];
  if (sources.length !== targets.length) throw new ValueError("the first two arguments must have equal length");
  sources.forEach((code, i) => table.set(code, targets[i]));
  for (const code of codes(dropped)) table.set(code, null);
  return table;
}

function translation(table, code) {
  if (table.constructor === Dict && !table.__contains__(code)) return code;
  try {
    return getitem(table, code);
  } catch (error) {
    if (error instanceof LookupError) return code;
    throw error;
  }
}

export function strTranslate(text, table) {
  let result = "";
  for (const character of text) {
    const target = plain(translation(table, character.codePointAt(0))) ?? "";
    result += typeof target === "string" ? target : chr(toIndex(target));
  }
  return result;
}
