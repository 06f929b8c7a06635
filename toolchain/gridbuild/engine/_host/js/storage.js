// Where saves are kept in the browser. Any use of localStorage can throw, even naming it.

import { game_id } from "./page.js";

// What could not be stored. It lasts until the page closes, so the game goes on as if it had been.
const unstored = new Map();

// A logic test under Node has no page. As under CPython, memory is then all there is, and nothing is wrong.
const hasPage = () => "document" in globalThis;

// Games of strangers may share this origin. The id is encoded so that it cannot contain the colon that ends it.
function prefix() {
  return `gridbuild:${encodeURIComponent(game_id())}:`;
}

export function read_stored(area, key) {
  const name = `${prefix()}${area}:${key}`;
  if (unstored.has(name) || !hasPage()) return unstored.get(name);
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

// Stores `text`, or removes it if it is null. Returns what went wrong, or null.
export function write_stored(area, key, text) {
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

export function is_storage_blocked() {
  try {
    if (hasPage()) localStorage.getItem(prefix());
    return false;
  } catch {
    return true;
  }
}

const storedNames = () => (hasPage() && !is_storage_blocked() ? Object.keys(localStorage) : []);

export function stored_keys(area) {
  const start = `${prefix()}${area}:`;
  const names = [...new Set([...storedNames(), ...unstored.keys()])].filter((name) => name.startsWith(start));
  return names.map((name) => name.slice(start.length)).filter((key) => read_stored(area, key) != null);
}

export function clear_stored() {
  unstored.clear();
  for (const name of storedNames()) {
    if (name.startsWith(prefix())) localStorage.removeItem(name);
  }
}
