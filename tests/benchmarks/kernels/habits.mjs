const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const sum = (items) => items.reduce((a, b) => a + b, 0);
const NUMBERS = times(32, (at) => (at * 37) % 101);
const REALS = times(32, (at) => (at * 0.37) % 5);
const WORDS = ["sword", "shield", "potion", "arrow", "bow", "helmet", "ring", "amulet"];
const GRID = times(8, (y) => times(8, (x) => (x * y + x) % 7));
const WAYS = [{ x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }, { x: -1, y: 0 }];

class Unit {
  constructor(x) {
    this.x = x;
    this.alive = true;
  }
}

class Board {
  cells = new Array(64).fill(0);
  get(x, y) {
    return this.cells[y * 8 + x];
  }
  set(x, y, value) {
    this.cells[y * 8 + x] = value;
  }
  [Symbol.iterator]() {
    return this.cells.values();
  }
}

class Tree {
  constructor(depth) {
    this.depth = depth;
    this.children = depth ? times(2, () => new Tree(depth - 1)) : [];
  }
  *walk() {
    yield this;
    for (const child of this.children) yield* child.walk();
  }
}

const isBefore = (a, b) => a.due < b.due || (a.due === b.due && a.number < b.number);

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
  heap[at] = last;
  return top;
}

function* permutations(items) {
  if (items.length < 2) yield items;
  else for (const [at, item] of items.entries()) for (const rest of permutations(items.toSpliced(at, 1))) yield [item, ...rest];
}

function* around(x, y) {
  for (const way of WAYS) if (x + way.x >= 0 && x + way.x < 8 && y + way.y >= 0 && y + way.y < 8) yield [x + way.x, y + way.y];
}

const added = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];

export function float_triples(rounds) {
  const places = times(16, (at) => [at * 0.5, 0.5, 1.5]);
  for (let turn = 0; turn < rounds; turn++) places[turn & 15] = added(places[turn & 15], [0.25, 0.5, -0.125]);
  return Math.trunc(places[3][1]);
}

export function zipped_tuples(rounds) {
  const speed = [1.5, 0.25, 0.75];
  let place = [0.5, 1.5, 2.5];
  for (let turn = 0; turn < rounds; turn++) place = place.map((a, at) => a + speed[at] * 0.5);
  return Math.trunc(place[1]);
}

export function matrices(rounds) {
  const turn = [[0.6, 0.8, 0], [-0.8, 0.6, 0], [0, 0, 1]];
  let at = [1.5, 2.5, 3.5];
  for (let n = 0; n < rounds; n++) at = turn.map((row) => row.reduce((total, item, k) => total + item * at[k], 0));
  return Math.trunc(at[2]);
}

export function best_key(rounds) {
  const scores = new Map(WORDS.map((word, at) => [word, (at * 5) % 7]));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    let best, most = -Infinity;
    for (const [word, score] of scores) if (score > most) (best = word), (most = score);
    total += best.length;
  }
  return total;
}

export function tallies(rounds) {
  const plain = new Map(), lazy = new Map(), counter = new Map();
  for (let turn = 0; turn < rounds; turn++) {
    const word = WORDS[turn & 7];
    plain.set(word, (plain.get(word) ?? 0) + 1);
    lazy.set(word, (lazy.get(word) ?? 0) + 2);
    counter.set(word, (counter.get(word) ?? 0) + 3);
  }
  return plain.get("bow") + lazy.get("bow") + counter.get("bow");
}

export function sorted_items(rounds) {
  const scores = new Map(WORDS.map((word, at) => [word, (at * 5) % 7]));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += [...scores].sort((a, b) => b[1] - a[1])[turn & 7][1];
  return total;
}

export function commonest(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const counts = new Map();
    for (const item of GRID[turn & 7]) counts.set(item, (counts.get(item) ?? 0) + 1);
    total += Math.max(...counts.values());
  }
  return total;
}

