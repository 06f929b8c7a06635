// Cutting and rewriting text by a pattern of the re module.
import { toText } from "../core/coerce.js";
import { tuple2 } from "../core/values.js";
import { PatternError, groupText, matchGroups, numberOfGroup, patternFindIter } from "./regex.js";

/** The text between the matches, with what `between` makes of each match in its place. */
function cut(pattern, text, limit, between) {
  const parts = [];
  let done = 0;
  let count = 0;
  for (const match of limit < 0 ? [] : patternFindIter(pattern, text)) {
    parts.push(text.slice(done, match.$found.index), ...between(match));
    done = match.$found.index + match.$found[0].length;
    if (++count === limit) break;
  }
  parts.push(text.slice(done));
  return [parts, count];
}

export const patternSplit = (pattern, text, limit) => cut(pattern, toText(text), limit, (match) => matchGroups(match))[0];

const ESCAPE = /\\(?:g<([^>]*)>|(0[0-7]{0,2}|[0-7]{3})|(\d\d?)|(.?))|[^\\]+/gsu;
const CONTROLS = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v", "\\": "\\" };

function templatePart(pattern, [whole, name, octal, digits, sign]) {
  const number = digits ?? name?.match(/^\d+$/)?.[0];
  if (number !== undefined && number <= pattern.groups) return +number;
  if (/^[\p{XID_Start}_]\p{XID_Continue}*$/u.test(name ?? "")) return numberOfGroup(pattern, name);
  if (octal < "400" || (octal && octal.length < 3)) return String.fromCharCode(parseInt(octal, 8));
  if (whole[0] !== "\\" || (sign && !/[a-z]/i.test(sign)) || CONTROLS[sign]) return CONTROLS[sign] ?? whole;
  throw new PatternError(`bad escape ${whole}`);
}

/** A function from a match to the text that a template such as `\1-\g<name>` gives for it. */
function expander(pattern, template) {
  const parts = Array.from(toText(template).matchAll(ESCAPE), (found) => templatePart(pattern, found));
  return (match) => parts.map((part) => (typeof part === "number" ? groupText(match, part, "") : part)).join("");
}

export const matchExpand = (match, template) => expander(match.re, template)(match);

export function patternSubn(pattern, replacement, text, limit) {
  const replace = typeof replacement === "function" ? replacement : expander(pattern, replacement);
  const [parts, count] = cut(pattern, toText(text), limit, (match) => [toText(replace(match) ?? "")]);
  return tuple2(parts.join(""), count);
}

export const patternSub = (pattern, replacement, text, limit) => patternSubn(pattern, replacement, text, limit)[0];
