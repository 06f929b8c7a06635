// Counts the files that a page is loading or decoding by other means than the engine's, such as three.js's loaders.

let pending = 0;

export const hasTraffic = () => pending > 0;

function count(promise) {
  pending++;
  // What waits for the promise goes on within the same task, and may start the next step of the work.
  const end = () => void pending--;
  promise.then(end, end);
}

/** A server of the game's own may hold a request open for ever. */
const isFile = (url) => /^(data:|blob:|file:|$)/.test(url) || (url.startsWith(origin) && url.includes("/static/"));

function watch(owner, name, isAwaited = () => true) {
  const original = owner?.[name];
  if (!original) return;
  owner[name] = function (...given) {
    const outcome = original.apply(this, given);
    if (!isAwaited.apply(this, given)) return outcome;
    count(outcome);
    // A copy, so that a rejection which the game does not handle is still reported.
    return outcome.then((value) => value);
  };
}

/** For what both a browser and the page under CPython do in later tasks. */
export function watchDecoding() {
  for (const name of ["compile", "instantiate", "instantiateStreaming"]) watch(WebAssembly, name);

  // Draco's and Basis's workers answer each such message with one of their own.
  const unanswered = new WeakMap();
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...given) {
    if (["decode", "transcode"].includes(given[0]?.type)) {
      if (!unanswered.has(this)) {
        const waiting = [];
        unanswered.set(this, waiting);
        for (const name of ["message", "error"]) this.addEventListener(name, () => waiting.shift()?.());
      }
      count(new Promise((resolve) => unanswered.get(this).push(resolve)));
    }
    return postMessage.apply(this, given);
  };
}

export function watchDownloads() {
  watch(
    globalThis,
    "fetch",
    (input, options) => !options?.cache && isFile(new URL(input.url ?? input, location.href).href),
  );
  for (const name of ["arrayBuffer", "blob", "json", "text"]) {
    watch(Response.prototype, name, function () {
      return isFile(this.url);
    });
  }
  watch(globalThis, "createImageBitmap");
  watch(BaseAudioContext.prototype, "decodeAudioData");

  const { get, set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
  Object.defineProperty(HTMLImageElement.prototype, "src", {
    get,
    set(url) {
      set.call(this, url);
      if (url && this.loading !== "lazy" && isFile(this.src)) {
        count(new Promise((resolve) => ["load", "error"].forEach((name) => this.addEventListener(name, resolve))));
      }
    },
  });
}
