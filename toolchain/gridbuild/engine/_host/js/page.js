// The page around a game: its settings, and stopping it when it fails. This is JavaScript because it has to work
// before any of the game's Python has started, and after it has failed.

import { hideMessage, showMessage } from "./message.js";

export { click_for_every_finger } from "./touch.js";

export const STOPPED = "Something went wrong, and the game has stopped.";

let failed = false;
let settings;
const failureHandlers = [];

export function setting(name) {
  // A logic test under Node has no page.
  settings ??= JSON.parse(globalThis.document?.getElementById("gridbuild-game")?.textContent ?? "{}");
  return settings[name];
}

export function game_id() {
  return setting("id") ?? "";
}

export function find_asset(path) {
  const assets = setting("assets") ?? {};
  const parts = [];
  // An accented letter can be written in two ways. The build lists its composed form.
  for (const part of path.normalize().split(/[/\\]+/)) {
    if (part === ".." && parts.length) parts.pop();
    else if (part !== ".") parts.push(part);
  }
  const name = parts.join("/");
  return Object.hasOwn(assets, name) ? assets[name] : null;
}

// Covers the game with a text, or uncovers it. The message of a game that has stopped stays.
export function set_notice(text) {
  if (failed) return;
  if (text) showMessage(text);
  else hideMessage();
}

// Writing the same text again would make a screen reader repeat a live region.
export function write_text(element, text) {
  const { firstChild, lastChild } = element;
  // Each reading of `textContent` makes a string, and one of `data` does not.
  if (firstChild === lastChild && firstChild?.nodeType === Node.TEXT_NODE && firstChild.data === text) return;
  if (element.textContent !== text) element.textContent = text;
}

export function has_failed() {
  return failed;
}

export function on_failure(handler) {
  failureHandlers.push(handler);
}

// Runs game code on behalf of a caller that would swallow its errors, such as one of three.js's loaders.
export function attempt(action) {
  if (failed) return;
  try {
    action();
  } catch (error) {
    fail(error);
    if (!isExit(error)) reportError(error);
  }
}

export function request_frame(action) {
  requestAnimationFrame(action);
}

// `quit()`, `exit()` or `raise SystemExit`.
export const isExit = (error) => error?.constructor?.$isExit === true;

// An error that the player can do something about says what in `_for_player`.
export function fail(error) {
  if (failed) return;
  failed = true;
  if (isExit(error)) {
    for (const handler of failureHandlers) handler();
    document.exitPointerLock?.();
    return;
  }
  const driver = globalThis.__gridbuild__;
  if (error?._for_player) {
    showMessage(error._for_player);
  } else if (!driver?.onError) {
    showMessage(STOPPED);
  }
  for (const handler of failureHandlers) handler();
  if (driver) {
    driver.error = error;
    driver.onError?.(error);
  }
}

// A loader fails with an error, a text, or an image's event, which gives no reason.
export function describe_error(error) {
  return error instanceof Event ? "it did not arrive" : String(error?.message ?? error);
}
