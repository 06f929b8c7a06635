// The page around a game, and what the player sees when the game cannot go on. This is JavaScript because it has to
// work before any of the game's Python has started, and after it has failed.

const MESSAGE_STYLE = `
  position: fixed; inset: 0; z-index: 1000; display: grid; place-content: center; justify-items: center;
  padding: 24px; background: #070b16e6; color: #fff; font: 18px/1.4 system-ui, sans-serif; text-align: center`;
const BUTTON_STYLE = `
  padding: 12px 32px; border: 0; border-radius: 99px; background: #fff; color: #070b16;
  font: inherit; font-weight: 600; cursor: pointer`;

let failed = false;
let settings;
const failureHandlers = [];

function setting(name) {
  settings ??= JSON.parse(document.getElementById("gridbuild-game")?.textContent ?? "{}");
  return settings[name];
}

export function game_id() {
  return setting("id") ?? "";
}

export function find_asset(path) {
  const assets = setting("assets") ?? {};
  // An accented letter can be written in two ways. The build lists its composed form.
  const name = path.normalize();
  return Object.hasOwn(assets, name) ? assets[name] : null;
}

export function hide_message() {
  document.getElementById("gridbuild-message")?.remove();
}

export function show_message(text) {
  hide_message();
  const panel = document.createElement("div");
  const sentence = document.createElement("p");
  const button = document.createElement("button");
  panel.id = "gridbuild-message";
  panel.setAttribute("role", "alert");
  panel.style.cssText = MESSAGE_STYLE;
  sentence.textContent = text;
  button.textContent = "Reload";
  button.style.cssText = BUTTON_STYLE;
  button.addEventListener("click", () => location.reload());
  panel.append(sentence, button);
  document.body.append(panel);
  document.exitPointerLock?.();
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
    reportError(error);
  }
}

export function fail(error) {
  if (failed) return;
  failed = true;
  const driver = globalThis.__gridbuild__;
  if (error?.name === "WebGLUnavailableError") {
    show_message(error.message);
  } else if (!driver?.onError) {
    show_message("Something went wrong, and the game has stopped.");
  }
  for (const handler of failureHandlers) handler();
  if (driver) {
    driver.error = error;
    driver.onError?.(error);
  }
}

// A loader fails with an error, a text, or an image's event, which gives no reason.
export function describe_error(error) {
  return error instanceof Event ? "it is missing or damaged" : String(error?.message ?? error);
}
