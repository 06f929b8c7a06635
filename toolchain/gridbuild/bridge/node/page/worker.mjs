// A worker is another realm of the same thread, with no page. Messages are copied, and arrive in later tasks.

import { fileURLToPath } from "node:url";
import vm from "node:vm";

function deliver(realm, target, type, members) {
  realm.global.setTimeout(() => {
    const event = Object.assign(new Event(type), members);
    target[`on${type}`]?.(event);
    target.dispatchEvent(event);
  });
}

export function installWorkers(realm) {
  realm.global.Worker = class Worker extends EventTarget {
    #inner = realm.child();
    #started;

    constructor(url) {
      super();
      const { global } = this.#inner;
      const listeners = new EventTarget();
      Object.assign(global, {
        self: global,
        postMessage: (data) => deliver(realm, this, "message", { data: structuredClone(data) }),
        reportError: (error) => deliver(realm, this, "error", { error, message: error?.message }),
        close: () => this.terminate(),
      });
      for (const name of ["addEventListener", "removeEventListener", "dispatchEvent"]) {
        global[name] = listeners[name].bind(listeners);
      }
      this.#started = this.#start(String(url)).catch(global.reportError);
    }

    async #start(url) {
      if (url.startsWith("file:")) this.#inner.require(fileURLToPath(url), "");
      else vm.runInContext(await (await realm.global.fetch(url)).text(), this.#inner.context);
    }

    postMessage(given) {
      const data = structuredClone(given);
      this.#started.then(() => deliver(this.#inner, this.#inner.global, "message", { data }));
    }

    terminate() {
      this.#inner.close();
    }
  };
}
