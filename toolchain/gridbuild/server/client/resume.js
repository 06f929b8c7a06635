// Reloads the page without losing the moment: the recording is carried across, and played again unseen.

import { describeEvent, rebuildEvent } from "../../recording/js/events.js";
import { Replay } from "../../recording/js/replay.js";
import { gameId } from "../../recording/js/saves.js";
import { element } from "./elements.js";
import { hideNotice, showNotice } from "./notice.js";
import { beQuiet } from "./quiet.js";
import { borrowStorage, readStorage } from "./saves.js";

// A window's name outlasts a reload, can be read before the game starts, and unlike sessionStorage holds megabytes.
const MARK = "gridbuild moment ";
const SLICE_MS = 100;
const PATIENCE_MS = 1000;
// Events that say how things now stand. The last of each that a replay has shut out is made up for at its end.
const STATES = "keydown keyup pointerup mouseup blur focus resize visibilitychange".split(" ");

// The moment to return to. It is kept until it has been reached, so that an edit which crashes does not lose it.
let moment = takeMoment();
let storageAtStart = moment ? moment.storage : readStorage();
const missed = new Map();
// Before the recorder's listeners, which stop the events.
for (const type of STATES) addEventListener(type, noteMissed, { capture: true });

function takeMoment() {
  if (!window.name.startsWith(MARK)) return null;
  const found = JSON.parse(window.name.slice(MARK.length));
  window.name = found.name;
  return found.address === location.pathname ? found : null;
}

function noteMissed(event) {
  const data = moment && event.isTrusted && describeEvent(event);
  if (!data) return;
  const subject = data.code ?? `${event.type} ${data.target} ${data.button}`;
  missed.delete(subject);
  missed.set(subject, [event.type, data]);
}

export const isResuming = () => moment !== null;

/** `reason` is shown once the game is back. */
export function reloadAndReplay(recorder, reason) {
  const recording = moment?.recording ?? recorder.text();
  const { pathname: address } = location;
  const carried = { address, recording, reason, storage: storageAtStart, name: window.name };
  if (recording) window.name = MARK + JSON.stringify(carried);
  location.reload();
}

/** The replay that the game's script is to start with, if a moment was carried here. `onEnd` is called in any case. */
export function resume(recorder, onEnd) {
  const recording = moment && JSON.parse(moment.recording);
  if (recording?.game !== gameId()) {
    [moment, storageAtStart] = [null, readStorage()];
    return null;
  }
  const replay = new Resumption(recorder, recording);
  // Once the game's script has run.
  recorder.browser.setTimeout(() => replay.run().finally(onEnd));
  return replay;
}

class Resumption extends Replay {
  #recorder;
  #endQuiet;
  #keepSaves;
  #driftedAt = null;

  constructor(recorder, recording) {
    super(recorder, recording);
    this.#recorder = recorder;
    this.#endQuiet = beQuiet(() => recorder.driver.game?.stats().frames ?? 0);
    this.#keepSaves = storageAtStart && borrowStorage(storageAtStart);
    recorder.driver.ownsStorage = true;
  }

  get #time() {
    return this.#recorder.driver.game?.stats().time ?? 0;
  }

  step(sum) {
    super.step(sum);
    if (this.drift) this.#driftedAt ??= this.#time;
  }

  async run() {
    const { driver, browser } = this.#recorder;
    const bar = element("progress", { max: 1, value: 0 });
    const offerSkip = () => {
      const buttons = { "Skip, and start afresh": () => location.reload() };
      showNotice("Replaying", { buttons }).firstChild.after(bar);
    };
    const timer = browser.setTimeout(offerSkip, PATIENCE_MS);
    while ((await this.play({ patience: SLICE_MS, mayDraw: true })) === "playing") bar.value = this.progress;
    browser.clearTimeout(timer);
    hideNotice();
    if (driver.error) return this.#endQuiet();
    const { reason } = moment;
    moment = null;
    this.goLive();
    this.#endQuiet();
    this.#keepSaves?.();
    this.#catchUp();
    const seconds = (time) => `${time.toFixed(1)} s`;
    const outcome = this.drift ? `differently from ${seconds(this.#driftedAt ?? this.#time)} on` : "the same";
    const text = `Reloaded and replayed to ${seconds(this.#time)}: it came out ${outcome}.`;
    const buttons = { "Start afresh (F4)": () => location.reload() };
    showNotice(`${text}\n${reason}`.trim(), { seconds: this.drift ? 8 : 4, buttons });
  }

  #catchUp() {
    const recorder = this.#recorder;
    // No lock outlasts a reload.
    if (this.recording.entries.some((entry) => entry[1] === "pointerlockchange"))
      missed.set("lock", ["pointerlockchange", { target: "document", bubbles: true, state: null }]);
    for (const [type, data] of missed.values()) {
      const [event, target] = rebuildEvent(type, data);
      recorder.tape.beginEvent(type, data, event);
      target?.dispatchEvent(event);
    }
    for (const { name, missed: sizes } of recorder.inlets.values())
      if (sizes && name.startsWith("resize")) recorder.letIn(name, sizes);
  }
}
