// Patterns and matches of the re module. A pattern arrives translated (see compiler/stdlib/text/_patterns.py).
import { dictOf } from "../containers/dict.js";
import { strChars, strLen } from "../core/code_points.js";
import { toText } from "../core/coerce.js";
import { Exception, IndexError, NotImplementedError } from "../core/errors.js";
import { hash } from "../core/hashing.js";
import { repr } from "../core/repr.js";
import { NotImplemented, plain, tuple2, tupleFrom } from "../core/values.js";
import { regexFlagNames } from "./regex_flags.js";

export class PatternError extends Exception {
  static $name = "PatternError";
}

export class Pattern {
  static $name = "Pattern";

  /**
   * `groups` has, for each group after the whole match, its number in JavaScript, its name or "", its place in the
   * order in which the groups close, and its doubt: 1 if JavaScript may have forgotten it, 2 if it may be wrong.
   */
  constructor(pattern, flags, source, groups, prefersEmpty) {
    this.pattern = pattern;
    this.flags = flags;
    this.groups = groups.length;
    this.$source = source;
    this.$groups = [[0], ...groups];
    this.$prefersEmpty = prefersEmpty;
    this.$compiled = {};
  }

  __eq__(other) {
    return isPattern(other) ? this.pattern === other.pattern && this.flags === other.flags : NotImplemented;
  }

  __hash__() {
    return hash(this.pattern);
  }

  __deepcopy__() {
    return this;
  }

  __repr__() {
    const shown = regexFlagNames(this.flags & ~32).join("|re.");
    return `re.compile(${[...repr(this.pattern)].slice(0, 200).join("")}${shown && ", re." + shown})`;
  }
}

// The ways to run a pattern: what stands before it, what after it, and its flag.
const SEARCH = ["", "", "g"];
const AT_START = ["", "", "y"];
const WHOLE = ["", "$", "y"];
// All the rest of the text fits again only where nothing has been used up.
const NOT_EMPTY = ["(?=(?<rest>.*))", "(?!\\k<rest>)", "y"];

/** `extra` asks for the positions of the groups, which takes longer. */
function run(pattern, way, text, at, extra = "") {
  const [before, after, flag] = way;
  const compiled = (pattern.$compiled[after + flag + extra] ??= new RegExp(
    `${before}(?:${pattern.$source})${after}`,
    "su" + flag + extra,
  ));
  compiled.lastIndex = at;
  const found = compiled.exec(text);
  // V8 tries an assertion between the two halves of a character too.
  if (found && text.codePointAt(found.index - 1) > 0xffff) return run(pattern, way, text, found.index + 1, extra);
  if (found && before) [found, found.indices].forEach((list) => list?.splice(1, 1));
  return found;
}

export class Match {
  static $name = "Match";

  constructor(scope, way, found) {
    this.re = scope.pattern;
    this.string = scope.string;
    this.pos = scope.pos;
    this.endpos = scope.endpos;
    this.$way = way;
    this.$found = found;
  }

  __getitem__(key) {
    return groupText(this, numberOfGroup(this.re, key), null);
  }

  __deepcopy__() {
    return this;
  }

  __repr__() {
    const start = pointsBefore(this, this.$found.index);
    const text = [...repr(this.$found[0])].slice(0, 50).join("");
    return `<re.Match object; span=(${start}, ${start + strLen(this.$found[0])}), match=${text}>`;
  }
}

export const isPattern = (x) => x instanceof Pattern;
export const isMatch = (x) => x instanceof Match;

export function numberOfGroup(pattern, given) {
  const key = plain(given);
  const number = typeof key === "string" ? pattern.$groups.findIndex((group) => key && group[1] === key) : key;
  if (typeof number !== "number" || !pattern.$groups[number]) throw new IndexError("no such group");
  return number;
}

export function groupText(match, number, fallback) {
  const group = match.re.$groups[number];
  const text = match.$found[group[0]];
  if (group[3] > (text === undefined ? 0 : 1)) {
    throw new NotImplementedError(`the browser cannot tell what group ${number} matched in the repetition around it`);
  }
  return text ?? fallback;
}

// Matches are mostly asked for in order, so counting goes on from the last answer.
let counted = ["", 0, 0];

