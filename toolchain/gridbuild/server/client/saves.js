// A replay must not apply the player's saves a second time. So it runs on a copy of the storage as it was when the game
// first started, which takes the real one's place only once the replay has reached its end.

import { memoryStorage, prefix } from "../../recording/js/saves.js";

const REAL = Object.getOwnPropertyDescriptor(globalThis, "localStorage");

/** Null if the browser keeps the page from its storage. */
export function readStorage() {
  try {
    return { ...localStorage };
  } catch {
    return null;
  }
}

/** Returns what makes the copy real. */
export function borrowStorage(start) {
  const copy = Object.assign(memoryStorage(), start);
  Object.defineProperty(globalThis, "localStorage", { get: () => copy, configurable: true });
  return () => {
    Object.defineProperty(globalThis, "localStorage", REAL);
    for (const name of Object.keys({ ...localStorage, ...copy })) {
      // Other games of the project share the storage, and may have saved since.
      if (!name.startsWith(prefix()) && copy[name] === start[name]) continue;
      if (Object.hasOwn(copy, name)) localStorage.setItem(name, copy[name]);
      else localStorage.removeItem(name);
    }
    // The game may have kept hold of the copy.
    const methods = Object.getPrototypeOf(copy);
    for (const name of Object.keys(methods)) methods[name] = localStorage[name].bind(localStorage);
  };
}
