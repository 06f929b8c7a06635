// Values as text. A print shape says which whole numbers are floats:
// {f: a float here, i: items, t: items by position, k: keys, v: values, n: values by their key}.
import { Tuple, badResult, border, isStr, isWhole, plain, typeName } from "./values.js";

export function floatRepr(x) {
  const size = Math.abs(x);
  if (size >= 1e-4 && size < 1e16) return Number.isInteger(x) ? x + ".0" : "" + x;
  if (x === 0) return 1 / x < 0 ? "-0.0" : "0.0";
  if (x !== x) return "nan";
  if (size === Infinity) return x < 0 ? "-inf" : "inf";
  return x.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
}

function escapeCode(character) {
  const code = character.codePointAt(0);
  const [letter, width] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return "\\" + letter + code.toString(16).padStart(width, "0");
}

const ESCAPES = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t", " ": " " };

function quoted(text) {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const body = text.replace(/[\\\p{C}\p{Z}]/gu, (character) => ESCAPES[character] ?? escapeCode(character));
  return quote + body.replaceAll(quote, "\\" + quote) + quote;
}

const printing = [];

/** The text that `show` gives, or `placeholder` where a container holds itself. */
export function showOnce(container, placeholder, show) {
  if (printing.includes(container)) return placeholder;
  printing.push(container);
  try {
    return show();
  } finally {
    printing.pop();
  }
}

export const itemShape = (shape, position) => shape?.t?.[position] ?? shape?.i;

export const valueShape = (shape, key) => (shape?.n && Object.hasOwn(shape.n, key) ? shape.n[key] : shape?.v);

export function showItems(items, shape) {
  return Array.from(items, (item, position) => repr(item, itemShape(shape, position))).join(", ");
}

/** What `__str__`, `__repr__` or `__format__` gave. */
export const textResult = (method, text) => (isStr(text) ? plain(text) : badResult(method, text));

export function repr(x, shape) {
  if (typeof x === "number") return !shape?.f && isWhole(x) ? "" + x : floatRepr(x);
  if (typeof x === "string") return quoted(x);
  if (typeof x === "boolean") return x ? "True" : "False";
  if (x == null) return "None";
  if (x.__repr__) return textResult("__repr__", x.__repr__(shape));
  if (x instanceof Tuple) return showOnce(x, "(...)", () => `(${showItems(x, shape)}${x.length === 1 ? "," : ""})`);
  if (Array.isArray(x)) return showOnce(x, "[...]", () => `[${showItems(x, shape)}]`);
  return (import.meta.border && border.show?.(x)) || `<${typeName(x)} object>`;
}

export function str(x, shape) {
  if (typeof x === "string") return x;
  if (x?.__str__) return textResult("__str__", x.__str__());
  return import.meta.border && x instanceof Error ? x.message : repr(x, shape);
}

export function ascii(x, shape) {
  return repr(x, shape).replace(/[^\0-\x7f]/gu, escapeCode);
}

// For a value whose static type is int or float, which may still be a bool or an IntEnum member.
const otherText = (x) => (x === true ? "True" : x === false ? "False" : x.__str__());

export const intText = (x) => (typeof x === "number" ? "" + x : otherText(x));
export const floatText = (x) => (typeof x === "number" ? floatRepr(x) : otherText(x));
