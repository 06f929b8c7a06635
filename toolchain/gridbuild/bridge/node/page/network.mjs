// `fetch` under CPython. Python supplies each file, and nothing reaches a network.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { ask, state } from "../border.mjs";

/** The request under way is not answered before this has ended. */
export function tracked(promise) {
  state.pending++;
  return promise.finally(() => state.pending--);
}

export function installNetwork(realm) {
  const absolute = (input) => new URL(input.url ?? input, realm.address ?? pathToFileURL(`${process.cwd()}/`)).href;

  async function download(url) {
    if (/^(data|blob):/.test(url)) return fetch(url);
    const [status, path, bytes] = ask("download", realm.id, url);
    if (!status) throw new TypeError(`Failed to fetch ${url}`);
    const body = path ? readFileSync(path) : bytes;
    return new Response(body, { status, headers: { "Content-Length": body.length } });
  }

  // Compiling ends by itself too.
  const { WebAssembly } = realm.global;
  for (const name of ["compile", "instantiate"]) {
    const original = WebAssembly[name];
    WebAssembly[name] = (...given) => tracked(original(...given));
  }
  realm.global.fetch = (input) => tracked(download(absolute(input)));
  // Node's own takes no relative address. Naming it loads much, so that waits for the first use.
  realm.global.Request = function (input, options) {
    return new Request(absolute(input), options);
  };
}

/** A socket fails a moment after it is made, as it does in a browser that has no network. */
export function installSockets(global) {
  const STATES = { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 };
  class WebSocket extends global.EventTarget {
    constructor(url) {
      super();
      Object.assign(this, STATES, {
        url: `${url}`,
        readyState: 0,
        binaryType: "blob",
        bufferedAmount: 0,
        protocol: "",
      });
      Object.assign(this, { onopen: null, onmessage: null, onerror: null, onclose: null });
      tracked(new Promise(setImmediate)).then(() => {
        this.readyState = STATES.CLOSED;
        this.dispatchEvent(new global.Event("error"));
        this.dispatchEvent(new global.CloseEvent("close", { code: 1006 }));
      });
    }
    send() {
      if (this.readyState === STATES.CONNECTING)
        throw new DOMException("Still in CONNECTING state.", "InvalidStateError");
    }
    close() {}
  }
  global.WebSocket = Object.assign(WebSocket, STATES);
}
