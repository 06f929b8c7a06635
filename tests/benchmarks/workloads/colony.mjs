const pack = (x, y) => (x + 512) * 1024 + y + 512;
const AROUND = [-1025, -1024, -1023, -1, 1, 1023, 1024, 1025];

function step(live) {
  const counts = new Map();
  for (const cell of live) for (const offset of AROUND) counts.set(cell + offset, (counts.get(cell + offset) ?? 0) + 1);
  const next = new Set();
  for (const [cell, count] of counts) if (count === 3 || (count === 2 && live.has(cell))) next.add(cell);
  return next;
}

export function run() {
  let live = new Set([pack(1, 0), pack(2, 0), pack(0, 1), pack(1, 1), pack(1, 2)]);
  let total = 0;
  for (let turn = 0; turn < 400; turn++) {
    live = step(live);
    total += live.size;
  }
  return total;
}
