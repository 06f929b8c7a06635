// Plays a recording's entries into a game through its recorder, and compares the checksums.

import { checksum } from "./checksum.js";
import { ALWAYS, IF_HEARD, rebuildEvent, restoreControl } from "./events.js";
import { CALLS, browser } from "./recorder.js";

const CAUSES = `The likely causes:
- the game's code, HUD or assets have changed since it was recorded;
- a last digit differs: sin, exp, pow and the like round differently from one browser, or CPython, to another;
- the game depends on the order of a set of strings, enums or objects, which differs from run to run;
- the game waits for something that is not recorded, such as one of three.js's own loaders or a fetch.`;
const FRAME = 1 / 60;
const DRAWING = "clear drawArrays drawElements drawArraysInstanced drawElementsInstanced blitFramebuffer".split(" ");

// A timer of no length would wait 4 ms.
const channel = globalThis.setImmediate ? null : new MessageChannel();
const nextTask = () =>
  new Promise((resolve) =>
    channel ? ((channel.port1.onmessage = resolve), channel.port2.postMessage(0)) : setImmediate(resolve),
  );

export class Replay {
  // The sentence that says where the replay left the recording, once it has.
  drift = null;
  #recorder;
  #entries;
  #at = 0;
  #steps = 0;
  #fields = {};
  #event = null;
  // The latest value of each reading, and the changes that the present entry has for it by count.
  #values = new Map();
  #changes = new Map();
  #isExact = true;
  #isDrawn = true;
  #restore = [];
  // Milliseconds of the recording that have been played, and when by the browser's clock it would have begun.
  #played = 0;
  #origin = null;
  // The assets that the recorded game asked for, and how many of this game's have been looked for among them.
  #asked;
  #checked = 0;

  constructor(recorder, recording) {
    this.recording = recording;
    this.#recorder = recorder;
    this.#entries = [...recording.entries];
    this.#asked = new Set(recording.asked);
    this.#loadReadings();
    for (const name of DRAWING) this.#mute(globalThis.WebGL2RenderingContext, name, () => !this.#isDrawn);
    // The pointers of the recording are not there to be captured, and its files have been saved once.
    for (const name of ["setPointerCapture", "releasePointerCapture"]) this.#mute(Element, name, () => true);
    this.#mute(HTMLAnchorElement, "click", () => true);
  }

  get isOver() {
    return this.#at >= this.#entries.length;
  }

  /** From 0 to 1. */
  get progress() {
    return this.#at / this.#entries.length;
  }

  /** The seconds that the game's clock stands at. */
  get clock() {
    return this.#values.get("clock") ?? (this.#values.get("now performance") ?? this.#played) / 1000;
  }

