// Runs in the page before the game. The engine finds `__gridbuild__` and hands it the game; a tab reaches the functions
// here through `__gridbuild__.call`. `screen` is what differs between a browser and the page under CPython.

import { Recorder, browser } from "../../recording/js/recorder.js";
import { Replay } from "../../recording/js/replay.js";
import { errorChain } from "../../support/error_chain.mjs";
import { hudElement, rowsOf, stickRadius, textOf } from "./hud.js";

export function installDriver(seed, screen) {
  Error.stackTraceLimit = 200;
  let loading = 0;
  let hasLoaded = false;
  let hasFailed = false;
  let wake = () => {};
  let report = { error: null, refused: [] };

  function onError(error) {
    if (hasFailed) return;
    hasFailed = true;
    driver.error = error;
    report.error = errorChain(error);
    recorder.noteCrash(`${report.error[0].name}: ${report.error[0].message}`);
    wake();
  }

  addEventListener(
    "error",
    (event) => event.error != null && !event.error.constructor?.$isExit && onError(event.error),
  );
  // The engine, which listens after this, cancels the event for a request that the browser has merely refused.
  addEventListener("unhandledrejection", (event) =>
    nextTask().then(() => event.defaultPrevented || onError(event.reason)),
  );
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
    ownsStorage: true,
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

  // A tab that is to replay a recording has set this.
  const recorder = new Recorder(
    driver,
    () => globalThis.__recording__ && new Replay(recorder, JSON.parse(__recording__)),
  );

  /** Says whether there is more to play. It returns now and then, or a long replay would be taken for a hang. */
  async function replay(until) {
    const playing = recorder.replay;
    if (!playing) return { status: "over", drift: null };
    const status = await playing.play({ until: until ?? Infinity, patience: 1000 });
    if (status === "over") {
      passed = playing.clock;
      playing.handOver();
      // The recording has drawn what its assets changed.
      hasLoaded = loading > 0;
    }
    return { status, drift: playing.drift };
  }

  function game() {
    if (!driver.game) throw new Error("the game has not called Stage.run()");
    return driver.game;
  }

  /** Wait for the assets, and show what they changed exactly once, however early or late they came. */
  async function settle() {
    while (hasLoaded && !hasFailed && !recorder.replay) {
      while (loading && !hasFailed) await new Promise((resolve) => (wake = resolve));
      hasLoaded = false;
      driver.game?.advance(0);
      await nextTask();
    }
    while (screen.isLoading() && !hasFailed) await nextTask();
  }

  driver.call = async (name, args) => {
    const outcome = {};
    await settle();
    try {
      outcome.value = await functions[name](...args);
    } catch (error) {
      outcome.mistake = error.message;
      outcome.needsBrowser = error.name === "BrowserOnlyError";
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
    replay,
    recording: () => recorder.text(),
    press: (name) => game().press(name),
    release: (name) => game().release(name),
    read(name) {
      // A reader may roll dice, and the last entry may be whatever the browser happened to report last.
      recorder.tape?.reseed("read");
      return game().read(name);
    },
    stats: () => driver.game?.stats() ?? null,
    draw: () => driver.game?.draw(),
    timeMoves() {
      const before = game().stats().time;
      game().advance(0.05);
      return game().stats().time > before;
    },
    texts: () => [...document.querySelectorAll("[data-hud]")].map((each) => [each.dataset.hud, textOf(each)]),
    text: (name) => textOf(hudElement(name)),
    rows: rowsOf,
    stickRadius,
    locate: (target) => (typeof target === "string" ? screen.locateNamed(target) : worldToPage(game(), target)),
    ...screen.functions,
  };
  globalThis.__gridbuild__ = driver;
}

function nextTask() {
  return new Promise((resolve) => (globalThis.setImmediate ?? browser.setTimeout)(resolve));
}

function worldToPage(game, point) {
  const { x, y, onScreen } = game.project(...point);
  if (!onScreen) throw new Error(`the point (${point.join(", ")}) is not on screen`);
  return [x, y];
}
