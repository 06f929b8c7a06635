// One set of globals and of loaded modules. Each opening of a game has its own, so that nothing of another is left in it.

import { createRequire } from "node:module";
import { format } from "node:util";
import vm from "node:vm";

import { ask, state } from "./border.mjs";
import { noteExport } from "./kinds.mjs";
import { installNetwork } from "./page/network.mjs";
import { installPage } from "./page/page.mjs";
import { installWorkers } from "./page/worker.mjs";

// What Node's own functions make must pass a realm's `instanceof`, so binary data has Node's classes.
const SHARED = `ArrayBuffer DataView Float32Array Float64Array Int8Array Int16Array Int32Array Uint8Array
  Uint8ClampedArray Uint16Array Uint32Array AbortController AbortSignal Blob DOMException Headers ReadableStream Response
  TextDecoder TextEncoder URL URLSearchParams atob btoa crypto queueMicrotask setImmediate structuredClone`.split(
  /\s+/,
);
// Using one of these brings in the DOM, which three.js's maths and a test of it have no need of.
const OF_THE_PAGE = `window self document navigator location localStorage addEventListener removeEventListener
  dispatchEvent Event EventTarget Image ProgressEvent`.split(/\s+/);

// Compiled once for all realms, by the digest of their code.
const scripts = new Map();

process.on("unhandledRejection", (reason) => state.realm.global.reportError(reason));

export class Realm {
  // Errors that no caller could catch. The request under way raises the first.
  uncaught = [];
  #modules = new Map();
  #exported = new Map();
  #timers = new Map();
  #lastTimer = 0;
  #page = null;
  #children = [];
  #isLoadingThree = false;

  constructor(id) {
    this.id = id;
    this.context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
    const global = (this.global = vm.runInContext("globalThis", this.context));
    const started = performance.now();
    const say =
      (level) =>
      (...values) =>
        void ask("console", id, level, format(...values));
    for (const name of SHARED) global[name] = globalThis[name];
    Object.assign(global, {
      console: {
        ...global.console,
        ...Object.fromEntries(["log", "info", "warn", "error"].map((each) => [each, say(each)])),
      },
      performance: { now: () => performance.now() - started, timeOrigin: performance.timeOrigin + started },
      reportError: (error) => (this.#page ? this.#page.report(error) : this.uncaught.push(error)),
      setTimeout: (...given) => this.#startTimer(setTimeout, ...given),
      setInterval: (...given) => this.#startTimer(setInterval, ...given),
      requestAnimationFrame: (show) => this.#startTimer(setTimeout, () => show(global.performance.now()), 16),
    });
    for (const name of ["clearTimeout", "clearInterval", "cancelAnimationFrame"]) {
      global[name] = (timer) => void (clearTimeout(this.#timers.get(timer)), this.#timers.delete(timer));
    }
    for (const name of OF_THE_PAGE) {
      const get = () => (this.#isLoadingThree ? undefined : (this.openPage(), global[name]));
      Object.defineProperty(global, name, { get, configurable: true });
    }
    installNetwork(this);
    installWorkers(this);
  }

  /** A realm for a worker. */
  child() {
    const child = Object.assign(new Realm(this.id), { address: this.address });
    for (const name of OF_THE_PAGE) delete child.global[name];
    this.#children.push(child);
    return child;
  }

  openPage(options = {}) {
    if (this.#page) return;
    for (const name of OF_THE_PAGE) delete this.global[name];
    const library = { exports: {} };
    this.#script("gridbuild:dom", "").script.runInThisContext()(library, createRequire(import.meta.url));
    this.#page = installPage(this, library.exports, options);
    for (const name of ["window", "document", "navigator"]) noteExport(this.global[name], `globalThis:${name}`);
    noteExport(this.#page.window, "globalThis:window");
  }

  /** Whether reading this global would bring in the DOM. A library's own `Event` is no reason to. */
  awaitsPage(scope, name) {
    return scope === this.global && !this.#page && OF_THE_PAGE.includes(name);
  }

  /** What a module exports, by a name such as "three:Mesh". */
  exported(fullName) {
    if (!this.#exported.has(fullName)) {
      const [, specifier, name] = /^(.*):(.*)$/s.exec(fullName);
      if (specifier === "globalThis" && !(name in this.global)) this.openPage();
      const module = specifier === "globalThis" ? this.global : this.require(specifier, "");
      if (!(name in module)) throw new ReferenceError(`${specifier} has no ${name} under CPython`);
      // A variable may change.
      if (typeof module[name] !== "function") return module[name];
      this.#exported.set(fullName, module[name]);
    }
    return this.#exported.get(fullName);
  }

  close() {
    this.#timers.forEach((timer) => clearTimeout(timer));
    this.#page?.close();
    this.#children.forEach((child) => child.close());
  }

  #startTimer(start, handler, delay, ...given) {
    const id = ++this.#lastTimer;
    const fire = () => {
      if (start === setTimeout) this.#timers.delete(id);
      const outer = state.realm;
      state.realm = this;
      try {
        handler(...given);
      } catch (error) {
        this.global.reportError(error);
      }
      state.realm = outer;
    };
    this.#timers.set(id, start(fire, delay));
    return id;
  }

  #script(specifier, importer) {
    const [path, digest] = ask("resolve", specifier, importer);
    if (!scripts.has(digest)) {
      const code = `(function (module, require) {var exports = module.exports;${ask("source", path)}\n})`;
      scripts.set(digest, new vm.Script(code, { filename: path }));
    }
    return { path, script: scripts.get(digest) };
  }

  require(specifier, importer) {
    const request = specifier.startsWith(".") ? `${importer} ${specifier}` : specifier;
    if (this.#modules.has(request)) return this.#modules.get(request).exports;
    const { path, script } = this.#script(specifier, importer);
    if (!this.#modules.has(path)) this.#run(path, script, /^three($|\/)/.test(specifier) && !this.#isLoadingThree);
    const module = this.#modules.get(path);
    this.#modules.set(request, module);
    for (const name of Object.keys(module.exports)) {
      noteExport(module.exports[name], `${specifier.startsWith(".") ? path : specifier}:${name}`);
    }
    return module.exports;
  }

  #run(path, script, isThree) {
    const module = { exports: {} };
    const { Math: maths } = this.global;
    const { random } = maths;
    this.#modules.set(path, module);
    // three.js looks for `window` and draws ids as it loads. In a page it has loaded before the game's seed is set.
    if (isThree) [this.#isLoadingThree, maths.random] = [true, Math.random];
    try {
      script.runInContext(this.context)(module, (specifier) => this.require(specifier, path));
    } catch (error) {
      this.#modules.delete(path);
      throw error;
    } finally {
      if (isThree) [this.#isLoadingThree, maths.random] = [false, random];
    }
  }
}
