// Tells the player when the game's script or stylesheet does not arrive, or the script does not parse.
// The build writes this into the page itself, for browsers much older than the game needs.

import { showMessage } from "./message.js";
import { NEW_VERSION, fetchAnew, isOutdated } from "./release.js";

// The game's script and stylesheet follow its settings in game.html.
const FILES = "#gridbuild-game + script[src], #gridbuild-game + script + link";
const addressOf = (element) => element.src || element.href;
const missing = [];
let hasStarted = false;
let isPageRead = false;

async function reload() {
  // A plain reload would use the damaged file, or the 404, that the browser has cached.
  await Promise.all([...document.querySelectorAll(FILES)].map(addressOf).map(fetchAnew));
  location.reload();
}

async function explain() {
  if (missing.length) {
    const advice = "The game could not be loaded. Check your connection, and reload.";
    showMessage((await isOutdated(missing[0])) ? NEW_VERSION : advice, reload);
  } else if (!hasStarted) {
    showMessage("The game could not start. If reloading does not help, try a newer browser.", reload);
  }
}

function noteMissing({ target }) {
  if (!target.matches?.(FILES)) return;
  missing.push(addressOf(target));
  // A stylesheet can fail after the page has been read.
  if (isPageRead) explain();
}

// A script that waits for WebAssembly says so first.
for (const type of ["gridbuild-start", "gridbuild-wait"]) addEventListener(type, () => (hasStarted = true));
addEventListener("error", noteMissing, true);
// By then a module script has either run or failed.
addEventListener("DOMContentLoaded", () => {
  isPageRead = true;
  explain();
});
