const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const NUMBERS = times(64, (at) => (at * 37) % 101);
const SPEEDS = times(64, (at) => at * 0.37 + 0.01);
const CELLS = times(64, (at) => [at % 8, at >> 3]);
const GRID = times(8, (y) => times(8, (x) => (x * 3 + y * 5) % 7));
const sum = (items) => items.reduce((a, b) => a + b, 0);

export function short_lists(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const row = [turn & 3, 0, 2, turn & 1];
    const merged = row.filter((tile) => tile);
    while (merged.length < 4) merged.push(0);
    total += merged.every((tile, at) => tile === row[at]) + merged.slice().reverse()[0] + row.slice(1).length;
  }
  return total;
}

export function list_edits(rounds) {
  const items = NUMBERS.slice(0, 12);
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    items.splice(3, 0, turn & 63);
    items.splice(items.indexOf(items[5]), 1);
    items.push(items.splice(2, 1)[0]);
    total += items.indexOf(items[4]);
    for (const item of items) if (item === 7) total++;
  }
  return total;
}

export function list_growth(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const items = [turn & 7];
    items.push(...GRID[turn & 7]);
    items.push(1, 2);
    total += items.length + items.pop();
    items.length = 0;
  }
  return total;
}

export function list_search(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) if (NUMBERS.includes(turn % 128)) total++;
  return total;
}

export function slice_store(rounds) {
  let items = NUMBERS.slice(0, 16);
  for (let turn = 0; turn < rounds; turn++) {
    items = items.filter((item) => item !== turn % 101);
    items.shift();
    items.push(...NUMBERS.slice(0, 16 - items.length));
  }
  return sum(items);
}

export function reductions(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const row = GRID[turn & 7];
    total += sum(row) + Math.max(...row) - Math.min(...row) + row.some((x) => x) + row.every((x) => x);
  }
  return total;
}

export function float_reductions(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += Math.trunc(sum(SPEEDS) + Math.max(...SPEEDS));
  return total;
}

export function sort_numbers(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += NUMBERS.slice().sort((a, b) => a - b)[turn & 63];
  return total;
}

export function sort_by_tuple(rounds) {
  const names = NUMBERS.slice(0, 24).map((number) => [`unit${number}`, number % 5]);
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    total += names.slice().sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : a[0] > b[0] ? 1 : 0))[turn % 24][1];
  }
  return total;
}

export function best_by_tuple(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const x = turn & 7;
    total += CELLS.reduce((a, b) => ((Math.abs(b[0] - x) - Math.abs(a[0] - x) || a[1] - b[1]) < 0 ? b : a))[1];
  }
  return total;
}

export function best_of_range(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    let best = 0;
    for (let at = 1; at < 8; at++) if (GRID[turn & 7][at] > GRID[turn & 7][best]) best = at;
    total += best;
  }
  return total;
}

const moved = (x, y, turn) => [(x + turn) % 50, (y + x) % 40];

export function tuple_results(rounds) {
  let x = 0, y = 0;
  for (let turn = 0; turn < rounds; turn++) {
    [x, y] = moved(x, y, turn);
    x += Math.floor((x + y) / 8) + ((x + y) % 8);
  }
  return x + y;
}

export function tuple_slices(rounds) {
  let board = NUMBERS.slice(0, 9);
  for (let turn = 0; turn < rounds; turn++) {
    const at = turn % 9;
    board = [...board.slice(0, at), turn & 7, ...board.slice(at + 1)];
  }
  return sum(board);
}

export function tuple_order(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const a = CELLS[turn & 63], b = CELLS[(turn * 7) & 63];
    if ((a[0] - b[0] || a[1] - b[1]) < 0) total++;
  }
  return total;
}

export function star_unpacking(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const [first, ...rest] = GRID[turn & 7];
    total += first + [...rest, first].length;
  }
  return total;
}

export function transposing(rounds) {
  let grid = GRID;
  for (let turn = 0; turn < rounds; turn++) {
    const rows = grid.slice().reverse();
    grid = rows[0].map((_, at) => rows.map((row) => row[at]));
  }
  return grid[1][2];
}

export function zipping(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) GRID[turn & 7].forEach((a, at) => (total += at * a - GRID[0][at]));
  return total;
}

export function listing(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const row = GRID[turn & 7], counted = [];
    for (let at = turn & 7; at < 9; at++) counted.push(at);
    total += row.slice().reverse()[1] + row.map((item, at) => [at, item])[3][1] + counted[1];
  }
  return total;
}

export function pairs(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const row = GRID[turn & 7];
    for (let a = 0; a < row.length; a++) for (let b = a + 1; b < row.length; b++) total += row[a] * row[b];
  }
  return total;
}

export function neighbours(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const row = GRID[turn & 7];
    for (let at = 1; at < row.length; at++) total += Math.abs(row[at - 1] - row[at]);
    for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) total += dx * dy + 1;
  }
  return total;
}

export function chaining(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    for (const item of [...GRID[turn & 7], ...GRID[0]]) total += item;
    for (const row of GRID) for (const item of row) total += item;
  }
  return total;
}

export function running_totals(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    let running = 0;
    total += GRID[turn & 7].map((item) => (running += item))[5];
  }
  return total;
}

export function cycling(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += NUMBERS[turn % NUMBERS.length] + sum(NUMBERS.slice(2, 6));
  return total;
}

export function runs(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const groups = [];
    for (const item of NUMBERS) {
      const key = Math.floor(item / 50);
      if (groups.at(-1)?.key === key) groups.at(-1).run.push(item);
      else groups.push({ key, run: [item] });
    }
    for (const { key, run } of groups) total += run.length * key;
  }
  return total;
}

function permutations(items) {
  if (items.length < 2) return [items];
  const found = [];
  items.forEach((item, at) => {
    for (const rest of permutations(items.filter((_, other) => other !== at))) found.push([item, ...rest]);
  });
  return found;
}

export function orders(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    for (const order of permutations(GRID[turn & 7].slice(0, 4))) total += order[0] * order[3];
  }
  return total;
}
