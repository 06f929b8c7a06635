const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

class Grid {
  constructor(width, height, fill = 0) {
    this.width = width;
    this.height = height;
    this.cells = Array.from({ length: height }, () => new Array(width).fill(fill));
  }
  get(x, y) {
    return this.cells[y][x];
  }
  set(x, y, value) {
    this.cells[y][x] = value;
  }
  has(x, y) {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }
  *[Symbol.iterator]() {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) yield [x, y];
  }
  *around(x, y) {
    for (const step of STEPS) if (this.has(x + step[0], y + step[1])) yield [x + step[0], y + step[1]];
  }
}

function smooth(grid) {
  const next = new Grid(grid.width, grid.height);
  for (const [x, y] of grid) {
    let total = grid.get(x, y);
    for (const near of grid.around(x, y)) total += grid.get(near[0], near[1]);
    next.set(x, y, (total * 3) % 11);
  }
  return next;
}

export function run() {
  let grid = new Grid(50, 50);
  for (const [x, y] of grid) grid.set(x, y, (x * 7 + y * 13) % 5);
  for (let step = 0; step < 30; step++) grid = smooth(grid);
  let total = 0;
  for (const [x, y] of grid) total += grid.get(x, y);
  return total;
}
