// One .pyi file in the making, and the set of all of them.

import ts from "typescript";
import { UNTYPED_FILES, UNTYPED_NAMES } from "./choices.js";

export class Stub {
  /** `exports` is the real JavaScript module: it says what exists and what each constant is. */
  constructor({ module, jsModule, typesFile, exports }) {
    Object.assign(this, { module, jsModule, typesFile, exports });
    this.blocks = new Map();
    this.imports = new Set();
  }

  /** How this stub spells a name that `owner` declares. */
  refer(owner, name) {
    if (owner === this) return name;
    if (owner.jsModule === "three") return `three.${name}`;
    this.imports.add(`from ${owner.module} import ${name}`);
    return name;
  }
}

export class Library {
  constructor(checker, core, addons) {
    Object.assign(this, { checker, core, addons });
    this.pending = [];
    this.names = new Map();
    /** From the text of a union to the alias that three.js has for it. */
    this.aliases = new Map();
  }

  /** The stub that declares a symbol, or undefined if the symbol is left untyped. */
  ownerOf(symbol) {
    const file = symbol.declarations?.[0]?.getSourceFile().fileName ?? "";
    if (UNTYPED_FILES.test(file) || UNTYPED_NAMES.has(symbol.name)) return undefined;
    if (file.includes("/@types/three/src/")) return this.core;
    return this.addons.find((addon) => addon.typesFile === file);
  }

  /** The Python name of a class or interface, which is queued for writing at its first mention. */
  nameOf(symbol) {
    if (!this.names.has(symbol)) {
      const stub = this.ownerOf(symbol);
      let name = symbol.name;
      const clashes = !(symbol.flags & ts.SymbolFlags.Class) && name in stub.exports;
      if (clashes || stub.blocks.has(name)) name = `_${name}`;
      while (stub.blocks.has(name)) name += "_";
      stub.blocks.set(name, "");
      this.names.set(symbol, name);
      this.pending.push({ stub, symbol, name });
    }
    return this.names.get(symbol);
  }
}
