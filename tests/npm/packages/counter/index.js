export const Mode = { Up: "up", Down: "down" };

export default class Counter {
  constructor({ start = 0, from = "nowhere" } = {}) {
    Object.assign(this, { value: start, from, list: [start], unset: undefined });
  }
  each(visit) {
    this.list.forEach((item, at) => visit(item, at, this));
  }
  on(kind, listener) {
    return kind === "tick" ? listener(this.value) : listener("stopped");
  }
  volume(level) {
    return level === undefined ? 1 : this;
  }
}

export const tools = { Counter, twice: (number) => 2 * number };
export const keep = (thing) => thing;
export const make = (Kind) => new Kind();
