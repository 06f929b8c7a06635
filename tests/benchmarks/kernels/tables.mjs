const NAMES = ["gold", "wood", "iron", "herb", "coal", "fish", "wool", "clay"];
const PRICES = new Map(NAMES.map((name, at) => [name, at + 1]));
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const pack = (x, y) => x * 1024 + y;

function sum(items) {
  let total = 0;
  for (const item of items) total += item;
  return total;
}

export function cell_keys(rounds) {
  const seen = new Map();
  for (let turn = 0; turn < rounds; turn++) {
    const x = turn % 37, y = turn % 41;
    seen.set(pack(x, y), (seen.get(pack(x, y)) ?? 0) + seen.has(pack(x + 1, y)));
  }
  return sum(seen.values());
}

export function voxel_keys(rounds) {
  const blocks = new Map();
  for (let x = 0; x < 12; x++) {
    for (let y = 0; y < 12; y++) for (let z = 0; z < 12; z++) if ((x + y + z) % 3) blocks.set(pack(pack(x, y), z), x + y);
  }
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const place = pack(pack(turn % 11, turn % 13), turn % 7);
    if (blocks.has(place)) total += blocks.get(place);
  }
  return total;
}

export function cell_sets(rounds) {
  const taken = new Set();
  for (let turn = 0; turn < rounds; turn++) {
    const cell = pack(turn % 37, turn % 41);
    if (taken.has(cell)) taken.delete(cell);
    else taken.add(cell);
  }
  return taken.size;
}

export function named_tuple_keys(rounds) {
  const seen = new Map();
  for (let turn = 0; turn < rounds; turn++) {
    const cell = pack(turn % 37, turn % 41);
    seen.set(cell, (seen.get(cell) ?? 0) + 1);
  }
  return seen.size;
}

export const dataclass_keys = named_tuple_keys;

export function int_keys(rounds) {
  const seen = new Map();
  for (let turn = 0; turn < rounds; turn++) seen.set(turn % 1009, ((seen.get(turn % 997) ?? 0) + 1) & 255);
  return sum(seen.values());
}

export function name_keys(rounds) {
  const stock = new Map(NAMES.map((name) => [name, 0]));
  for (let turn = 0; turn < rounds; turn++) {
    const name = NAMES[turn & 7];
    if (PRICES.has(name)) stock.set(name, stock.get(name) + PRICES.get(name));
  }
  return stock.get("iron");
}

export function dict_loops(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    for (const [name, price] of PRICES) total += name !== "iron" ? price : 0;
    let dearest;
    for (const name of PRICES.keys()) if (!dearest || PRICES.get(name) > PRICES.get(dearest)) dearest = name;
    total += sum(PRICES.values()) + (dearest === "clay");
  }
  return total;
}

export function dict_copies(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const dearer = new Map();
    for (const [name, price] of PRICES) dearer.set(name, price + turn);
    total += new Map(dearer).set("gold", 1).get("wood") + new Map(dearer).get("iron");
  }
  return total;
}

export function typed_dicts(rounds) {
  const shots = times(16, (at) => ({ x: 0.5, speed: at + 0.25, hits: 0 }));
  for (let turn = 0; turn < rounds; turn++) {
    const shot = shots[turn & 15];
    shot.x += shot.speed;
    if (shot.x > 100) {
      shot.x = 0.5;
      shot.hits += 1;
    }
  }
  return sum(shots.map((shot) => shot.hits));
}

export function dict_records(rounds) {
  const units = times(16, (at) => ({ x: at, y: 0, life: 9 }));
  for (let turn = 0; turn < rounds; turn++) {
    const unit = units[turn & 15];
    unit.y += unit.x;
    if (--unit.life === 0) units[turn & 15] = { x: turn & 7, y: 0, life: 9 };
  }
  return sum(units.map((unit) => unit.y));
}

export function set_algebra(rounds) {
  const evens = new Set(times(12, (at) => at * 2)), thirds = new Set(times(8, (at) => at * 3));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    total += new Set([...evens].filter((item) => thirds.has(item))).size + new Set([...evens, ...thirds]).size;
    total += new Set([...evens].filter((item) => !thirds.has(item))).size + [...thirds].every((item) => evens.has(item));
  }
  return total;
}

export function counting(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const counts = new Map();
    for (let at = 0; at < 12; at++) {
      const name = NAMES[(at * turn) & 7];
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    counts.set("gold", (counts.get("gold") ?? 0) + 1);
    total += [...counts].sort((a, b) => b[1] - a[1])[0][1];
  }
  return total;
}

export function grouping(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const groups = new Map();
    for (let at = 0; at < 16; at++) {
      const key = (at * turn) & 7;
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(at);
    }
    total += groups.size;
  }
  return total;
}

export function recent(rounds) {
  const kept = new Map();
  for (let turn = 0; turn < rounds; turn++) {
    const key = (turn % 7) * (turn % 11);
    kept.delete(key);
    kept.set(key, turn);
    if (kept.size > 16) kept.delete(kept.keys().next().value);
  }
  return sum(kept.keys());
}

export function queues(rounds) {
  const trail = [];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    if (trail.push(turn & 15) > 8) trail.shift();
    for (const item of trail) total += item;
    if (trail.length && turn % 3 === 0) total += trail.shift();
  }
  return total;
}

const isBefore = (a, b) => a.time < b.time || (a.time === b.time && a.who < b.who);

function push(heap, item) {
  let at = heap.length;
  for (; at > 0 && isBefore(item, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
  heap[at] = item;
}

function pop(heap) {
  const top = heap[0], last = heap.pop();
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
    if (!isBefore(heap[child], last)) break;
    heap[at] = heap[child];
    at = child;
  }
  if (heap.length) heap[at] = last;
  return top;
}

export function heaps(rounds) {
  const heap = times(64, (at) => ({ time: at * 7.5, who: at }));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const { time, who } = pop(heap);
    push(heap, { time: time + (turn % 89) + 0.5, who });
    total += who;
  }
  return total;
}

function lowerBound(items, value) {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (items[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function bisecting(rounds) {
  const scores = times(64, (at) => at * 10);
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    total += lowerBound(scores, turn % 700);
    if ((turn & 15) === 0) {
      scores.splice(lowerBound(scores, turn % 640), 0, turn % 640);
      scores.pop();
    }
  }
  return total;
}

export function deep_copies(rounds) {
  const board = times(6, (y) => times(6, (x) => x * y));
  const copy = (value) => (Array.isArray(value) ? value.map(copy) : value);
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += copy(board)[turn % 6][3];
  return total;
}
