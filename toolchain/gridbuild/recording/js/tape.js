// The recording that is being made. docs/recordings.md has the format.

import { checksum, hashOf, mix } from "./checksum.js";

// Characters. It is less than what file.py reads, so every recording that is made can be opened.
const LONGEST = 60_000_000;

export class Tape {
  // How many entries are under way. What happens within one follows from it, and is not recorded.
  depth = 0;
  checksums = [];
  crash = null;
  // Called with each entry, before it runs.
  onBegin = null;
  #entries = [];
  #length = 0;
  #event = null;
  #fields = {};
  #readings = new Map();
  #counts = new Map();
  #ticks = 0;
  #labels = new Map();
  #counter = 0;

  constructor(header) {
    this.header = header;
    this.asked = [];
    this.reseed("start");
  }

  /** Whether an event that comes now has been caused by an entry. */
  get isNested() {
    // Chromium leaves the phase of the window's own events as it was.
    return this.depth > 0 || Boolean(this.#event?.eventPhase && this.#event.target?.nodeType);
  }

  /** Nothing is added after a crash, or to a recording that is full. */
  get isOpen() {
    return this.crash === null && this.#length < LONGEST;
  }

  /** Begins an entry, which lasts until the next one. */
  begin(entry, event = null) {
    this.onBegin?.(entry);
    this.#log(entry);
    this.#event = event;
    this.#counts.clear();
    if (typeof entry === "number" || entry[0] === "call") {
      this.#ticks++;
      this.#labels.clear();
    }
    this.reseed(typeof entry === "number" ? "frame" : `${entry[0]} ${entry[1]}`);
  }

  /** An event's entry has only the fields that differ from those before. */
  beginEvent(type, data, event) {
    const changes = Object.entries(data).filter(([name, value]) => this.#fields[name] !== value);
    Object.assign(this.#fields, data);
    this.begin(["event", type, Object.fromEntries(changes)], event);
  }

  within(action) {
    this.depth++;
    try {
      return action();
    } finally {
      this.depth--;
    }
  }

  /** How often `key` has been read in this entry. */
  count(key) {
    const count = this.#counts.get(key) ?? 0;
    this.#counts.set(key, count + 1);
    return count;
  }

  noteReading(key, count, data) {
    const text = typeof data === "object" ? JSON.stringify(data) : data;
    if (this.#readings.get(key) !== text) this.#log(["reading", key, count, data]);
    this.#readings.set(key, text);
  }

  noteStep(sum) {
    if (this.isOpen) this.checksums.push(sum);
    this.#length += 6;
  }

  /** What stands for `Math.random`. */
  random() {
    let bits = (this.#counter = (this.#counter + 0x9e3779b9) | 0);
    for (let round = 0; round < 2; round++) bits = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  text(game) {
    const { header, asked, checksums, crash } = this;
    const last = this.isOpen ? checksum(game) : null;
    const rest = { format: "gridbuild recording", version: 1, ...header, asked, crash, checksums, last };
    return `${JSON.stringify(rest).slice(0, -1)},"entries":[\n${this.#entries.join(",\n")}\n]}\n`;
  }

  #log(entry) {
    if (!this.isOpen) return;
    const text = typeof entry === "number" ? entry : JSON.stringify(entry);
    this.#entries.push(text);
    this.#length += (text.length ?? 4) + 2;
  }

  // three.js draws an id for each object, and its loaders do so whenever a file arrives. So each entry starts anew,
  // from what is the same in every run.
  reseed(label) {
    const count = this.#labels.get(label) ?? 0;
    this.#labels.set(label, count + 1);
    this.#counter = [this.#ticks, hashOf(label), count].reduce(mix, hashOf(`${this.header.seed}`));
  }
}