function pointsBefore({ string }, unit) {
  if (typeof strChars(string) === "string") return unit;
  const [, from, points] = counted[0] === string ? counted : ["", 0, 0];
  const between = [...string.substring(from, unit)].length;
  counted = [string, unit, points + (unit < from ? -between : between)];
  return counted[2];
}

/** What is searched: the text up to `endpos`, from the unit at `pos`. */
function scopeOf(pattern, given, pos, endpos) {
  const string = toText(given);
  const chars = strChars(string);
  const bounded = (bound) => Math.min(Math.max(bound, 0), chars.length);
  const unitOf = (point) => (chars === string ? point : chars.slice(0, point).join("").length);
  [pos, endpos] = [bounded(pos ?? 0), bounded(endpos ?? Infinity)];
  const text = endpos === chars.length ? string : string.slice(0, unitOf(endpos));
  return { pattern, string, pos, endpos, text, start: unitOf(pos) };
}

function matchIn(scope, way, at = scope.start) {
  const found = run(scope.pattern, way, scope.text, at);
  return found && new Match(scope, way, found);
}

export const patternSearch = (pattern, text, pos, endpos) => matchIn(scopeOf(pattern, text, pos, endpos), SEARCH);
export const patternMatch = (pattern, text, pos, endpos) => matchIn(scopeOf(pattern, text, pos, endpos), AT_START);
export const patternFullMatch = (pattern, text, pos, endpos) => matchIn(scopeOf(pattern, text, pos, endpos), WHOLE);

function* matchesIn(scope) {
  for (let match = matchIn(scope, SEARCH); match; ) {
    yield match;
    const { index, 0: text } = match.$found;
    if (text) match = matchIn(scope, SEARCH, index + text.length);
    else {
      // After an empty match, Python first looks for a longer one in the same place.
      const next = index + (scope.text.codePointAt(index) > 0xffff ? 2 : 1);
      match = (scope.pattern.$prefersEmpty && matchIn(scope, NOT_EMPTY, index)) || matchIn(scope, SEARCH, next);
    }
  }
}

export const patternFindIter = (pattern, text, pos, endpos) => matchesIn(scopeOf(pattern, text, pos, endpos));

export function patternFindAll(pattern, text, pos, endpos) {
  const part = (match) => (pattern.groups > 1 ? matchGroups(match, "") : groupText(match, pattern.groups, ""));
  return Array.from(patternFindIter(pattern, text, pos, endpos), part);
}

function namedGroups(pattern, value) {
  return dictOf(pattern.$groups.flatMap(([, name], number) => (name ? [name, value(number)] : [])));
}

export const patternGroupIndex = (pattern) => namedGroups(pattern, (number) => number);
export const matchGroupDict = (match, fallback = null) => namedGroups(match.re, (at) => groupText(match, at, fallback));

export function matchGroup(match, keys) {
  return keys.length > 1 ? tupleFrom(keys.map((key) => match.__getitem__(key))) : match.__getitem__(keys[0] ?? 0);
}

export function matchGroups(match, fallback = null) {
  return tupleFrom(match.re.$groups.slice(1).map((_, at) => groupText(match, at + 1, fallback)));
}

export function matchSpan(match, key = 0) {
  const number = numberOfGroup(match.re, key);
  if (groupText(match, number, null) === null) return tuple2(-1, -1);
  const { index, input, 0: text } = match.$found;
  if (number > 0) match.$indices ??= run(match.re, match.$way, input, index, "d").indices;
  const [start, end] = number > 0 ? match.$indices[match.re.$groups[number][0]] : [index, index + text.length];
  return tuple2(pointsBefore(match, start), pointsBefore(match, end));
}

export const matchStart = (match, key) => matchSpan(match, key)[0];
export const matchEnd = (match, key) => matchSpan(match, key)[1];

export function matchLastIndex(match) {
  const groups = match.re.$groups;
  const latestFirst = [...groups.keys()].slice(1).sort((a, b) => groups[b][2] - groups[a][2]);
  return latestFirst.find((number) => groupText(match, number, null) !== null) ?? null;
}

export const matchLastGroup = (match) => match.re.$groups[matchLastIndex(match)]?.[1] || null;

export const regexEscape = (text) => text.replace(/[\t-\r #$&(-+\-.?[-^{-~]/g, "\\$&");
