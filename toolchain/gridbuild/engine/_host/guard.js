// A game's bundle imports this first, so that an error in the game's very first line is caught too.

import { fail } from "./page.js";

// The browser also reports notices that carry no error, and the faults of the player's extensions.
function failIfOurs(error) {
  if (error != null && !/-extension:\/\//.test(error.stack)) fail(error);
}

addEventListener("error", (event) => failIfOurs(event.error));
addEventListener("unhandledrejection", (event) => failIfOurs(event.reason));
