const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const NUMBERS = times(32, (at) => (at * 37) % 101);
const WORDS = ["sword", "shield", "potion", "arrow", "bow", "helmet", "ring", "amulet"];
const SHIFTED = { a: "e", e: "i", i: "o", o: "u", u: "a" };
const BITS = [1, 2, 4, 8];

function counted(word) {
  const counts = new Map();
  for (const letter of word) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return counts;
}

function firstWhere(items, test) {
  let low = 0, high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function flag_members(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const effects = turn & 15;
    for (const bit of BITS) if (effects & bit) total += bit;
    for (let left = effects; left; left &= left - 1) total++;
    for (const bit of BITS) if (effects & bit) total++;
  }
  return total;
}

export function flag_tables(rounds) {
  const costs = new Map([[1, 3], [2, 5], [3, 9]]), worn = [[1], [2, 1], [8, 2], []];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += costs.get(worn[turn & 3].reduce((a, b) => a | b, 0)) ?? 1;
  return total;
}

export function maze_walls(rounds) {
  const walls = NUMBERS.map((number) => number & 15), facing = new Map([[1, 4], [4, 1], [2, 8], [8, 2]]);
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const side = BITS[turn % 7 & 3];
    if (walls[turn & 31] & side) {
      walls[turn & 31] &= ~side;
      total += walls[turn & 31] || 1;
    } else walls[turn & 31] |= facing.get(side) | side;
  }
  return total;
}

export function timelines(rounds) {
  const due = times(16, (at) => ({ time: at * 6, who: at }));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const { time, who } = due.shift(), later = time + (turn % 89) + 1;
    due.splice(firstWhere(due, (it) => it.time > later || (it.time === later && it.who > who)), 0, { time: later, who });
    total += firstWhere(due, (it) => it.time >= time + 40);
  }
  return total;
}

export function edit_distances(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const first = WORDS[turn & 7], second = WORDS[turn % 7];
    let row = [];
    for (let j = 0; j <= second.length; j++) row.push(j);
    for (let i = 0; i < first.length; i++) {
      const below = [i + 1];
      for (let j = 0; j < second.length; j++) {
        below.push(Math.min(row[j + 1] + 1, below[j] + 1, row[j] + (first[i] === second[j] ? 0 : 1)));
      }
      row = below;
    }
    total += row[second.length];
  }
  return total;
}

export function guesses(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const guess = WORDS[turn & 7], answer = WORDS[turn % 7], wanted = counted(answer);
    for (let at = 0; at < guess.length && at < answer.length; at++) if (guess[at] === answer[at]) total++;
    for (const [letter, count] of counted(guess)) total += Math.min(count, wanted.get(letter) ?? 0);
  }
  return total;
}

export function translations(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    total += [...WORDS[turn & 7]].map((letter) => SHIFTED[letter] ?? letter).reverse().join("").indexOf("e");
  }
  return total;
}

export function run_lengths(rounds) {
  const rows = ["aaabccdd", "abababab", "ccccccdd", "abbbbbba"];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += Math.max(...rows[turn & 3].match(/(.)\1*/g).map((run) => run.length));
  return total;
}

export function padded_pairs(rounds) {
  const others = [3, 4, 5];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const firsts = NUMBERS.slice(0, turn & 7);
    for (let at = 0; at < Math.max(firsts.length, 3); at++) total += (firsts[at] ?? 1) * (others[at] ?? 1);
  }
  return total;
}

export function partial_methods(rounds) {
  const dial = {
    size: 40,
    turned(by, at) {
      return (at + by) % this.size;
    },
  };
  const moves = [3, 7, 11, 19].map((by) => (at) => dial.turned(by, at));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += moves.reduce((at, move) => move(at), turn & 31);
  return total;
}

export function folded_pairs(rounds) {
  const steps = [[1, 0], [0, 1], [1, 1], [-1, 2]];
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += steps.reduce((at, by) => [at[0] + by[0], at[1] + by[1]], [turn & 7, 0])[0];
  return total;
}

export function rotations(rounds) {
  let hand = NUMBERS.slice(0, 5), total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    hand = [...hand.slice(1), hand[0]];
    const back = hand.toReversed(), start = NUMBERS.slice(0, 5), at = hand.findIndex((card, i) => card !== start[i]);
    if (hand.every((card, i) => card === back[i])) total++;
    if (at >= 0 && hand[at] < start[at]) total++;
    total += [...hand.slice(0, turn & 3), 7].at(-1);
  }
  return total;
}

export function paths(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    let path = [];
    for (let step = 0; step < 6; step++) if (!path.includes((step + turn) & 7)) path = [...path, (step * turn) & 7];
    total += path.length;
  }
  return total;
}

export function flattening(rounds) {
  const rows = times(4, (at) => NUMBERS.slice(at, at + 4));
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const flat = [];
    for (const row of rows) flat.push(...row);
    total += flat.indexOf(Math.max(...flat)) + [0, 1, 2, 3].map((at) => flat.filter((_, i) => (i & 3) === at))[turn & 3][1];
  }
  return total;
}

export function small_sorts(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const [low, middle, high] = [turn % 7, turn % 5, turn % 3].sort((a, b) => a - b);
    total += high - low + middle;
  }
  return total;
}

export function frozen_keys(rounds) {
  const seen = new Set();
  for (let turn = 0; turn < rounds; turn++) seen.add((1 << turn % 7) | (1 << turn % 11));
  return seen.size;
}

export function small_sets(rounds) {
  const digits = times(9, (at) => at + 1);
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const taken = new Set([turn % 9]);
    for (let at = 0; at < 4; at++) taken.add(NUMBERS[(turn + at) & 31] % 10);
    total += new Set(digits.filter((digit) => !taken.has(digit))).size;
  }
  return total;
}
