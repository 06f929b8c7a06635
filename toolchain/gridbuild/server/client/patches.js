// Puts changed functions and constants into the running game, or says why they need a replay.
// compiler/patching/ makes the patches, and its slots.js is the game's side.

import { browser } from "../../recording/js/recorder.js";
import { showNotice } from "./notice.js";

// When a function has run. A game settles in the first frames after its start, and after each asset of its start.
const [STARTING, SETTLING, PLAYING] = [1, 2, 4];
const SETTLING_FRAMES = 4;
const SETTLING_STEPS = 2;
const POLL_MS = 100;
const NAMES_SHOWN = 3;

export class Patcher {
  #driver;
  #replay;
  #phase = STARTING;
  #framesLeft = SETTLING_FRAMES;
  #stepsLeft = SETTLING_STEPS;
  #firstAssets = new Set();
  // The slots of closures whose code is gone. One that runs all the same is out of date.
  #retired = [];
  // The patched functions that had run before, and have not since; and the notice that says so.
  #awaited = [];
  #notice = null;
  #news = "";

  /** `replay(reason, isAskedFor)` reloads the page. */
  constructor(driver, replay) {
    this.#driver = driver;
    this.#replay = replay;
    const { outside, onStep } = driver;
    driver.outside = (name, handler, isAwaited) => {
      if (isAwaited && this.#phase !== PLAYING) this.#firstAssets.add(name);
      return outside(name, handler, isAwaited);
    };
    driver.onStep = () => {
      onStep();
      if (--this.#stepsLeft === 0) this.#enter(PLAYING);
    };
    browser.setInterval(() => this.#poll(), POLL_MS);
  }

  /** Called as each entry of the recording begins. */
  noteEntry(entry) {
    if (entry[0] === "outside" && this.#firstAssets.has(entry[1])) {
      [this.#framesLeft, this.#stepsLeft] = [SETTLING_FRAMES, SETTLING_STEPS];
      this.#enter(STARTING);
    } else {
      if (typeof entry === "number") this.#framesLeft--;
      const isSettling = this.#framesLeft >= 0 && this.#stepsLeft > 0 && entry[0] !== "event";
      this.#enter(isSettling ? SETTLING : PLAYING);
    }
  }

  /** Why the patch cannot be applied, or else nothing. After a refusal the game is fit only to be reloaded. */
  async apply(patch) {
    const { live } = this.#driver;
    if (!live) return "The game had not started.";
    const scripts = await Promise.all(
      patch.modules.map(({ script, text }) => script && (run(text, script) ?? import(script))),
    );
    live.sweep(this.#phase);
    const slotsOf = (list) =>
      patch.modules.flatMap((each) => each[list].map((facts) => Object.assign(live.slot(each.file, facts.key), facts)));
    const [changed, retired] = [[...slotsOf("changed"), ...slotsOf("readers")], slotsOf("retired")];
    const touched = [...changed, ...retired];
    for (const slot of touched) {
      if (slot.phases & STARTING || slot.phases === SETTLING) return `${slot.title} ran at start-up.`;
      if (slot.suspended) return `${slot.title} was suspended.`;
      if (slot.phases && slot.is_cached) return `${slot.title} had its results cached.`;
    }
    const refusal = live.install(patch, scripts);
    if (refusal) return refusal;
    this.#retired.push(...retired);
    this.#awaited = changed.filter((slot) => slot.phases);
    for (const slot of touched) slot.hasRunSince = false;
    this.#news = patch.names.length ? `Patched ${listed(patch.names)}.` : "The running code is the same.";
    this.#notice = showNotice(this.#news, { seconds: 2.5 });
    browser.setTimeout(() => this.#warnOfAwaited(), 4 * POLL_MS);
  }

  #enter(phase) {
    if (phase === this.#phase) return;
    this.#driver.live?.sweep(this.#phase);
    this.#phase = phase;
  }

  #poll() {
    const stale = this.#retired.find(hasRun);
    if (stale) this.#replay(`A function that ${stale.title} had made before the edit was still in use.`);
    if (!this.#awaited.length || !this.#awaited.every(hasRun)) return;
    this.#awaited = [];
    if (this.#notice.isConnected) showNotice(this.#news, { seconds: 1.5 });
  }

  #warnOfAwaited() {
    const names = [...new Set(this.#awaited.filter((slot) => !hasRun(slot)).map((slot) => slot.title))];
    if (!names.length || !this.#notice.isConnected) return;
    const text = `${this.#news}\nNot run since: ${listed(names)}. What it did before the edit stands.`;
    this.#notice = showNotice(text, { seconds: 10, buttons: { "Replay (F9)": () => this.#replay("", true) } });
  }
}

/** A patch's exports, without the wait for a request. Nothing if stacks would not name its address, as in Safari. */
function run(text, path) {
  const script = document.createElement("script");
  const address = new URL(path, location.href).href;
  const handOver = "document.currentScript.made = { default: $patch, stack: new Error().stack }; })();";
  const body = text.replace(/^export \{ \$patch as default \};$/m, () => handOver);
  script.nonce = document.getElementById("gridbuild-client").nonce;
  script.text = `(() => { "use strict"; ${body}//# sourceURL=${address}`;
  document.head.appendChild(script).remove();
  return script.made?.stack.includes(address) ? script.made : undefined;
}

const hasRun = (slot) => slot.ran || slot.hasRunSince;

function listed(names) {
  const rest = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
