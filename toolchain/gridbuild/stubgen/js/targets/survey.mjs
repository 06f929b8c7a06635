// Writes declarations for a package that has none, from what it exports once it is loaded.
//
// It is loaded in an empty context, with no files, network or process, and only text comes back out.

import vm from "node:vm";

const MILLISECONDS = 20_000;

/** `script` puts the package's module in `globalThis.exported`, and three.js in `three`. `exports` has its names, or is null for CommonJS. */
export function surveyed(script, exports) {
  const context = vm.createContext(Object.create(null), { microtaskMode: "afterEvaluate" });
  const run = (code) => vm.runInContext(code, context, { timeout: MILLISECONDS });
  try {
    run(`(${pretendToBeAPage})(); (async () => {${script}\n})().catch(() => {}); undefined`);
    const text = run(`(${describe})(exported, three, ${!exports})`);
    if (typeof text === "string") return text;
  } catch {
    // It needs more of a browser to load. Its names are then all that is known.
  }
  const guess = (name, at) =>
    /^[A-Z].*[a-z]/.test(name)
      ? `declare class $${at} { constructor(...given: any[]); [key: string]: any }`
      : `declare ${/^[a-z]/.test(name) ? `function $${at}(...given: any[])` : `const $${at}`}: any;`;
  if (!exports) return "declare const $main: any;\nexport = $main;";
  return exports.map((name, at) => `${guess(name, at)}\nexport { $${at} as ${JSON.stringify(name)} };\n`).join("");
}

// These two run in that context, and so can use nothing of this module.

function pretendToBeAPage() {
  const anything = new Proxy(function () {}, {
    get: (_, name) => (name === Symbol.toPrimitive ? () => "" : name === "then" ? undefined : anything),
    apply: () => anything,
    construct: () => anything,
  });
  const names = `addEventListener document navigator location performance requestAnimationFrame setTimeout
    AbortController Event EventTarget HTMLElement TextDecoder TextEncoder URL`;
  for (const name of names.split(/\s+/)) globalThis[name] = anything;
  globalThis.window = globalThis.self = globalThis;
}

function describe(module, three, isCommonJs) {
  const ANY_ARGUMENTS = "(...given: any[])";
  const lines = [];
  const classes = new Map();
  const read = (owner, name) => Object.getOwnPropertyDescriptor(owner, name)?.value;
  const namesOf = (owner) =>
    Object.getOwnPropertyNames(owner).filter((name) => /^(?!constructor$|prototype$)[A-Za-z]\w*$/.test(name));
  const isClass = (value, name) =>
    typeof value === "function" &&
    Boolean(value.prototype) &&
    (/^class\b/.test(Function.prototype.toString.call(value)) ||
      namesOf(value.prototype).length > 0 ||
      (/^[A-Z]/.test(name === "default" ? value.name : name) && /\bthis\./.test(value)));
  const member = (owner, name) => `${name}${typeof read(owner, name) === "function" ? ANY_ARGUMENTS : ""}: any;`;

  function classOf(maker) {
    if (classes.has(maker)) return classes.get(maker);
    const name = `$${classes.size}`;
    classes.set(maker, name);
    const parent = Object.getPrototypeOf(maker.prototype);
    const ofThree = [...Object.entries(three)].find(([, each]) => each?.prototype === parent)?.[0];
    const isDerived = parent?.constructor?.prototype === parent && parent !== Object.prototype;
    const base = ofThree ? `three.${ofThree}` : isDerived && classOf(parent.constructor);
    // Its constructor's text shows most of the attributes.
    const source = Function.prototype.toString.call(maker);
    const attributes = new Set([...source.matchAll(/\bthis\.([A-Za-z]\w*) ?=[^=]/g)].map(([, each]) => each));
    const statics = namesOf(maker).filter((each) => !/^(length|name|arguments|caller)$/.test(each));
    const members = [
      ...namesOf(maker.prototype).map((each) => member(maker.prototype, each)),
      ...[...attributes].filter((each) => !(each in maker.prototype)).map((each) => `${each}: any;`),
      ...statics.map((each) => `static ${member(maker, each)}`),
    ];
    const header = `declare class ${name}${base ? ` extends ${base}` : ""}`;
    lines.push(`${header} { constructor${ANY_ARGUMENTS}; [key: string]: any; ${members.join(" ")} }`);
    return name;
  }

  function typeOf(value, name, depth) {
    if (isClass(value, name)) return `typeof ${classOf(value)}`;
    if (Object(value) !== value || depth > 2) return typeof value === "function" ? `${ANY_ARGUMENTS} => any` : "any";
    const names = Object.keys(value).filter((each) => /^[A-Za-z]\w*$/.test(each));
    const isTable = depth === 0 || names.some((each) => isClass(value[each], each));
    const members = isTable ? names.map((each) => `${each}: ${typeOf(value[each], each, depth + 1)};`) : [];
    if (typeof value === "function") return `{ ${ANY_ARGUMENTS}: any; ${members.join(" ")} }`;
    return members.length ? `{ ${members.join(" ")} }` : "any";
  }

  if (isCommonJs && !module.__esModule && "default" in module) {
    lines.push(`declare const $main: ${typeOf(module.default, "default", 0)};\nexport = $main;`);
  } else {
    Object.keys(module).forEach((name, at) => {
      const type = typeOf(module[name], name, 1);
      lines.push(`declare const value$${at}: ${type};\nexport { value$${at} as ${JSON.stringify(name)} };`);
    });
  }
  return [`import * as three from "three";`, ...lines].join("\n");
}
