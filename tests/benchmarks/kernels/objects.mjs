const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

class Thing {
  constructor(x) {
    this.x = x;
  }
  act() {
    return this.x;
  }
  on_idle() {
    return 1;
  }
  on_chase() {
    return this.x;
  }
}

class Moving extends Thing {
  move(by) {
    this.x = (this.x + by) % 100;
  }
}

class Guard extends Moving {
  act() {
    this.move(3);
    return super.act() + 1;
  }
  get doubled() {
    return this.x * 2;
  }
}

export function mixins(rounds) {
  const things = times(8, (at) => (at & 1 ? new Guard(at) : new Thing(at)));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const thing = things[turn & 7];
    total += thing.act() + (thing instanceof Moving) + (thing instanceof Guard ? thing.doubled : 0);
  }
  return total;
}

export function computed_getattr(rounds) {
  const thing = new Thing(3), states = ["on_idle", "on_chase"];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += thing[states[turn & 1]]();
  return total;
}

export function optional_attributes(rounds) {
  const things = times(8, (at) => (at & 1 ? new Guard(at) : new Thing(at)));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += ("move" in things[turn & 7]) + (things[turn & 7].doubled ?? 0);
  return total;
}

export function bound_methods(rounds) {
  const things = times(8, (at) => new Thing(at));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const thing = things[turn & 7];
    const action = turn & 8 ? thing.on_idle.bind(thing) : thing.on_chase.bind(thing);
    total += action();
  }
  return total;
}

export function unknown_types(rounds) {
  const things = times(8, (at) => new Thing(at));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const thing = things[turn & 7];
    thing.x = (thing.x + turn) % 50;
    if (thing.x > 10) total += thing.act();
  }
  return total;
}

export function nearest(rounds) {
  const things = times(16, (at) => new Thing((at * 37) % 101));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += things.reduce((a, b) => (b.x > a.x ? b : a)).x;
  return total;
}

class Vector {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
  plus(other) {
    return new Vector(this.x + other.x, this.y + other.y);
  }
  times(scale) {
    return new Vector(this.x * scale, this.y * scale);
  }
}

export function operators(rounds) {
  let place = new Vector(0.5, 0.5);
  const speed = new Vector(1.5, 0.25);
  for (let turn = 0; turn < rounds; turn++) place = place.plus(speed.times(0.5));
  return Math.trunc(place.x);
}

export function replacing(rounds) {
  let vector = { x: 0.5, y: 0.5 }, point = { x: 0.5, y: 0.5 };
  for (let turn = 0; turn < rounds; turn++) {
    vector = { ...vector, x: vector.x + 1 };
    point = { ...point, y: point.y + 1 };
  }
  return Math.trunc(vector.x + point.y);
}

export function matching(rounds) {
  const events = [["move", 1, 2], new Vector(1.5, 2.5), ["hit", 3], "quit"];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const event = events[turn & 3];
    if (Array.isArray(event) && event[0] === "move") total += event[1] + event[2];
    else if (Array.isArray(event) && event[0] === "hit") total += event[1];
    else total += event instanceof Vector ? Math.trunc(event.x) : 1;
  }
  return total;
}

const Way = { UP: [0, -1], RIGHT: [1, 0], DOWN: [0, 1], LEFT: [-1, 0] };
const WAYS = Object.values(Way);

export function enum_loops(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) for (const [dx, dy] of WAYS) total += dx * 2 + dy + 1;
  return total;
}

export function enum_lookups(rounds) {
  const costs = new Map([[0, 1], [1, 9], [2, 2]]), names = ["UP", "LEFT"];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += costs.get(turn % 3) + (Way[names[turn & 1]] === Way.UP);
  return total;
}

export function flags(rounds) {
  let status = 0, total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    status ^= turn & 1 ? 1 : 2 | 4;
    if (status & 1 && status & 2) {
      status &= ~4;
      total++;
    }
  }
  return total;
}

export function int_flags(rounds) {
  const masks = [1, 2 | 4, 4, 1 | 2];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) if (masks[turn & 3] & (masks[(turn >> 2) & 3] | 1)) total++;
  return total;
}

export function boxed_floats(rounds) {
  const values = [1, 2, 0.5, 3];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total = (total + values[turn & 3] * 2) % 1000;
  return Math.trunc(total);
}

export function geometry(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const angle = (turn % 360) * (Math.PI / 180);
    const x = Math.cos(angle) * 3, y = Math.sin(angle) * 4;
    total += Math.hypot(x, y) + Math.sqrt(x ** 2 + y ** 2) + Math.atan2(y, x) + Math.hypot(x - 1, y - 1);
  }
  return Math.trunc(total);
}

export function rounding(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const x = (turn % 1000) * 0.37;
    total += Math.round(x + 0.001) + Math.floor(x) + Math.floor(x / 2) + Math.trunc(Math.max(0, Math.min(x, 50)) % 7);
  }
  return total;
}

export function bits(rounds) {
  let state = 1;
  for (let turn = 0; turn < rounds; turn++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
  }
  return state >>> 0;
}

export function byte_grids(rounds) {
  const tiles = new Uint8Array(256);
  for (let turn = 0; turn < rounds; turn++) tiles[turn & 255] = tiles[(turn * 7) & 255] + turn;
  return tiles.reduce((a, b) => a + b, 0);
}
