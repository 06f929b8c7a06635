import { Vector3 } from "three";

export const SPEED = 2;
let kept = [];

export const echo = (value) => value;
export const whole = () => ({ count: 2, speed: 2, at: [1, 2], rows: [[3]] });
export const keep = (items) => void (kept = items);
export const total = () => kept.reduce((sum, each) => sum + each, 0);
export const fill = (items) => void items.push(3, 4);
export const describe = (value) => JSON.stringify(value);
export const heal = (hero, by) => hero.greet((hero.hp += by));
export const up = () => new Vector3(0, 1, 0);
export const wrong = () => "seven";
export const extremes = () => [NaN, -Infinity, -0, 2 ** 60];
export const generously = (handler) => handler(1, "extra", "more");
export const options = (first, second = "b", { mode = "calm" } = {}) => `${first} ${second} ${mode}`;

export function fail(kind) {
  if (kind === "null") return null.x;
  throw kind === "type" ? new TypeError("no good") : "a text";
}

export class Counter {
  static made = 0;
  value = 0;

  constructor() {
    Counter.made++;
    this.reset();
  }

  reset() {
    this.value = 1;
  }

  add(amount = 1) {
    this.value += this.weigh(amount);
    return this;
  }

  weigh(amount) {
    return amount;
  }
}
