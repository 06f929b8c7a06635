const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const sum = (items) => items.reduce((a, b) => a + b, 0);
const NUMBERS = times(32, (at) => (at * 37) % 101);
const WORDS = ["sword", "shield", "potion", "arrow", "bow", "helmet", "ring", "amulet"];
const ROWS = ["#..#.##.", "..##..#.", "#.#.#.#.", "........", "####....", ".#.#.#.#", "##..##..", "...#...#"];
let score = 0;

/** The Mersenne Twister, seeded as CPython seeds it, so that the results can be compared. */
class Chance {
  state = new Int32Array(624);
  at = 624;
  constructor(seed) {
    const s = this.state;
    const mixed = (i, factor) => Math.imul(s[i - 1] ^ (s[i - 1] >>> 30), factor);
    s[0] = 19650218;
    for (let i = 1; i < 624; i++) s[i] = mixed(i, 1812433253) + i;
    for (let n = 0, i = 1; n < 1247; n++) {
      s[i] = n < 624 ? (s[i] ^ mixed(i, 1664525)) + seed : (s[i] ^ mixed(i, 1566083941)) - i;
      if (++i === 624) (s[0] = s[623]), (i = 1);
    }
    s[0] = 1 << 31;
  }
  word() {
    const s = this.state;
    if (this.at === 624) {
      for (let i = (this.at = 0); i < 624; i++) {
        const y = (s[i] & (1 << 31)) | (s[(i + 1) % 624] & 0x7fffffff);
        s[i] = s[(i + 397) % 624] ^ (y >>> 1) ^ (-(y & 1) & 0x9908b0df);
      }
    }
    let y = s[this.at++];
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9d2c5680;
    y ^= (y << 15) & 0xefc60000;
    return y ^ (y >>> 18);
  }
  real() {
    return ((this.word() >>> 5) * 67108864 + (this.word() >>> 6)) / 2 ** 53;
  }
  below(limit) {
    for (;;) {
      const drawn = this.word() >>> Math.clz32(limit);
      if (drawn < limit) return drawn;
    }
  }
}

class Crate {
  static made = 0;
  constructor(life = 9) {
    this._life = life;
    Crate.made++;
  }
  static sturdy(extra) {
    return new this(9 + extra);
  }
  get life() {
    return this._life;
  }
  set life(value) {
    this._life = Math.max(0, Math.min(value, 99));
  }
  get worth() {
    return (this._worth ??= this._life * 3);
  }
  hurt(amount) {
    return amount >> 1;
  }
}

class Ghost {
  hurt(amount) {
    return amount % 3;
  }
}

class Moved {
  constructor(by) {
    this.by = by;
  }
}

class Struck {
  constructor(power, where) {
    this.power = power;
    this.where = where;
  }
}

export function dice(rounds) {
  const chance = new Chance(7);
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    total += 1 + chance.below(6) + (chance.real() < 0.3 ? 1 : 0) + Math.trunc(chance.real() * 9) + NUMBERS[chance.below(32)];
  }
  return total;
}

export function shuffles(rounds) {
  const chance = new Chance(7), deck = times(24, (at) => at);
  for (let turn = 0; turn < rounds; turn++) {
    for (let at = 23; at > 0; at--) {
      const other = chance.below(at + 1), card = deck[at];
      deck[at] = deck[other];
      deck[other] = card;
    }
  }
  return deck[0];
}

export function weighted_draws(rounds) {
  const chance = new Chance(7);
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const weights = [5, 4, 3, 3, 2, 1, 1, 1];
    let left = chance.real() * sum(weights);
    total += WORDS[weights.findIndex((weight) => (left -= weight) < 0)].length;
  }
  return total;
}

function reward(points) {
  score = (score + points) % 1000;
}

export function module_state(rounds) {
  score = 0;
  for (let turn = 0; turn < rounds; turn++) reward(turn & 7);
  return score;
}

