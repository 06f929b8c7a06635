// A line of news at the foot of the page, which leaves the game running. What it is given stays text.

import { browser } from "../../recording/js/recorder.js";
import { element, keepFromGame } from "./elements.js";

let notice = null;
let timer;

/** `buttons` holds an action for each label. Without `seconds` the notice stays until it is closed. */
export function showNotice(text, { seconds, buttons = seconds ? {} : { Close: hideNotice } } = {}) {
  hideNotice();
  const controls = Object.entries(buttons).map(([textContent, onclick]) => element("button", { textContent, onclick }));
  const line = element("p", { textContent: text });
  notice = keepFromGame(element("aside", { id: "gridbuild-notice", role: "status" }, line, ...controls));
  // The keys stay the game's.
  notice.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(notice);
  if (seconds) timer = browser.setTimeout(hideNotice, 1000 * seconds);
  return notice;
}

export function hideNotice() {
  browser.clearTimeout(timer);
  notice?.remove();
}
