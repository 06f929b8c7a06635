const L = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
  ],
  cache = new Map();
function winner(b) {
  for (const [x, y, z] of L) if (b[x] === b[y] && b[y] === b[z] && b[z] !== " ") return b[x];
  return null;
}
function score(b, t) {
  const s = b.join(""),
    k = s + t;
  let v = cache.get(k);
  if (v !== undefined) return v;
  const w = winner(s);
  if (w) v = w === "X" ? 1 : -1;
  else {
    const m = [];
    b.forEach((c, i) => {
      if (c === " ") {
        const n = b.slice();
        n[i] = t;
        m.push(score(n, t === "X" ? "O" : "X"));
      }
    });
    v = m.length ? (t === "X" ? Math.max(...m) : Math.min(...m)) : 0;
  }
  cache.set(k, v);
  return v;
}
export function run() {
  let t = 0;
  for (let r = 0; r < 4; r++) {
    cache.clear();
    t += score(Array(9).fill(" "), "X") + cache.size;
  }
  return t;
}
