const SHAPES = [
  [
    [0, 0],
    [1, 0],
    [2, 0],
    [3, 0],
  ],
  [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ],
  [
    [0, 0],
    [1, 0],
    [2, 0],
    [1, 1],
  ],
  [
    [0, 0],
    [1, 0],
    [1, 1],
    [2, 1],
  ],
  [
    [0, 0],
    [0, 1],
    [1, 1],
    [2, 1],
  ],
];
const W = 10,
  H = 20;
const rows = (n) => Array.from({ length: n }, () => new Array(W).fill(0));
function rotate(s) {
  const t = s.map((p) => [0 - p[1], p[0]]);
  let l = 99,
    u = 99;
  for (const p of t) {
    l = Math.min(l, p[0]);
    u = Math.min(u, p[1]);
  }
  return t.map((p) => [p[0] - l, p[1] - u]);
}
function fits(g, s, ox, oy) {
  for (const p of s) {
    const x = p[0] + ox,
      y = p[1] + oy;
    if (x < 0 || x >= W || y >= H || g[y][x]) return false;
  }
  return true;
}
export function run() {
  let g = rows(H),
    score = 0;
  for (let turn = 0; turn < 1500; turn++) {
    let s = SHAPES[(turn * 7) % 5],
      best = null;
    for (let r = 0; r < 4; r++) {
      s = rotate(s);
      for (let ox = 0; ox < W; ox++) {
        if (!fits(g, s, ox, 0)) continue;
        let oy = 0;
        while (fits(g, s, ox, oy + 1)) oy++;
        if (!best || oy > best.oy) best = { oy, ox, s };
      }
    }
    if (!best) {
      g = rows(H);
      continue;
    }
    for (const [x, y] of best.s) g[y + best.oy][x + best.ox] = 1;
    const kept = g.filter((r) => !r.every((c) => c));
    score += H - kept.length + best.oy;
    g = rows(H - kept.length).concat(kept);
  }
  return score;
}
