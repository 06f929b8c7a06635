// Names an event's target in a way that outlasts most edits of hud.html: by the nearest named element, then by position.
//
//     the first child of <button data-hud="pause">    ->    "data-hud=pause/0/0"

const NAMES = ["id", "data-hud", "data-action"];

// The dev server's panels are in one page and not in another.
const isTheGames = (element) => !element.id.startsWith("gridbuild-");
const childrenOf = (element) => [...element.children].filter(isTheGames);
const named = (name, value) =>
  [...document.querySelectorAll(`[${name}]`)].filter((each) => each.getAttribute(name) === value);

/** Null for what is no part of the game's page. */
export function pathOf(target) {
  if (!target?.nodeType) return target ? "window" : null;
  if (target.nodeType !== Node.ELEMENT_NODE) return "document";
  if (!target.isConnected || !isTheGames(target)) return null;
  if (target === document.body || target === document.documentElement) return target.localName;
  const name = NAMES.find((each) => target.getAttribute(each));
  if (name) {
    const value = target.getAttribute(name);
    return `${name}=${encodeURIComponent(value)}/${named(name, value).indexOf(target)}`;
  }
  const above = target.parentElement && pathOf(target.parentElement);
  return above && `${above}/${childrenOf(target.parentElement).indexOf(target)}`;
}

export function targetAt(path) {
  const [start, ...places] = path.split("/");
  const [name, value] = start.split("=");
  const roots = new Map(Object.entries({ window, document, html: document.documentElement, body: document.body }));
  const anchor = NAMES.includes(name) ? named(name, decodeURIComponent(value))[+places.shift()] : roots.get(name);
  return places.reduce((parent, place) => parent?.children && childrenOf(parent)[+place], anchor) ?? null;
}