  isItsOwn(event) {
    if (event === this.#event) restoreControl(event.target, this.#fields.state);
    return event === this.#event;
  }

  reading(key, count) {
    if (this.#changes.get(key)?.has(count)) this.#values.set(key, this.#changes.get(key).get(count));
    return this.#values.get(key);
  }

  step(sum) {
    const expected = this.recording.checksums[this.#steps++];
    if (expected !== undefined && expected !== sum) this.#noteDrift("at");
  }

  /** Plays until the end, a crash, `until` seconds of game time, or `patience` milliseconds of real time. */
  async play({ until = Infinity, patience = Infinity, isPaced = false, mayDraw = false } = {}) {
    const { driver } = this.#recorder;
    const started = browser.now();
    const left = () => (until === Infinity ? until : until - (driver.game?.stats().time ?? 0));
    await this.#letInNewAssets();
    while (!this.isOver && !driver.error && browser.now() - started < patience) {
      if (left() < 1e-9) return "until";
      const entry = this.#takeEntry(Math.min(left(), isPaced ? FRAME : Infinity));
      this.#isDrawn = isPaced ? await this.#keepPace(entry) : mayDraw;
      await this.#perform(entry);
      if (isPaced && this.#isDrawn && entry[1] === "advance") driver.game?.draw();
      this.#isDrawn = true;
      await nextTask();
      await this.#letInNewAssets();
    }
    if (!this.isOver && !driver.error) return "playing";
    const { checksums, last } = this.recording;
    const isSame = this.#steps >= checksums.length && (last === null || last === checksum(driver.game));
    if (!isSame && !driver.error) this.#noteDrift("by");
    return "over";
  }

  /** Hands the game to a test, which goes on from here. */
  handOver() {
    this.#recorder.holdsFrames = !this.recording.manual;
    if (!this.#recorder.driver.manual) this.#goManual();
    this.goLive();
  }

  /** Lets the browser in again. */
  goLive() {
    this.#restore.forEach((restore) => restore());
    this.#recorder.endReplay(Math.max(this.#played, this.#values.get("now performance") ?? 0));
  }

  #goManual() {
    this.#recorder.enter(["manual"], () => (this.#recorder.driver.manual = true));
  }

  #mute(owner, name, isMuted) {
    const original = owner?.prototype[name];
    if (!original) return;
    owner.prototype[name] = function (...given) {
      if (!isMuted()) original.apply(this, given);
    };
    this.#restore.push(() => (owner.prototype[name] = original));
  }

  #noteDrift(preposition) {
    if (!this.#isExact) return;
    this.drift ??= `it left the recording ${preposition} step ${this.#steps}. ${CAUSES}`;
  }

  /** An `advance` that is longer than `most` seconds is played in parts, between which the game draws more often. */
  #takeEntry(most) {
    const entry = this.#entries[this.#at];
    if (entry[1] === "advance" && entry[0] === "call" && entry[2] > most + 1e-9) {
      this.#isExact = false;
      this.#entries[this.#at] = ["call", "advance", entry[2] - most];
      return ["call", "advance", most];
    }
    this.#at++;
    this.#loadReadings();
    return entry;
  }

  #loadReadings() {
    for (const [key, changes] of this.#changes) this.#values.set(key, [...changes.values()].at(-1));
    this.#changes.clear();
    for (; this.#entries[this.#at]?.[0] === "reading"; this.#at++) {
      const [, key, count, value] = this.#entries[this.#at];
      this.#changes.set(key, (this.#changes.get(key) ?? new Map()).set(count, value));
    }
  }

  /** Waits until the entry is due. Says whether there is time to draw it. */
  async #keepPace(entry) {
    const length = typeof entry === "number" ? entry / 100 : entry[1] === "advance" ? 1000 * entry[2] : 0;
    // The first frame, and one after the tab was hidden, come after a long pause.
    const due = (this.#origin = (this.#origin ?? browser.now()) + Math.min(length, 250));
    if (length && browser.now() > due + 50 && this.#entries.length - this.#at > 10) return false;
    if (length)
      do await new Promise(browser.requestAnimationFrame);
      while (browser.now() < due - 8);
    return true;
  }

  async #perform(entry) {
    const recorder = this.#recorder;
    if (typeof entry === "number") {
      this.#played += entry / 100;
      return recorder.frame(entry);
    }
    const [kind, name, ...values] = entry;
    if (kind === "event") return this.#dispatch(name, values[0]);
    if (kind === "manual") return this.#goManual();
    if (kind === "outside") return recorder.letIn(name, await this.#arrival(name, values));
    const timer = kind === "timer" && [...recorder.timers].find(([, { delay }]) => delay === name);
    if (timer) return recorder.fire(timer[0]);
    const call = kind === "call" && CALLS.includes(name) && recorder.driver.game?.[name];
    // An action may have been renamed since.
    const isKnown =
      !["press", "release"].includes(name) || Object.hasOwn(recorder.driver.game?.actions ?? {}, values[0]);
    return call && isKnown ? call(...values) : recorder.enter(entry, () => {});
  }

  #dispatch(type, changes) {
    if (!ALWAYS.includes(type) && !IF_HEARD.includes(type)) return;
    this.#fields = { ...this.#fields, ...changes };
    const [event, target] = rebuildEvent(type, this.#fields);
    this.#event = event;
    this.#recorder.tape.beginEvent(type, this.#fields, event);
    target?.dispatchEvent(event);
  }

  /** An asset that loaded has to have loaded here too. One that failed fails again, whatever comes now. */
  async #arrival(name, recorded) {
    const { inlets, timers, driver } = this.#recorder;
    const inlet = inlets.get(name);
    if (!inlet?.isAwaited || inlet.isDone || recorded[0] != null) return recorded;
    while (!inlet.arrived && !driver.error) {
      await new Promise((resolve) => browser.setTimeout(resolve));
      // A loader may be waiting for a timer of its own.
      for (const [id, { delay, repeats }] of [...timers])
        if (!delay && !repeats && timers.has(id)) this.#recorder.fire(id);
    }
    return inlet.arrived ?? recorded;
  }

  /** What the game has come to load since the recording was made arrives at once. */
  async #letInNewAssets() {
    const { inlets, tape } = this.#recorder;
    for (; this.#checked < tape.asked.length; this.#checked++) {
      const name = tape.asked[this.#checked];
      if (!this.#asked.has(name) && !inlets.get(name).isDone) this.#recorder.letIn(name, await this.#arrival(name, []));
    }
  }
}
