const SIZE = 80;
const WALL = 0;

class Heap {
  items = [];
  constructor(compare) {
    this.compare = compare;
  }
  push(item) {
    const { items } = this;
    let index = items.length;
    while (index > 0) {
      const parent = (index - 1) >> 1;
      if (this.compare(item, items[parent]) >= 0) break;
      items[index] = items[parent];
      index = parent;
    }
    items[index] = item;
  }
  pop() {
    const { items } = this;
    const top = items[0];
    const last = items.pop();
    if (items.length === 0) return top;
    let index = 0;
    for (let child = 1; child < items.length; child = 2 * index + 1) {
      if (child + 1 < items.length && this.compare(items[child + 1], items[child]) < 0) child++;
      if (this.compare(last, items[child]) <= 0) break;
      items[index] = items[child];
      index = child;
    }
    items[index] = last;
    return top;
  }
}

const keyOf = ([x, y]) => y * SIZE + x;

function neighbours(terrain, [x, y]) {
  return [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]].filter(
    ([nx, ny]) => nx >= 0 && nx < SIZE && ny >= 0 && ny < SIZE && terrain[ny][nx] !== WALL,
  );
}

function findPath(terrain, start, goal) {
  const frontier = new Heap((a, b) => a.priority - b.priority || a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]);
  frontier.push({ priority: 0, cell: start });
  const costs = new Map([[keyOf(start), 0]]);
  const cameFrom = new Map();
  while (frontier.items.length) {
    const { cell } = frontier.pop();
    if (cell[0] === goal[0] && cell[1] === goal[1]) {
      const path = [];
      for (let at = cell; at; at = cameFrom.get(keyOf(at))) path.push(at);
      return path.reverse();
    }
    const soFar = costs.get(keyOf(cell));
    for (const step of neighbours(terrain, cell)) {
      const [x, y] = step;
      const key = keyOf(step);
      const cost = soFar + terrain[y][x];
      if (cost < (costs.get(key) ?? Infinity)) {
        costs.set(key, cost);
        cameFrom.set(key, cell);
        frontier.push({ priority: cost + Math.abs(goal[0] - x) + Math.abs(goal[1] - y), cell: step });
      }
    }
  }
  return [];
}

export function run() {
  const terrain = Array.from({ length: SIZE }, (_, y) =>
    Array.from({ length: SIZE }, (_, x) => (x * x + 3 * y * y + x * y + x) % 7),
  );
  let total = 0;
  for (let n = 0; n < 12; n++) {
    for (const [x, y] of findPath(terrain, [n, 2 * n], [SIZE - 1 - n, SIZE - 2])) total += x + 2 * y;
  }
  return total;
}