export function class_members(rounds) {
  let total = (Crate.made = 0);
  for (let turn = 0; turn < rounds; turn++) {
    const crate = Crate.sturdy(turn & 7);
    crate.life -= 2;
    total += crate.life;
  }
  return total + Crate.made;
}

export function cached_values(rounds) {
  const crates = times(8, (at) => new Crate(at));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += crates[turn & 7].worth;
  return total;
}

export function protocols(rounds) {
  const things = [new Crate(), new Ghost(), new Crate(), new Ghost()];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += things[turn & 3].hurt(turn & 15);
  return total;
}

export function pools(rounds) {
  const pool = { make: () => new Ghost(), free: [] };
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const ghost = pool.free.pop() ?? pool.make();
    total += ghost.hurt(turn & 15) + pool.free.length + (pool.free.length ? 1 : 0);
    pool.free.push(ghost);
  }
  return total;
}

export function int_enums(rounds) {
  const tiles = NUMBERS.map((number) => number % 3), costs = [1, 9, 4];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const tile = tiles[turn & 31];
    if (tile === 1 || tile > 0) total += costs[tile] + tile;
  }
  return total;
}

export function enum_tables(rounds) {
  const after = new Map([[1, 2], [2, 3], [3, 1]]), elements = ["fire", "ice"];
  const damage = { fire: { ice: 3 }, ice: { fire: 2 } };
  let mood = 1, total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    mood = after.get(mood);
    total += mood + (damage[elements[turn & 1]][elements[(turn >> 1) & 1]] ?? 1);
  }
  return total;
}

export function text_states(rounds) {
  let state = "idle", total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    if (state === "idle") state = turn & 1 ? "run" : "idle";
    else if ((state === "run" || state === "jump") && turn & 2) (state = "jump"), total++;
    else state = "idle";
  }
  return total;
}

export function messages(rounds) {
  const events = [new Moved(1), new Struck(3, "head"), new Moved(-2), new Struck(1, "foot")];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const event = events[turn & 3];
    if (event instanceof Moved) total += event.by;
    else if (event instanceof Struck) total += event.where === "head" ? 2 * event.power : event.power;
  }
  return total;
}

export function ordered_classes(rounds) {
  const cards = NUMBERS.map((rank) => ({ rank }));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    total += cards[turn & 31].rank >= cards[turn % 7].rank ? 1 : 0;
    total += cards.slice(0, 4).reduce((a, b) => (b.rank > a.rank ? b : a)).rank;
  }
  return total;
}

export function new_records(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const hero = { name: WORDS[turn & 7], life: turn & 15, items: [] };
    hero.items.push("key");
    total += hero.life + hero.items.length;
  }
  return total;
}

export function snapshots(rounds) {
  const hero = { name: "ann", life: 3, items: ["key", "map"] };
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += Object.keys({ ...hero, items: [...hero.items] }).length;
  return total;
}

export function chains(rounds) {
  const head = NUMBERS.reduce((after, value) => ({ value, after }), null);
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) for (let link = head; link; link = link.after) total += link.value;
  return total;
}

export function trails(rounds) {
  const trail = [0.5];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    if (trail.push(turn * 0.25) > 16) trail.shift();
    if (turn & 1) trail.unshift(trail.pop());
    total += sum(trail) / trail.length - trail.at(-1);
  }
  return Math.trunc(total);
}

export function height_maps(rounds) {
  const heights = new Float64Array(256);
  for (let turn = 0; turn < rounds; turn++) {
    const at = turn & 255;
    heights[at] = (heights[(at - 1) & 255] + heights[(at + 1) % 256] + (turn & 7)) * 0.25;
  }
  return Math.trunc(sum(heights));
}

export function volumes(rounds) {
  const cube = times(8, () => times(8, () => new Array(8).fill(0)));
  for (let turn = 0; turn < rounds; turn++) {
    const x = turn & 7, y = (turn >> 3) & 7, z = (turn >> 6) & 7;
    cube[z][y][x] = (cube[(z - 1) & 7][y][x] + cube[z][(y - 1) & 7][x] + x) % 10;
  }
  return cube[1][2][3];
}

