const LEVEL = ["########", "#  .   #", "# $ $# #", "#  @ . #", "# #$   #", "#   .  #", "########"];
const find = (m) => {
  const r = [];
  LEVEL.forEach((row, y) =>
    [...row].forEach((c, x) => {
      if (c === m) r.push(y * 8 + x);
    }),
  );
  return r;
};
export function run() {
  const walls = new Set(find("#")),
    goals = find(".").join(),
    key = (p, b) => p + ":" + b.join();
  const seen = new Set([key(27, find("$"))]),
    q = [{ at: 27, boxes: find("$"), moves: 0 }];
  for (let i = 0; i < q.length; i++) {
    const { at, boxes, moves } = q[i];
    if (boxes.join() === goals) return moves * 1000000 + seen.size;
    for (const d of [1, -1, 8, -8]) {
      const to = at + d;
      if (walls.has(to)) continue;
      let m = boxes;
      if (boxes.includes(to)) {
        const b = to + d;
        if (walls.has(b) || boxes.includes(b)) continue;
        m = boxes.map((c) => (c === to ? b : c)).sort((a, b) => a - b);
      }
      const k = key(to, m);
      if (!seen.has(k)) {
        seen.add(k);
        q.push({ at: to, boxes: m, moves: moves + 1 });
      }
    }
  }
  return seen.size;
}
