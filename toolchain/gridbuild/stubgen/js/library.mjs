// One .pyi file in the making, and the set of all of them.

import { DEFAULT_CHOICES } from "./choices.mjs";
import { topLevelName, VOCABULARY } from "./names.mjs";
import { declaredName, fileOf, ts } from "./typescript.mjs";

// TypeScript lets a subclass narrow what its base accepts, and overloads that differ there may be alike in Python.
const ALLOWED = "assignment, misc, overload-cannot-match, overload-overlap, override";

export class Stub {
  /** The text of each top-level name. */
  blocks = new Map();
  imports = new Set();
  /** Where JavaScript has each name that is a value, as `{ specifier, path }`. */
  origins = new Map();
  /** The names of anonymous types, by their text. */
  shapes = new Map();
  /** The type variables that it uses. */
  variables = new Map();

  /**
   * `owns` says by its file whether a type belongs here, and `adopts` whether one that belongs nowhere is declared
   * here when it is mentioned. `declared` has the names of a stub that exists already, and is only referred to.
   */
  constructor({ module, choices = {}, owns = () => false, adopts = () => false, sees = () => true, declared }) {
    Object.assign(this, { module, choices: { ...DEFAULT_CHOICES, ...choices }, owns, adopts, sees, declared });
  }

  /** How this stub spells a name that `owner` declares. */
  refer(owner, name) {
    if (owner === this) return name;
    const [, parent, short] = /^(.*)\.(.*)$/.exec(owner.module);
    const alias = parent === "gridbuild" ? short : `_${short.replace(/^_/, "")}`;
    this.imports.add(`from ${parent} import ${short}${alias === short ? "" : ` as ${alias}`}`);
    return `${alias}.${name}`;
  }

  /** A name like this one that nothing here has yet. */
  reserve(name) {
    while (this.blocks.has(name)) name += "_";
    this.blocks.set(name, "");
    return name;
  }

  /** `head` has the lines between the imports and the declarations. */
  render(head = []) {
    const blocks = [...this.blocks.keys()].sort().map((name) => this.blocks.get(name));
    const body = [...head, ...this.variables.values(), "", blocks.join("")].join("\n");
    const words = new Set(body.match(/\w+\.?/g));
    const imports = Object.entries(VOCABULARY).flatMap(([module, names]) => {
      if (module === "builtins") return words.has("builtins.") ? ["import builtins"] : [];
      const used = names.filter((name) => words.has(name) || words.has(`${name}.`));
      return used.length ? [`from ${module} import ${used.join(", ")}`] : [];
    });
    return [`# mypy: disable-error-code="${ALLOWED}"`, ...imports, ...[...this.imports].sort(), "", body].join("\n");
  }
}

export class Library {
  /** For each class or interface that has a Python name: its `stub`, that `name`, and the type of its `maker`. */
  homes = new Map();
  /** Those of them that are still to be written. */
  pending = [];
  /** From the text of a union to the alias that three.js has for it. */
  aliases = new Map();

  /** `three` and `dom` are among the stubs. */
  constructor(checker, stubs) {
    const named = (module) => stubs.find((stub) => stub.module === module);
    Object.assign(this, { checker, stubs, three: named("gridbuild.three"), dom: named("gridbuild.dom") });
  }

  /** The stub that declares a class or interface which `user` mentions, or undefined if it is left untyped there. */
  ownerOf(symbol, user) {
    if (user.choices.isUntyped(symbol)) return undefined;
    const file = fileOf(symbol);
    const owner =
      this.homes.get(symbol)?.stub ??
      this.stubs.find((stub) => stub.owns(file)) ??
      (user.adopts(file) ? user : undefined);
    return owner && user.sees(owner) && (owner.declared?.has(symbol.name) ?? true) ? owner : undefined;
  }

  /** Gives a class or interface its name, and queues it. `maker` is the value that JavaScript has for it, if any. */
  settle(symbol, stub, name, maker) {
    const home = { symbol, stub, name, maker };
    this.homes.set(symbol, home);
    this.pending.push(home);
  }

  /** How `user` spells a class or interface that has an owner. */
  nameOf(symbol, user) {
    const owner = this.ownerOf(symbol, user);
    if (owner.declared) return user.refer(owner, symbol.name);
    if (!this.homes.has(symbol)) {
      const name = topLevelName(declaredName(symbol) || "_Object");
      this.settle(symbol, owner, owner.reserve(owner.blocks.has(name) ? `_${name}` : name));
    }
    return user.refer(owner, this.homes.get(symbol).name);
  }

  /** Whether it becomes a class, to be derived from. Any other interface becomes a protocol. */
  isClass(symbol) {
    if (symbol.flags & ts.SymbolFlags.Class || this.homes.get(symbol)?.maker) return true;
    return Boolean(this.dom.owns(fileOf(symbol)) && symbol.flags & ts.SymbolFlags.Variable);
  }
}
