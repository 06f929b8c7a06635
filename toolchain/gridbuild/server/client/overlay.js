// The panel that shows build errors and tracebacks over the game. What it is given stays text.

import { element, keepFromGame } from "./elements.js";

const PLACE = /^(.+?:\d+:\d+:|  File ".*", line \d+)(.*)$/;

let overlay = null;
// What was last shown, so that a closed panel stays closed until there is something new to say.
let shown = "";

document.head.append(element("link", { rel: "stylesheet", href: new URL("client.css", import.meta.url) }));

export function showOverlay(title, blocks, footer, { link, onClose } = {}) {
  const content = JSON.stringify([title, blocks]);
  if (content === shown) return;
  hideOverlay();
  shown = content;
  const close = element("button", { textContent: "Close", onclick: () => overlay.close() });
  overlay = element(
    "dialog",
    { id: "gridbuild-overlay", ariaLabel: title, tabIndex: -1, onclose: onClose },
    element("header", {}, element("h1", { textContent: title }), close),
    ...blocks.map((block) => element("pre", {}, ...block.split("\n").map(markLine))),
    element("footer", {}, link ? element("a", { href: link }, footer) : footer),
  );
  // Arrows and Space scroll the panel rather than play the game.
  document.body.append(keepFromGame(overlay));
  document.exitPointerLock?.();
  overlay.showModal();
  // Not on the button, where a player's next Space would close the panel unread.
  overlay.focus();
}

/** A line under the blocks, which comes a moment after them. */
export function showAdvice(text) {
  if (!text || !overlay) return;
  overlay.querySelector(".advice")?.remove();
  overlay.querySelector("footer").before(element("p", { className: "advice", textContent: text }));
}

export const isOverlayOpen = () => Boolean(overlay?.open);

export function hideOverlay() {
  overlay?.remove();
  overlay = null;
  shown = "";
}

function markLine(line) {
  const span = (className, ...content) => element("span", { className }, ...content);
  const place = PLACE.exec(line);
  if (/^\s+\^+$/.test(line)) return span("code caret", `${line}\n`);
  if (line.startsWith("    ")) return span("code", `${line}\n`);
  if (line.startsWith("hint: ")) return span("hint", `${line}\n`);
  if (place) return span(line.startsWith(" ") ? "quiet" : "message", span("place", place[1]), `${place[2]}\n`);
  return span(/^(Traceback |  \[)/.test(line) ? "quiet" : "message", `${line}\n`);
}