function rotate(items, rounds) {
  for (let turn = 0; turn < rounds; turn++) {
    const item = items[(turn * 7) % 24];
    items.splice(items.indexOf(item), 1);
    items.push(item);
  }
  return items[3];
}

export function removing_objects(rounds) {
  return rotate(times(24, (at) => new Unit(at)), rounds).x;
}

export function removing_records(rounds) {
  return rotate(times(24, (at) => ({ x: at * 0.5, y: 1.5, power: at })), rounds).power;
}

export function enum_values(rounds) {
  let way = WAYS[0], x = 0, y = 0;
  for (let turn = 0; turn < rounds; turn++) {
    way = WAYS[(WAYS.indexOf(way) + (turn & 1) + 1) % 4];
    x += way.x;
    y += way.y * 2;
  }
  return x + y;
}

export function record_heaps(rounds) {
  const jobs = times(64, (at) => ({ due: at * 3, number: at, name: "walk" }));
  for (let turn = 0; turn < rounds; turn++) {
    const job = pop(jobs);
    push(jobs, { due: job.due + (turn % 89) + 1, number: job.number, name: job.name });
  }
  return jobs[0].due;
}

export function named_heaps(rounds) {
  const steps = times(64, (at) => ({ due: at * 3, number: at }));
  for (let turn = 0; turn < rounds; turn++) {
    const step = pop(steps);
    push(steps, { due: step.due + (turn % 89) + 1, number: step.number });
  }
  return steps[0].due;
}

