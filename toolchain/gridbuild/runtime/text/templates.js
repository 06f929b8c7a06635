// str.format() on a template that is not known when the game is built.
import { getitem } from "../containers/subscripts.js";
import { attribute } from "../core/attributes.js";
import { IndexError, KeyError, ValueError } from "../core/errors.js";
import { ascii, itemShape, repr, str, valueShape } from "../core/repr.js";
import { typeName } from "../core/values.js";
import { format } from "./format.js";

const PIECE = /\{\{|\}\}|\{([^{}!:.[]*)((?:\.[^{}!:.[]+|\[[^\]]+\])*)(?:!(.))?(?::((?:[^{}]|\{[^{}]*\})*))?\}|[{}]/gs;
const STEP = /\.([^.[]+)|\[([^\]]+)\]/g;
const CONVERSIONS = { r: repr, s: str, a: ascii };

const isDigits = (text) => /^\d+$/.test(text);

/** `{self.__class__.__name__}` is the one use that templates have for a class. */
function member(value, name, shape) {
  if (name !== "__class__") return attribute(value, name);
  const __name__ = shape?.f && typeof value === "number" ? "float" : typeName(value);
  return { __name__, __repr__: () => `<class '${__name__}'>` };
}

function follow(value, shape, path) {
  for (const [, name, key] of path.matchAll(STEP)) {
    if (name === undefined) {
      shape = value instanceof Map ? valueShape(shape, key) : itemShape(shape, key);
      value = getitem(value, isDigits(key) ? +key : key);
    } else [value, shape] = [member(value, name, shape), shape?.a?.[name]];
  }
  return [value, shape];
}

/** Fill a template. `named` gives the value and the shape for a field's name. */
function fill(template, values, shapes, named) {
  let counted = 0;
  let numbered = false;
  const lookUp = (name) => {
    if (name !== "" && !isDigits(name)) return named(name);
    numbered ||= name !== "";
    const index = name === "" ? counted++ : +name;
    if (numbered && counted > 0) throw new ValueError("cannot mix automatic and manual field numbering");
    if (index >= values.length) throw new IndexError(`Replacement index ${index} out of range`);
    return [values[index], shapes?.[index]];
  };
  const replace = (piece, name, path, conversion, spec = "") => {
    if (piece === "{{" || piece === "}}") return piece[0];
    if (name === undefined) throw new ValueError(`Single '${piece}' encountered in format string`);
    const [value, shape] = follow(...lookUp(name), path);
    if (conversion && !CONVERSIONS[conversion]) throw new ValueError(`Unknown conversion specifier ${conversion}`);
    return format(conversion ? CONVERSIONS[conversion](value, shape) : value, spec.replace(PIECE, replace), shape);
  };
  return template.replace(PIECE, replace);
}

export function strFormat(template, values, shapes, named, namedShapes) {
  return fill(template, values, shapes, (name) => {
    if (!named?.has(name)) throw new KeyError(name);
    return [named.get(name), valueShape(namedShapes, name)];
  });
}

export function strFormatMap(template, mapping, shape) {
  const positional = {
    get length() {
      throw new ValueError("Format string contains positional fields");
    },
  };
  return fill(template, positional, undefined, (name) => [getitem(mapping, name), valueShape(shape, name)]);
}
