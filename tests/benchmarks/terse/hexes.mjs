const D = [
    [1, 0],
    [1, -1],
    [0, -1],
    [-1, 0],
    [-1, 1],
    [0, 1],
  ].map(([q, r]) => ({ q, r })),
  key = (h) => (h.q + 64) * 128 + h.r + 64;
export function run() {
  const land = new Map(),
    all = [];
  for (let q = -20; q < 21; q++)
    for (let r = -20; r < 21; r++)
      if (Math.abs(q + r) <= 20) {
        all.push({ q, r });
        land.set(key({ q, r }), (((q * 7 + r * 13) % 5) + 5) % 5);
      }
  let t = 0;
  for (let i = 0; i < all.length; i += 20) {
    const seen = new Map([[key(all[i]), 0]]),
      todo = [all[i]];
    for (let k = 0; k < todo.length; k++) {
      const h = todo[k];
      for (const n of D.map((d) => ({ q: h.q + d.q, r: h.r + d.r })))
        if (land.get(key(n)) && !seen.has(key(n))) {
          seen.set(key(n), seen.get(key(h)) + 1);
          todo.push(n);
        }
    }
    t += Math.max(...seen.values());
  }
  return t;
}
