// Runs in the page before the game's bundle. The engine finds `__gridbuild__` and hands it the game; tab.py reaches
// the functions here through `__gridbuild__.call`.

import { errorChain } from "../support/error_chain.mjs";
import { describe, finishAnimations, isShown, layoutFaults } from "./layout.js";

export function installDriver(seed) {
  Error.stackTraceLimit = 200;
  seedMathRandom(seed);
  let loading = 0;
  let hasLoaded = false;
  let hasFailed = false;
  let wake = () => {};
  let report = { error: null, refused: [] };

  function onError(error) {
    if (hasFailed) return;
    hasFailed = true;
    report.error = errorChain(error);
    wake();
  }

  addEventListener("error", (event) => event.error != null && onError(event.error));
  // The engine, which listens after this, cancels the event for a request that the browser has merely refused.
  addEventListener("unhandledrejection", (event) => setTimeout(() => event.defaultPrevented || onError(event.reason)));
  addEventListener("securitypolicyviolation", (event) => {
    report.refused.push([event.blockedURI, event.effectiveDirective]);
  });

  // The seconds of all finished advances, and how far the one under way has got.
  let passed = 0;
  let passing = () => 0;

  function advance(seconds) {
    const start = driver.game?.stats().time;
    passing = () => Math.min(driver.game.stats().time - start, seconds);
    driver.game?.advance(seconds);
    passing = () => 0;
    passed += seconds;
  }

  const driver = {
    seed,
    manual: true,
    onError,
    get clock() {
      return passed + passing();
    },
    get loading() {
      return loading;
    },
    set loading(count) {
      loading = count;
      hasLoaded = true;
      wake();
    },
  };

  function game() {
    if (!driver.game) throw new Error("the game has not called Stage.run()");
    return driver.game;
  }

  /** Wait for the assets, and show what they changed exactly once, however early or late they came. */
  async function settle() {
    while (hasLoaded && !hasFailed) {
      while (loading && !hasFailed) await new Promise((resolve) => (wake = resolve));
      hasLoaded = false;
      driver.game?.advance(0);
      await nextTask();
    }
    while (isHudLoading() && !hasFailed) await nextTask();
  }

  driver.call = async (name, args) => {
    const outcome = {};
    await settle();
    try {
      outcome.value = await functions[name](...args);
    } catch (error) {
      outcome.mistake = error.message;
    }
    // Promises that the game began, and the page's reports on them, come in tasks of their own.
    await nextTask();
    await settle();
    const seen = report;
    report = { error: null, refused: [] };
    return { ...outcome, ...seen, actions: driver.game?.actions ?? {} };
  };

  const functions = {
    advance,
    layoutFaults,
    press: (name) => game().press(name),
    release: (name) => game().release(name),
    read: (name) => game().read(name),
    stats: () => driver.game?.stats() ?? null,
    draw: () => driver.game?.draw(),
    timeMoves() {
      const before = game().stats().time;
      game().advance(0.05);
      return game().stats().time > before;
    },
    text: (name) => textOf(hudElement(name)),
    rows: rowsOf,
    isVisible(name) {
      finishAnimations();
      return hudElements(name).some(isShown);
    },
    locate: (target) => (typeof target === "string" ? centerOfNamed(target) : worldToPage(game(), target)),
    buttons,
    stayOnPage,
    async canvasState() {
      const canvas = driver.game?.canvas ?? document.querySelector("canvas");
      if (!canvas) return "missing";
      // WebGL keeps its picture only until the task that drew it ends.
      if (driver.game) driver.game.draw();
      else await new Promise(requestAnimationFrame);
      if (!isShown(canvas)) return "hidden";
      return isOneColor(canvas) ? "blank" : "drawn";
    },
  };
  globalThis.__gridbuild__ = driver;
}

function nextTask() {
  return new Promise((resolve) => setTimeout(resolve));
}

/** An image or a font moves the HUD's panels when it arrives, and is a fault if it does not. */
function isHudLoading() {
  // A font is asked for only once some text is laid out in it.
  document.documentElement.getBoundingClientRect();
  const isAwaited = (image) => !image.complete && image.loading !== "lazy";
  return document.fonts.status === "loading" || [...document.images].some(isAwaited);
}

/** three.js and a game's own JavaScript draw from Math.random, and a seed must repeat those too. */
function seedMathRandom(seed) {
  let counter = seed | 0;
  Math.random = () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = counter;
    for (let round = 0; round < 2; round++) bits = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Random play must not follow a link or reload the page. */
function stayOnPage() {
  addEventListener("click", (event) => event.target.closest?.("a[href]") && event.preventDefault(), { capture: true });
  navigation.addEventListener("navigate", (event) => event.destination.sameDocument || event.preventDefault());
}

function textOf(element) {
  return element.textContent.replace(/\s+/g, " ").trim();
}

/** The elements that go by a name: as their `data-hud`, their `data-action`, or else the text on a button. */
function hudElements(name) {
  const all = [...document.querySelectorAll("[data-hud], [data-action]")];
  const named = all.filter((element) => element.dataset.hud === name);
  const found = [...named, ...all.filter((element) => element.dataset.action === name)];
  if (found.length) return found;
  const buttons = [...document.querySelectorAll("button")];
  const labelled = buttons.filter((button) => textOf(button) === name);
  if (labelled.length) return labelled;
  const names = all.flatMap(({ dataset }) => [dataset.hud, dataset.action]);
  const known = new Set([...names, ...buttons.map(textOf)].filter(Boolean));
  throw new Error(`the HUD has no element named '${name}'; it has: ${[...known].join(", ") || "none"}`);
}

/** What a `HudRows` shows, in the form that its `show` takes. */
function rowsOf(name) {
  const template = hudElement(name).querySelector("template");
  if (!template) throw new Error(`'${name}' has no <template>, and so no rows`);
  const fieldsOf = (row) => [row, ...row.querySelectorAll("[data-field]")].filter((field) => field.dataset.field);
  const entry = (field) => [field.dataset.field, field.matches("img") ? field.getAttribute("src") : textOf(field)];
  const rows = [...template.parentElement.children].map(fieldsOf).filter((fields) => fields.length);
  return rows.map((fields) => Object.fromEntries(fields.map(entry)));
}

function hudElement(name) {
  return hudElements(name)[0];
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

function worldToPage(game, point) {
  const { x, y, onScreen } = game.project(...point);
  if (!onScreen) throw new Error(`the point (${point.join(", ")}) is not on screen`);
  return [x, y];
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
