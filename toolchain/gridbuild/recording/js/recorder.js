// Stands between a game and the browser. Whatever enters the game becomes an entry of the tape: an event, a frame, a
// timer, a driver's call, or a file that has arrived. During a replay the browser is shut out, and replay.js makes them.

import { checksum } from "./checksum.js";
import { ALWAYS, IF_HEARD, describeEvent } from "./events.js";
import { pathOf, targetAt } from "./paths.js";
import { holderOf, interceptReadings } from "./readings.js";
import { gameId, readSaves, restoreSaves } from "./saves.js";
import { Tape } from "./tape.js";

export const CALLS = ["advance", "draw", "press", "release", "project"];

// The browser's own, for whoever must not be recorded or held.
export const browser = Object.fromEntries(
  ["setTimeout", "setInterval", "clearTimeout", "requestAnimationFrame"].map((name) => [
    name,
    globalThis[name].bind(globalThis),
  ]),
);
browser.now = performance.now.bind(performance);

export class Recorder {
  browser = browser;
  tape = null;
  // The replay that is under way, if any.
  replay = null;
  // Callbacks that wait for a frame, timers, and the ways in from outside.
  frames = new Map();
  timers = new Map();
  inlets = new Map();
  holdsFrames = false;
  // In hundredths of a millisecond: by the game's frames, and by the browser's, unless the last is not to count.
  #frameTime = 0;
  #lastFrame = 0;
  #isFrameAsked = false;
  #lastId = 1e9;
  #heard = new Set(ALWAYS);
  #uses = new Map();
  #clockShift = 0;
  #isReading = false;

  /** `startReplay(recorder)` may return a replay, when the game's script begins. */
  constructor(driver, startReplay = () => null) {
    this.driver = Object.assign(driver, { now: browser.now, recorder: this });
    driver.outside = (name, handler, isAwaited) => this.#inlet(name, handler, isAwaited);
    driver.onStep = () => this.#step();
    driver.onReady = () => this.#interceptCalls();
    interceptReadings(driver, (key, live) => this.#read(key, live));
    this.#interceptEvents();
    this.#interceptTimers();
    this.#interceptObservers();
    addEventListener("gridbuild-start", () => this.#start(startReplay(this)), { once: true });
  }

  /** The recording so far, as JSON, or null if the game's script has not begun. */
  text() {
    return this.tape?.text(this.driver.game) ?? null;
  }

  noteCrash(summary) {
    if (this.tape) this.tape.crash ??= summary.slice(0, 1000);
  }

  /** Runs an action as an entry, unless it is part of one. */
  enter(entry, action) {
    if (!this.tape) return action();
    if (!this.tape.depth) this.tape.begin(entry);
    return this.tape.within(action);
  }

  /** `hundredths` of a millisecond have passed since the last frame. */
  frame(hundredths) {
    this.#frameTime += hundredths;
    this.enter(hundredths, () => {
      for (const id of [...this.frames.keys()]) {
        const show = this.frames.get(id);
        if (this.frames.delete(id)) guarded(() => show(this.#frameTime / 100));
      }
    });
  }

  fire(id) {
    const timer = this.timers.get(id);
    if (!timer.repeats) this.timers.delete(id);
    this.enter(["timer", timer.delay], () => guarded(timer.action));
  }

  /** The browser is let in again. Its clock goes on from where the recording's stood. */
  endReplay(milliseconds) {
    this.replay = null;
    this.#clockShift = milliseconds - browser.now();
    for (const [id, timer] of this.timers) this.#arm(id, timer);
    for (const inlet of this.inlets.values()) if (inlet.arrived) this.letIn(inlet.name, inlet.arrived);
    this.resumeFrames();
  }

  /** Unless they are held, frames go on as if no time had passed since the last. */
  resumeFrames() {
    this.#lastFrame = null;
    this.#askForFrame();
  }

  letIn(name, values) {
    const inlet = this.inlets.get(name);
    if (inlet) Object.assign(inlet, { arrived: null, isDone: inlet.isAwaited });
    this.enter(["outside", name, ...values], () => inlet?.handler(...values));
  }

  #start(replay) {
    const { driver } = this;
    this.replay = replay;
    if (replay) {
      const { seed, sharedSeed, manual, saves } = replay.recording;
      Object.assign(driver, { seed, sharedSeed, manual });
      restoreSaves(saves, driver.ownsStorage);
    }
    if (driver.seed == null) [driver.seed, driver.sharedSeed] = crypto.getRandomValues(new Uint32Array(2));
    const { seed, sharedSeed = seed, manual = false } = driver;
    const screen = replay?.recording.screen ?? {
      width: innerWidth,
      height: innerHeight,
      touch: navigator.maxTouchPoints > 0,
    };
    this.tape = new Tape({
      game: gameId(),
      seed,
      sharedSeed,
      manual,
      screen,
      query: location.search,
      saves: readSaves(),
    });
    Math.random = () => this.tape.random();
  }

  #read(key, live) {
    if (!this.tape || this.#isReading) return live();
    this.#isReading = true;
    const count = this.tape.count(key);
    let data = this.replay?.reading(key, count);
    try {
      if (data === undefined) data = key === "now performance" ? live() + this.#clockShift : live();
    } catch (error) {
      data = { error: [error.name, error.message] };
    }
    this.#isReading = false;
    if (data !== undefined) this.tape.noteReading(key, count, data);
    if (data?.error) throw Object.assign(new Error(data.error[1]), { name: data.error[0] });
    return data;
  }

  #step() {
    if (!this.tape) return;
    const sum = checksum(this.driver.game);
    this.tape.noteStep(sum);
    this.replay?.step(sum);
  }

  #inlet(kind, handler, isAwaited) {
    const use = this.#uses.get(kind) ?? 0;
    const name = use ? `${kind} #${use + 1}` : kind;
    const inlet = { name, handler, isAwaited, arrived: null };
    this.#uses.set(kind, use + 1);
    this.inlets.set(name, inlet);
    if (isAwaited) this.tape?.asked.push(name);
    return (...values) => {
      if (!this.replay || this.tape.depth) this.letIn(name, values);
      else inlet[isAwaited ? "arrived" : "missed"] = values;
    };
  }

  #interceptCalls() {
    const { game } = this.driver;
    for (const name of CALLS) {
      const call = game[name].bind(game);
      game[name] = (...given) => this.enter(["call", name, ...given], () => call(...given));
    }
  }

