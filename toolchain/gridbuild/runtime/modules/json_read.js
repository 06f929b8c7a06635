// json.loads(). JSON.parse() would reorder keys that look like ints, round large ints and refuse NaN.
import { Dict } from "../containers/dict.js";
import { noted, strLen } from "../core/code_points.js";
import { ValueError } from "../core/errors.js";
import { boxed } from "../numbers/boxes.js";
import { narrow } from "../numbers/operators.js";

export class JSONDecodeError extends ValueError {
  static $name = "JSONDecodeError";

  __init__(problem, text, position) {
    const lines = Array.from(text).slice(0, position).join("").split("\n");
    this.msg = problem;
    this.doc = text;
    this.pos = position;
    this.lineno = lines.length;
    this.colno = strLen(lines.at(-1)) + 1;
    return super.__init__(`${problem}: line ${this.lineno} column ${this.colno} (char ${position})`);
  }
}

export const isJSONDecodeError = (x) => x instanceof JSONDecodeError;

const SPACE = /[ \t\n\r]*/y;
const WORD = /null|true|false|NaN|-?Infinity/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y;
const STRING_BODY = /(?:[^"\\\0-\x1f]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/y;
const WORDS = { null: null, true: true, false: false };

class Reader {
  constructor(text, objectHook) {
    this.text = text;
    this.at = 0;
    this.objectHook = objectHook;
  }

  fail(problem, at = this.at) {
    throw new JSONDecodeError(problem, this.text, strLen(this.text.slice(0, at)));
  }

  match(pattern) {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0] ?? "";
    this.at += found.length;
    return found;
  }

  /** Step over white space, then over this character if it is next. */
  take(character) {
    this.match(SPACE);
    if (this.text[this.at] !== character) return false;
    this.at++;
    return true;
  }

  value() {
    if (this.take('"')) return this.string();
    if (this.take("[")) return this.list();
    if (this.take("{")) return this.object();
    const word = this.match(WORD);
    if (word) return word in WORDS ? WORDS[word] : +word;
    const number = this.match(NUMBER) || this.fail("Expecting value");
    return /[.eE]/.test(number) ? boxed(+number) : number.length < 16 ? +number + 0 : narrow(BigInt(number));
  }

  string() {
    const start = this.at - 1;
    const body = this.match(STRING_BODY);
    const rest = this.text.slice(this.at, this.at + 2);
    if (rest === "" || rest === "\\") this.fail("Unterminated string starting at", start);
    if (rest === "\\u") this.fail("Invalid \\uXXXX escape", this.at + 1);
    if (rest[0] !== '"') this.fail(rest[0] === "\\" ? "Invalid \\escape" : "Invalid control character at");
    this.at++;
    return body.includes("\\") ? noted(JSON.parse(`"${body}"`)) : body;
  }

  each(closer, read) {
    if (this.take(closer)) return;
    read();
    while (this.take(",")) {
      const comma = this.at - 1;
      if (this.take(closer))
        this.fail(`Illegal trailing comma before end of ${closer === "]" ? "array" : "object"}`, comma);
      read();
    }
    if (!this.take(closer)) this.fail("Expecting ',' delimiter");
  }

  list() {
    const items = [];
    this.each("]", () => items.push(this.value()));
    return items;
  }

  object() {
    const dict = new Dict();
    this.each("}", () => {
      if (!this.take('"')) this.fail("Expecting property name enclosed in double quotes");
      const key = this.string();
      if (!this.take(":")) this.fail("Expecting ':' delimiter");
      dict.set(key, this.value());
    });
    return this.objectHook ? this.objectHook(dict) : dict;
  }
}

export function jsonLoads(text, objectHook) {
  const reader = new Reader(text, objectHook);
  const value = reader.value();
  reader.match(SPACE);
  return reader.at < text.length ? reader.fail("Extra data") : value;
}
