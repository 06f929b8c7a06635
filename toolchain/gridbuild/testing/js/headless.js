// The test driver under CPython, where the page has styles but no layout.

import { needsBrowser } from "../../bridge/node/page/limits.mjs";
import { attempt, fail } from "../../engine/_host/js/page.js";
import { installDriver } from "./driver.js";
import { hudElements } from "./hud.js";
import { keyboard } from "./keyboard.js";
import { placeOf, pointers } from "./pointers.js";

const NEEDS_NO_TEXT = "button, input, select, textarea, img, svg, canvas, video, progress, meter, hr";

/** `storage` is that of the page before, and `reload` asks for the next. */
export function install(seed, storage, recording, reload) {
  for (const entry of Object.entries(JSON.parse(storage))) localStorage.setItem(...entry);
  location.reload = () => void reload();
  globalThis.__recording__ = recording;
  installDriver(seed, {
    isLoading: () => false,
    locateNamed(name) {
      const shown = hudElements(name).filter(isShown);
      if (!shown.length) throw new Error(`'${name}' is not visible`);
      const reachable = shown.find(takesPointer);
      if (!reachable) throw new Error(`'${name}' cannot be reached: it has \`pointer-events: none\``);
      return placeOf(reachable);
    },
    functions: {
      isVisible: (name) => hudElements(name).some(isShown),
      layoutFaults: () => needsBrowser("layout_faults()", "layout"),
      ...keyboard,
      ...pointers,
    },
  });
  const driver = globalThis.__gridbuild__;
  return Object.assign(driver, {
    // What guard.js and the game's script do in a browser.
    start(run) {
      addEventListener("error", ({ error }) => fail(error));
      dispatchEvent(new Event("gridbuild-start"));
      const { tape } = driver.recorder;
      tape.within(() => attempt(() => run(tape.header.seed, tape.header.sharedSeed)));
    },
    callAsJson: async (name, given) => JSON.stringify(await driver.call(name, JSON.parse(given))),
    storage: () =>
      JSON.stringify(Object.fromEntries(Object.keys(localStorage).map((name) => [name, localStorage.getItem(name)]))),
  });
}

const lineOf = (element) => (element ? [element, ...lineOf(element.parentElement)] : []);

function takesPointer(element) {
  const values = lineOf(element).map((each) => getComputedStyle(each).pointerEvents);
  return values.find((value) => value && value !== "inherit") !== "none";
}

function isHiding(element) {
  const { display, opacity } = getComputedStyle(element);
  const isFolded = element.parentElement?.matches("details:not([open])") && element.localName !== "summary";
  return display === "none" || opacity === "0" || isFolded || element.matches("[hidden], dialog:not([open]), template");
}

const isOutOfFlow = (element) => /absolute|fixed/.test(getComputedStyle(element).position);

// Text for screen readers alone is kept in a box of one pixel.
function isSqueezed(element) {
  const { width, height } = getComputedStyle(element);
  if ([width, height].some((length) => /^[01](px)?$/.test(length))) return true;
  const hasOwnWidth = width || isOutOfFlow(element) || element.matches(NEEDS_NO_TEXT);
  return !hasOwnWidth && Boolean(element.parentElement) && isSqueezed(element.parentElement);
}

/** An element with nothing in it has no size, unless its style gives it one. */
function hasSize(element) {
  const style = getComputedStyle(element);
  const lengths = [style.height, style.minHeight, style.paddingTop, style.paddingBottom, style.aspectRatio];
  const isStretched = isOutOfFlow(element) && Boolean(style.inset || (style.top && style.bottom));
  const isSized = isStretched || lengths.some((length) => length && !/^(0(px)?|auto)$/.test(length));
  const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const fills = (child) => !isHiding(child) && !isOutOfFlow(child) && hasSize(child);
  return hasText || isSized || element.matches(NEEDS_NO_TEXT) || [...element.children].some(fills);
}

function isShown(element) {
  const isHidden = lineOf(element).some(isHiding) || /hidden|collapse/.test(getComputedStyle(element).visibility);
  return !isHidden && !isSqueezed(element) && hasSize(element);
}