  #interceptEvents() {
    const hear = (event) => {
      if (this.replay?.isItsOwn(event) || !this.tape || event.isTrusted === false || this.tape.isNested) return;
      const data = this.#heard.has(event.type) ? describeEvent(event) : null;
      if (data && !this.replay) this.tape.beginEvent(event.type, data, event);
      // The dev server's panels go on working.
      if (!this.replay || !pathOf(event.target)) return;
      event.stopImmediatePropagation();
      if (event.type === "click") event.preventDefault();
    };
    for (const type of [...ALWAYS, ...IF_HEARD])
      addEventListener(type, hear, { capture: true, passive: type !== "click" });
    const heard = this.#heard;
    for (const owner of new Set([document, globalThis].map((each) => holderOf(each, "addEventListener")))) {
      const listen = owner.addEventListener;
      owner.addEventListener = function (type, ...rest) {
        heard.add(type);
        return listen.call(this ?? globalThis, type, ...rest);
      };
    }
  }

  #interceptTimers() {
    const starter =
      (repeats) =>
      (handler, delay, ...given) => {
        const id = ++this.#lastId;
        const timer = { action: () => handler(...given), delay: Math.max(0, Math.trunc(delay) || 0), repeats };
        this.timers.set(id, timer);
        if (!this.replay) this.#arm(id, timer);
        return id;
      };
    const clear = (id) => {
      browser.clearTimeout(this.timers.get(id)?.real ?? id);
      this.timers.delete(id);
    };
    Object.assign(globalThis, {
      setTimeout: starter(false),
      setInterval: starter(true),
      clearTimeout: clear,
      clearInterval: clear,
      requestAnimationFrame: (show) => {
        this.frames.set(++this.#lastId, show);
        this.#askForFrame();
        return this.#lastId;
      },
      cancelAnimationFrame: (id) => void this.frames.delete(id),
    });
  }

  #arm(id, timer) {
    timer.real ??= (timer.repeats ? browser.setInterval : browser.setTimeout)(() => this.fire(id), timer.delay);
  }

  #askForFrame() {
    if (this.#isFrameAsked || this.replay || this.holdsFrames || !this.frames.size) return;
    this.#isFrameAsked = true;
    browser.requestAnimationFrame((time) => {
      this.#isFrameAsked = false;
      if (this.replay || this.holdsFrames) return;
      const last = this.#lastFrame;
      this.#lastFrame = Math.round(100 * time);
      this.frame(last === null ? 0 : Math.max(0, this.#lastFrame - last));
    });
  }

  #interceptObservers() {
    const recorder = this;
    const save = ({ target, contentRect: { width, height } }) => [pathOf(target), width, height];
    const load = ([path, width, height]) => ({
      target: path && targetAt(path),
      contentRect: new DOMRect(0, 0, width, height),
    });
    globalThis.ResizeObserver = class ResizeObserver extends globalThis.ResizeObserver {
      constructor(handler) {
        const send = recorder.#inlet("resize", (...sizes) => handler(sizes.map(load), this), false);
        super((entries) => send(...entries.map(save)));
      }
    };
  }
}

/** The browser reports an error in one callback, and goes on with the next. */
function guarded(action) {
  try {
    action();
  } catch (error) {
    reportError(error);
  }
}
