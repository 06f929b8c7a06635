export function walked_cells(rounds) {
  let live = new Set();
  for (let x = 0; x < 8; x++) for (let y = 0; y < 8; y++) if ((x + y) % 3) live.add(x * 8 + y);
  for (let turn = 0; turn < rounds; turn++) {
    const moved = new Set();
    for (const cell of live) moved.add((((cell >> 3) + 1) % 8) * 8 + (cell & 7));
    live = moved;
  }
  return [...live].reduce((a, b) => a + b, 0);
}

export function popped_numbers(rounds) {
  const waiting = new Set(Array(32).keys());
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    waiting.delete(turn % 61);
    waiting.add((turn * 7) % 61);
    total += waiting.size;
  }
  for (const item of waiting) total += item;
  return total;
}
