// Lets three.js's own loaders find the files that a model names, though all are published under other names.
// A loader takes the folder of the model's address, adds a name to it, and hands that to its manager.

import { Loader, LoaderUtils } from "three";

import { side_file } from "../files.js";
import { find_asset, setting } from "../page.js";

const SCHEME = "asset:";
const assets = setting("assets");
const names = new Map(Object.entries(assets).map(([name, url]) => [url, name]));
const lastPart = (path) => path.split(/[/\\]/).pop().toLowerCase();
const namesakes = new Map();
for (const name of Object.keys(assets)) {
  if (!namesakes.get(lastPart(name))?.push(name)) namesakes.set(lastPart(name), [name]);
}

function published(path) {
  const exact = find_asset(path) ?? find_asset(side_file("", path));
  if (exact) return exact;
  // Editors write the paths of the artist's disk, in any letter case. The nearest file of that name is meant.
  const nearness = (name) => name.split("").findIndex((letter, at) => letter !== path[at]);
  const [nearest] = [...(namesakes.get(lastPart(path)) ?? [])].sort((a, b) => nearness(b) - nearness(a));
  if (nearest) return assets[nearest];
  console.error(`a model needs ${path}, which is not in the game's assets/ folder`);
  return "data:,";
}

const { extractUrlBase } = LoaderUtils;
LoaderUtils.extractUrlBase = (url) => extractUrlBase(names.has(url) ? `${SCHEME}/${names.get(url)}` : url);

// Each manager has a `resolveURL` of its own, and is first seen when a loader takes it.
const taught = new WeakSet();
Object.defineProperty(Loader.prototype, "manager", {
  set(manager) {
    Object.defineProperty(this, "manager", { value: manager, writable: true, enumerable: true, configurable: true });
    if (!manager || taught.has(manager)) return;
    taught.add(manager);
    const { resolveURL } = manager;
    manager.resolveURL = (given) => {
      const url = resolveURL.call(manager, given);
      return url.startsWith(SCHEME) ? published(url.slice(SCHEME.length + 1)) : url;
    };
  },
});
