// Stops the game at an uncaught error of its own, and at no other: the page also hears of the faults of extensions
// and other scripts, and of requests that the browser has refused.
// A game's bundle imports this first, so that an error in the game's very first line is caught too.

import { fail, isExit } from "./page.js";

const EXTENSION = /-extension:|webkit-masked-url:/;
// What a browser answers when it will not lock the pointer, play a video, share, or write to the clipboard.
const REFUSAL = /^(Abort|InvalidState|NotAllowed|NotSupported|Security|Unknown|WrongDocument)Error$/;

// `places` runs from where the error was thrown outwards. An extension may call our code, or be called by it.
function isOurs(places) {
  // This script's address, in the form that stacks give it. Reading a stack at the top level would make V8 parse the
  // whole bundle again, before the game has begun.
  const ours = /[\w-]+:\S+(?=:\d+:\d+)/.exec(new Error().stack)?.[0] ?? "";
  return places.includes(ours) && !EXTENSION.test(places.split(ours)[0]);
}

// Full screen is refused with a plain TypeError, which only its origin tells from a fault of the game's.
const refusals = new WeakSet();
function noteRefusals(owner, name) {
  const request = owner?.[name];
  if (!request) return;
  owner[name] = function (...options) {
    return request.apply(this, options).catch((refusal) => {
      refusals.add(refusal);
      throw refusal;
    });
  };
}
noteRefusals(globalThis.Element?.prototype, "requestFullscreen");
noteRefusals(globalThis.Document?.prototype, "exitFullscreen");

addEventListener("error", (event) => {
  const { error, filename } = event;
  if (isExit(error)) event.preventDefault();
  if (error != null && isOurs(`${filename} ${error.stack}`)) fail(error);
});
addEventListener("unhandledrejection", (event) => {
  const { reason } = event;
  if (isExit(reason)) event.preventDefault();
  if (refusals.has(reason) || (reason instanceof DOMException && REFUSAL.test(reason.name))) {
    event.preventDefault();
    console.warn(`the browser refused a request: ${reason.message}`);
  } else if (isOurs(`${reason?.stack}`)) {
    fail(reason);
  }
});
// boot.js waits for this. Under Node there is no page to tell.
globalThis.dispatchEvent?.(new Event("gridbuild-start"));