export function mixed_keys(rounds) {
  const seen = new Map();
  for (let turn = 0; turn < rounds; turn++) {
    const key = `${WORDS[turn & 7]}:${turn % 13}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
  }
  return seen.size;
}

export function long_keys(rounds) {
  const seen = new Set();
  let found = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const state = (turn % 7 << 12) | (turn % 11 << 8) | ((turn & 3) << 4) | turn % 5;
    if (seen.has(state)) found++;
    else seen.add(state);
  }
  return found;
}

export function nested_keys(rounds) {
  const seen = new Map();
  for (let turn = 0; turn < rounds; turn++) {
    const key = (turn % 13 << 12) | (turn % 11 << 2) | (turn & 3);
    seen.set(key, (seen.get(key) ?? 0) + 1);
  }
  return seen.size;
}

export function own_hashes(rounds) {
  const seen = new Map();
  for (let turn = 0; turn < rounds; turn++) {
    const spot = (turn % 37) * 1024 + (turn % 41);
    seen.set(spot, (seen.get(spot) ?? 0) + 1);
  }
  return seen.size;
}

export function anagrams(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += [...WORDS[turn & 7]].sort().join("").indexOf(WORDS[turn & 7][0]);
  return total;
}

export function ciphers(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const word = WORDS[turn & 7];
    let text = "";
    for (let at = word.length - 1; at >= 0; at--) text += String.fromCharCode(((word.charCodeAt(at) - 97 + turn) % 26) + 97);
    for (const letter of text) if (letter === "a") total++;
  }
  return total;
}

export function digits(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) for (const digit of String((turn * 13) % 100000)) total += Number(digit);
  return total;
}

export function congruences(rounds) {
  let seed = 1, mixed = 2463534242 | 0;
  for (let turn = 0; turn < rounds; turn++) {
    seed = (Math.imul(seed, 1103515245) + 12345) & 0x7fffffff;
    mixed ^= mixed << 13;
    mixed ^= mixed >>> 17;
    mixed ^= mixed << 5;
  }
  return seed + (mixed >>> 0);
}

export function shallow_copies(rounds) {
  let shot = { x: 0.5, y: 1.5, power: 3 }, total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    shot = { ...shot };
    shot.power = turn & 7;
    total += shot.power;
  }
  return total;
}

export function distances(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const x = REALS[turn & 31], y = REALS[(turn >> 5) & 31];
    total += Math.hypot(x, y) + Math.sqrt(x ** 2 + y ** 2) + Math.hypot(x - 1.5, y - 2.5);
  }
  return Math.trunc(total);
}

export function own_subscripts(rounds) {
  const board = new Board();
  for (let turn = 0; turn < rounds; turn++) board.set(turn & 7, (turn >> 3) & 7, (board.get(turn % 7, turn % 5) + turn) & 255);
  return sum(board.cells);
}

export function own_iterators(rounds) {
  const board = new Board();
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    board.set(turn & 7, 3, turn & 3);
    for (const cell of board) total += cell;
  }
  return total;
}

export function grid_summaries(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const row = GRID[turn & 7];
    total += Math.max(...GRID.map((each) => Math.max(...each))) + sum(GRID.map(sum));
    total += row.filter((item) => item === 0).length + Math.min(...row);
  }
  return total;
}

export function float_extremes(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += Math.max(...REALS) - Math.min(...REALS) + sum(REALS) / REALS.length;
  return Math.trunc(total);
}

export function distinct(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += new Set(GRID[turn & 7]).size + new Set(WORDS[turn & 7]).size;
  return total;
}

export function zipped_dicts(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += new Map(WORDS.map((word, at) => [word, GRID[turn & 7][at]])).get("bow");
  return total;
}

export function routes(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    let least = Infinity;
    for (const [a, b, c, d] of permutations(GRID[turn & 7].slice(0, 4))) least = Math.min(least, a * b + c - d);
    total += least;
  }
  return total;
}

export function endless(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    for (let step = turn & 7; step <= 12; step++) total += step;
    for (let at = 0; at < NUMBERS.length && NUMBERS[at] < 95; at++) total += NUMBERS[at];
  }
  return total;
}

export function kept_in_order(rounds) {
  const best = times(16, (at) => at);
  for (let turn = 0; turn < rounds; turn++) {
    const value = (turn * 37) % 101;
    const at = best.findIndex((item) => item > value);
    best.splice(at < 0 ? best.length : at, 0, value);
    if (turn & 1) best.shift();
    else best.pop();
  }
  return sum(best);
}

export function sorting_objects(rounds) {
  const units = NUMBERS.map((number) => new Unit(number));
  for (let turn = 0; turn < rounds; turn++) {
    units[turn & 31].x = (turn * 37) % 101;
    units.sort((a, b) => a.x - b.x);
  }
  return units[5].x;
}

export function smallest(rounds) {
  const units = NUMBERS.map((number) => new Unit(number));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    total += units.toSorted((a, b) => Math.abs(a.x - (turn & 63)) - Math.abs(b.x - (turn & 63)))[2].x;
  }
  return total;
}

export function tree_walks(rounds) {
  const tree = new Tree(3);
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) for (const node of tree.walk()) total += node.depth;
  return total;
}

export function generated_neighbours(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    for (const cell of around(turn & 7, (turn >> 3) & 7)) total += GRID[cell[1]][cell[0]];
  }
  return total;
}

export function extending(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const made = [turn & 7];
    made.push(...GRID[turn & 7]);
    for (const item of GRID[3]) made.push(item * 2);
    made.push(1, 2);
    total += [...made, 1].length;
  }
  return total;
}

export function list_keys(rounds) {
  const seen = new Set(), board = GRID[1].slice();
  for (let turn = 0; turn < rounds; turn++) {
    board[turn & 7] = turn % 3;
    seen.add(board.join());
  }
  return seen.size;
}

export function wrapped_angles(rounds) {
  const TAU = 2 * Math.PI;
  let angle = 0, total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    angle = (angle + REALS[turn & 31] - 2.5) % TAU;
    if (angle < 0) angle += TAU;
    total += Math.floor(angle / 0.75);
  }
  return total;
}

export function dict_pruning(rounds) {
  const timers = new Map(WORDS.map((word, at) => [word, at + 1]));
  for (let turn = 0; turn < rounds; turn++) {
    for (const [name, left] of timers) {
      if (left <= 1) timers.delete(name);
      else timers.set(name, left - 1);
    }
    if (!timers.has(WORDS[turn & 7])) timers.set(WORDS[turn & 7], 7);
  }
  return sum([...timers.values()]);
}
