function hashed(x, y, s) {
  let h = (Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(s, 1442695041)) >>> 0;
  h = Math.imul(h ^ (h >>> 13), 1274126177) >>> 0;
  return ((h ^ (h >>> 16)) >>> 0) / 0xffffffff;
}
const lerp = (a, b, t) => a + (b - a) * t,
  sm = (t) => t * t * (3 - 2 * t);
function noise(x, y, s) {
  const ix = Math.floor(x),
    iy = Math.floor(y),
    u = sm(x - ix),
    v = sm(y - iy);
  return lerp(
    lerp(hashed(ix, iy, s), hashed(ix + 1, iy, s), u),
    lerp(hashed(ix, iy + 1, s), hashed(ix + 1, iy + 1, s), u),
    v,
  );
}
const B = [
  [0.6, "water"],
  [0.9, "sand"],
  [1.2, "grass"],
  [Infinity, "rock"],
];
export function run() {
  const c = { water: 0, sand: 0, grass: 0, rock: 0 };
  for (let y = 0; y < 200; y++)
    for (let x = 0; x < 200; x++) {
      let h = 0;
      for (let o = 0; o < 4; o++) h += noise((x * (1 << o)) / 32, (y * (1 << o)) / 32, o) / (1 << o);
      c[B.find((b) => h < b[0])[1]]++;
    }
  return c.sand * 3 + c.grass;
}
