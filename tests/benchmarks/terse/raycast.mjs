const MAP = [
  "################",
  "#..............#",
  "#..##......#...#",
  "#..#.......#...#",
  "#......#.......#",
  "#......#...##..#",
  "#..............#",
  "################",
];
function cast(px, py, dx, dy) {
  let mx = Math.trunc(px),
    my = Math.trunc(py);
  const ddx = Math.abs(1 / dx),
    ddy = Math.abs(1 / dy),
    sx = dx < 0 ? -1 : 1,
    sy = dy < 0 ? -1 : 1;
  let tx = (dx < 0 ? px - mx : mx + 1 - px) * ddx,
    ty = (dy < 0 ? py - my : my + 1 - py) * ddy,
    side;
  for (;;) {
    if (tx < ty) {
      tx += ddx;
      mx += sx;
      side = 0;
    } else {
      ty += ddy;
      my += sy;
      side = 1;
    }
    if (MAP[my][mx] === "#") return { distance: side === 0 ? tx - ddx : ty - ddy, side };
  }
}
const round = (x) => {
  const r = Math.round(x);
  return r - x === 0.5 && r % 2 ? r - 1 : r;
};
export function run() {
  let total = 0;
  for (let f = 0; f < 900; f++) {
    const fx = ((f % 41) - 20.25) / 20,
      fy = ((f % 37) - 18.25) / 18;
    for (let c = 0; c < 320; c++) {
      const k = c / 160 - 1,
        { distance, side } = cast(5.5, 4.5, fx - fy * k, fy + fx * k);
      total += Math.min(200, round(200 / distance)) >> side;
    }
  }
  return total;
}
