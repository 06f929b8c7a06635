const SIZE = 24;
const HEADINGS = [{ x: 1, y: 0 }, { x: 0, y: 1 }, { x: -1, y: 0 }, { x: 0, y: -1 }];

const same = (a, b) => a.x === b.x && a.y === b.y;
const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function steer(body, food) {
  const head = body[0];
  const free = HEADINGS.map((heading) => ({ x: head.x + heading.x, y: head.y + heading.y })).filter(
    (cell) => cell.x >= 0 && cell.x < SIZE && cell.y >= 0 && cell.y < SIZE && !body.some((part) => same(part, cell)),
  );
  if (free.length === 0) return null;
  return free.reduce((best, cell) => (distance(food, cell) < distance(food, best) ? cell : best));
}

function play(game) {
  const body = [{ x: 3, y: 3 }, { x: 2, y: 3 }, { x: 1, y: 3 }];
  let food = { x: game % SIZE, y: 10 };
  for (let tick = 0; tick < 1000; tick++) {
    const head = steer(body, food);
    if (!head) break;
    body.unshift(head);
    if (same(head, food)) food = { x: (tick * 7 + game) % SIZE, y: (tick * 11 + body.length) % SIZE };
    else body.pop();
  }
  return body.length;
}

export function run() {
  let total = 0;
  for (let game = 0; game < 100; game++) total += play(game);
  return total;
}
