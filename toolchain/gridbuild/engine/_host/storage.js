// Where saves are kept in the browser. Any use of localStorage can throw, even naming it.

import { game_id } from "./page.js";

// What could not be stored. It lasts until the page closes, so the game goes on as if it had been.
const unstored = new Map();

// A logic test under Node has no page. As under CPython, memory is then all there is, and nothing is wrong.
const hasPage = () => "document" in globalThis;

// Games of strangers may share this origin. The id is encoded so that it cannot contain the colon that ends it.
function prefix() {
  return `gridbuild:${hasPage() ? encodeURIComponent(game_id()) : ""}:`;
}

export function read_text(area, key) {
  const name = `${prefix()}${area}:${key}`;
  if (unstored.has(name) || !hasPage()) return unstored.get(name);
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

// Stores `text`, or removes it if it is null. Returns what went wrong, or null.
export function write_text(area, key, text) {
  const name = `${prefix()}${area}:${key}`;
  unstored.set(name, text);
  if (!hasPage()) return null;
  try {
    if (text === null) localStorage.removeItem(name);
    else localStorage.setItem(name, text);
    unstored.delete(name);
    return null;
  } catch (error) {
    return error?.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

export function is_blocked() {
  try {
    if (hasPage()) localStorage.getItem(prefix());
    return false;
  } catch {
    return true;
  }
}

export function reset_saves() {
  unstored.clear();
  if (!hasPage() || is_blocked()) return;
  for (const name of Object.keys(localStorage)) {
    if (name.startsWith(prefix())) localStorage.removeItem(name);
  }
}
