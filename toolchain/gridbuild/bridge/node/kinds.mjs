// Tells Python which class an object has, by the names under which modules export its class and that class's bases.
//
//     a mesh    ->    "object\tMesh\tthree:Mesh\tthree:Object3D\tthree:EventDispatcher"

const exportNames = new WeakMap();
let kinds = new WeakMap();
// A kind is spelt out the first time only, and numbered in that order.
const numbers = new Map();

export function noteExport(value, name) {
  if (Object(value) !== value || exportNames.get(value)?.includes(name)) return;
  exportNames.set(value, [...(exportNames.get(value) ?? []), name]);
  kinds = new WeakMap();
}

export const nameOfExport = (value) => exportNames.get(value)?.[0];

export function isRecord(value) {
  const prototype = Object.getPrototypeOf(value);
  return !prototype || !Object.getPrototypeOf(prototype) || prototype.constructor?.name === "DOMStringMap";
}

function formOf(value) {
  if (typeof value === "function") return "function";
  if (Array.isArray(value)) return "array";
  if (typeof value === "symbol") return "object";
  if (isRecord(value)) return "record";
  return typeof value.length === "number" ? "indexed" : "object";
}

function describe(value, realm) {
  const form = formOf(value);
  const names = [];
  if (form === "function" || form === "array" || form === "record") return form;
  for (let each = Object.getPrototypeOf(value); each; each = Object.getPrototypeOf(each)) {
    const maker = each.constructor;
    const isGlobal = [realm.global, globalThis].some(
      (scope) => Object.hasOwn(scope, maker.name) && !realm.awaitsPage(scope, maker.name) && isA(scope[maker.name]),
    );
    names.push(...(exportNames.get(maker) ?? (isGlobal ? [`globalThis:${maker.name}`] : [])));
  }
  return [form, value.constructor.name, ...names].join("\t");

  function isA(maker) {
    return Boolean(maker?.prototype) && value instanceof maker;
  }
}

export function kindOf(value, realm) {
  const prototype = Object.getPrototypeOf(value) ?? kinds;
  const kind = kinds.get(prototype) ?? describe(value, realm);
  kinds.set(prototype, kind);
  if (numbers.has(kind)) return numbers.get(kind);
  numbers.set(kind, numbers.size);
  return [numbers.get(kind), kind];
}
