function slide(row) {
  let tiles = row.filter((tile) => tile);
  const merged = [];
  let score = 0;
  while (tiles.length) {
    if (tiles.length > 1 && tiles[0] === tiles[1]) {
      merged.push(tiles[0] * 2);
      score += tiles[0] * 2;
      tiles = tiles.slice(2);
    } else {
      merged.push(tiles[0]);
      tiles = tiles.slice(1);
    }
  }
  while (merged.length < 4) merged.push(0);
  return [merged, score];
}

const turned = (board) => board.map((_, x) => board.map((_, y) => board[3 - y][x]));
const blank = () => [0, 1, 2, 3].map(() => [0, 0, 0, 0]);

export function run() {
  let total = 0, board = blank();
  for (let move = 0; move < 12000; move++) {
    const empty = [];
    for (let y = 0; y < 4; y++) for (let x = 0; x < 4; x++) if (board[y][x] === 0) empty.push([x, y]);
    if (!empty.length) {
      board = blank();
      continue;
    }
    const [x, y] = empty[(move * 7) % empty.length];
    board[y][x] = 2;
    for (let turn = 0; turn < 4; turn++) {
      const results = board.map(slide);
      const slid = results.map((result) => result[0]);
      if (slid.some((row, y) => row.some((tile, x) => tile !== board[y][x]))) {
        for (const result of results) total += result[1];
        board = slid;
        break;
      }
      board = turned(board);
    }
    board = turned(board);
  }
  return total;
}
