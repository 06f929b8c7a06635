// Calls the functions of a compiled module: one request a line in, one line of JSON out. See peer.py.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const module = await import(pathToFileURL(process.argv[2]));
const reply = console.log;
let printed = [];
console.log = (line) => printed.push(line);

const number = (x, kind) => ["number", Object.is(x, -0) ? "-0" : String(x), kind];

function describe(x) {
  if (x === undefined) return ["undefined"];
  if (x?.$isFloat) return number(x.$plain, "float");
  if (typeof x === "number") return number(x, Number.isSafeInteger(x) && !Object.is(x, -0) ? "int" : "float");
  if (x === null || typeof x !== "object") return x;
  const kind = x.constructor.$name ?? "list";
  if (Array.isArray(x) || x instanceof Set) return [kind, Array.from(x, describe)];
  if (x instanceof Map) return [kind, Array.from(x, ([key, value]) => [describe(key), describe(value)])];
  return [kind, x.__repr__()];
}

const revive = (_, value) => (value?.float === undefined ? value : Number(value.float));

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...args] = JSON.parse(line, revive);
  printed = [];
  try {
    reply(JSON.stringify({ value: describe(module[name](...args)), printed }));
  } catch (error) {
    reply(JSON.stringify({ raised: error.constructor.$name ?? error.stack }));
  }
}
