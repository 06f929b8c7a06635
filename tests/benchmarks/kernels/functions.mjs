const NUMBERS = Array.from({ length: 16 }, (_, at) => (at * 37) % 101);
const PAIRS = NUMBERS.map((number, at) => [at, number]);
let calls = 0;

const counted = (fn) => (...args) => (calls++, fn(...args));
const damage = (power, armour = 2) => Math.max(1, power - armour);
const countedDamage = counted(damage);

export function decorated(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += countedDamage(turn & 15, 3);
  return total;
}

function largest(...values) {
  let best = 0;
  for (const value of values) best = Math.max(best, value);
  return best;
}

export function star_arguments(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += largest(turn & 7, 3, turn & 9);
  return total;
}

const option = (options) => (options.power ?? 0) + (options.range ?? 1);

export function keyword_arguments(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += option({ power: turn & 7, cost: 2 });
  return total;
}

export function partials(rounds) {
  const strong = damage.bind(null, 20), armoured = (power) => damage(power, 5);
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += strong(turn & 15) + armoured(turn & 15);
  return total;
}

export function mapping(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    total += NUMBERS.filter((item) => item > 20).map((item) => item * 2).reduce((a, b) => a + b, 0);
    total += NUMBERS.map(Math.abs)[3];
  }
  return total;
}

export function folding(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    total += NUMBERS.reduce((a, b) => (a * 3 + b) % 1009, 1) + NUMBERS.reduce((a, b) => a + b);
  }
  return total;
}

export function getters(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += PAIRS.reduce((a, b) => (b[1] > a[1] ? b : a))[0];
  return total;
}

const distances = new Map(), costs = new Map();

function distance(x, y) {
  let found = distances.get(x * 1024 + y);
  if (found === undefined) distances.set(x * 1024 + y, (found = x * x + y * y));
  return found;
}

function cost(level) {
  const found = costs.get(level) ?? level * level;
  costs.delete(level);
  if (costs.set(level, found).size > 128) costs.delete(costs.keys().next().value);
  return found;
}

export function caches(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += distance(turn & 15, turn % 7) + cost(turn & 31);
  return total;
}

export function closures(rounds) {
  let total = 0;
  const adder = (step) => (amount) => void (total += amount + step);
  const handlers = { a: adder(1), b: adder(2) };
  for (let turn = 0; turn < rounds; turn++) handlers[turn & 1 ? "a" : "b"](turn & 7);
  return total;
}

function* around(x) {
  yield x - 1;
  yield x + 1;
}

function* further(x) {
  for (const near of around(x)) yield* around(near);
}

export function generators(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) for (const x of further(turn & 7)) total += x;
  return total;
}

function* totals() {
  for (let total = 0; ; ) total += yield total;
}

export function sending(rounds) {
  const running = totals();
  running.next();
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += running.next(turn & 3).value & 1;
  return total;
}

function* tick() {
  yield;
}

function* walk(steps) {
  for (let step = 0; step < steps; step++) yield* tick();
  return steps;
}

function* patrol(walked) {
  for (;;) walked[0] += yield* walk(3);
}

export function awaiting(rounds) {
  const walked = [0], running = patrol(walked);
  for (let turn = 0; turn < rounds; turn++) running.next();
  return walked[0];
}

function* raised(level) {
  level[0]++;
  try {
    yield;
  } finally {
    level[0]--;
  }
}

export function contexts(rounds) {
  const level = [0];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) for (const _ of raised(level)) total += level[0];
  return total;
}

export function exceptions(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    try {
      if ((turn & 7) === 0) throw new Error("blocked");
      total += 1;
    } catch {
      total += 2;
    }
  }
  return total;
}

function at(items, index) {
  if (index >= items.length) throw new RangeError("out of range");
  return items[index];
}

export function forgiveness(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    try {
      total += at(NUMBERS, turn % 18);
    } catch {
      total += 1;
    }
  }
  return total;
}
