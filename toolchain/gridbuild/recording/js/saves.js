// The game's saves as they were at the start. engine/_host/js/storage.js has the form of their names.

export function gameId() {
  return JSON.parse(document.getElementById("gridbuild-game")?.textContent ?? "{}").id ?? "";
}

export const prefix = () => `gridbuild:${encodeURIComponent(gameId())}:`;

/** Null if the browser keeps the page from its storage. */
export function readSaves() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix()));
    return Object.fromEntries(names.map((name) => [name.slice(prefix().length), localStorage.getItem(name)]));
  } catch {
    return null;
  }
}

export function memoryStorage() {
  const methods = {
    getItem: (name) => (Object.hasOwn(storage, name) ? storage[name] : null),
    setItem: (name, text) => void (storage[name] = String(text)),
    removeItem: (name) => void delete storage[name],
  };
  const storage = Object.create(methods);
  return storage;
}

/** Unless the storage is a test's own, the replay gets one in memory, and the player's real saves stay as they are. */
export function restoreSaves(saves, ownsStorage) {
  if (!saves || !ownsStorage) {
    const storage = memoryStorage();
    const get = () => {
      if (!saves) throw new DOMException("storage was blocked when this was recorded", "SecurityError");
      return storage;
    };
    Object.defineProperty(globalThis, "localStorage", { get, configurable: true });
  }
  for (const [name, text] of Object.entries(saves ?? {})) localStorage.setItem(prefix() + name, text);
}
