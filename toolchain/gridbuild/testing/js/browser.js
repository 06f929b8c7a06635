// The test driver in a browser: what it learns from layout and from pixels.

import { installDriver } from "./driver.js";
import { hudElements } from "./hud.js";
import { describe, finishAnimations, isShown, layoutFaults } from "./layout.js";
import { hasTraffic, watchDecoding, watchDownloads } from "./traffic.js";

export function install(seed) {
  watchDownloads();
  watchDecoding();
  installDriver(seed, {
    isLoading: () => hasTraffic() || isHudLoading(),
    locateNamed: centerOfNamed,
    functions: { buttons, canvasState, isVisible, layoutFaults, stayOnPage },
  });
}

function isVisible(name) {
  finishAnimations();
  return hudElements(name).some(isShown);
}

async function canvasState() {
  const { game } = globalThis.__gridbuild__;
  const canvas = game?.canvas ?? document.querySelector("canvas");
  if (!canvas) return "missing";
  // WebGL keeps its picture only until the task that drew it ends.
  if (game) game.draw();
  else await new Promise(requestAnimationFrame);
  if (!isShown(canvas)) return "hidden";
  return isOneColor(canvas) ? "blank" : "drawn";
}

/** An image or a font moves the HUD's panels when it arrives, and is a fault if it does not. */
function isHudLoading() {
  // A font is asked for only once some text is laid out in it.
  document.documentElement.getBoundingClientRect();
  const isAwaited = (image) => !image.complete && image.loading !== "lazy";
  return document.fonts.status === "loading" || [...document.images].some(isAwaited);
}

/** Random play must not follow a link or reload the page. */
function stayOnPage() {
  addEventListener("click", (event) => event.target.closest?.("a[href]") && event.preventDefault(), { capture: true });
  navigation.addEventListener("navigate", (event) => event.destination.sameDocument || event.preventDefault());
}

function centerOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function isReachable(element) {
  return isShown(element) && element.contains(document.elementFromPoint(...centerOf(element)));
}

function centerOfNamed(name) {
  finishAnimations();
  const elements = hudElements(name);
  const reachable = elements.find(isReachable);
  if (reachable) return centerOf(reachable);
  const shown = elements.find(isShown);
  if (!shown) throw new Error(`'${name}' is not visible`);
  const cover = document.elementFromPoint(...centerOf(shown));
  throw new Error(`'${name}' cannot be reached: ${cover ? `${describe(cover)} gets the pointer` : "it is off screen"}`);
}

/** The centers of the buttons that a player could press now. */
function buttons() {
  finishAnimations();
  return [...document.querySelectorAll("button, [data-action]")].filter(isReachable).map(centerOf);
}

function isOneColor(canvas) {
  if (!canvas.width || !canvas.height) return true;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  // Dithering moves a channel by a step or two.
  return data.every((channel, index) => Math.abs(channel - data[index % 4]) <= 2);
}