export function hashes(rounds) {
  let code = 2166136261 | 0;
  for (let turn = 0; turn < rounds; turn++) {
    const word = WORDS[turn & 7];
    for (let at = 0; at < word.length; at++) code = Math.imul(code ^ word.charCodeAt(at), 16777619);
  }
  return code >>> 0;
}

export function windows(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    total += Math.max(...NUMBERS.slice(turn & 15, (turn & 15) + 4)) + sum(NUMBERS.slice(-3));
  }
  return total;
}

export function text_rows(rounds) {
  const rows = ROWS.slice();
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const y = turn & 7, x = turn % 7;
    rows[y] = rows[y].slice(0, x) + "#."[turn & 1] + rows[y].slice(x + 1);
    for (const letter of rows[y]) if (letter === "#") total++;
    total += (rows.every((row) => row[x] === ".") ? 1 : 0) + (rows[y].includes("##") ? 1 : 0);
  }
  return total;
}

export function text_to_grid(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const grid = ROWS.map((row) => [...row]), walls = [];
    grid.forEach((row, y) => row.forEach((letter, x) => letter === "#" && walls.push([x, y])));
    total += walls.length + grid.map((row) => row.join("")).join("\n").length;
  }
  return total;
}

export function commands(rounds) {
  const lines = ["  Go north 3", "TAKE ring 1 ", "drop bow 12", "wait here 2"];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const [verb, noun, amount] = lines[turn & 3].trim().toLowerCase().split(/\s+/);
    if ((verb.startsWith("go") || verb.startsWith("take")) && /^\d+$/.test(amount)) {
      total += Number(amount) + (noun[0].toUpperCase() + noun.slice(1)).length;
    }
  }
  return total;
}

export function nested_tables(rounds) {
  const kinds = new Map(WORDS.map((word, at) => [word, { cost: at, weight: at % 3 }])), stats = ["cost", "weight"];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += kinds.get(WORDS[turn & 7])[stats[turn & 1]] + (kinds.get("axe")?.cost ?? 0);
  return total;
}

export function handler_tables(rounds) {
  const effects = new Map([["sword", (life) => life - 3], ["potion", (life) => life + 5]]);
  let life = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const effect = effects.get(WORDS[turn & 3]);
    if (effect) life = (effect(life) + 100) % 100;
  }
  return life;
}

export function swap_removal(rounds) {
  const lives = NUMBERS.slice(0, 16);
  for (let turn = 0; turn < rounds; turn++) {
    for (let at = lives.length - 1; at >= 0; at--) if ((lives[at] -= 7) <= 0) lives.splice(at, 1);
    lives.splice(lives.length >> 1, 0, turn % 101);
  }
  return sum(lives);
}

export function steering(rounds) {
  let x = 0.5, y = 0.5, heading = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const gap = Math.atan2((turn % 7) - y, (turn % 5) - x) - heading;
    heading += Math.sign(gap) * Math.min(Math.abs(gap), 9 * (Math.PI / 180));
    x += Math.cos(heading) * 0.1;
    y += Math.sin(heading) * 0.1;
  }
  return Math.floor(x) + Math.floor(y);
}

export function sorted_names(rounds) {
  const scores = new Map(WORDS.map((word, at) => [word, (at * 5) % 7]));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    total += [...scores.keys()].sort((a, b) => scores.get(b) - scores.get(a) || (a < b ? -1 : 1))[turn & 7].length;
  }
  return total;
}

export function bitboards(rounds) {
  let board = 0n, total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    board ^= 1n << BigInt(turn % 42);
    const pairs = board & (board >> 7n);
    if (pairs & (pairs >> 14n)) total++;
    for (let low = Number(board & 127n); low; low &= low - 1) total++;
  }
  return total;
}
