const P = "000000010400000000020000000000050407008000300001090000300400200050100000000806000",
  f = Math.floor,
  R = [...Array(81).keys()];
const PEERS = R.map((i) =>
  R.filter(
    (j) =>
      j !== i &&
      (f(i / 9) === f(j / 9) || i % 9 === j % 9 || (f(i / 27) === f(j / 27) && f((i % 9) / 3) === f((j % 9) / 3))),
  ),
);
function solve(b, u) {
  u[0]++;
  const o = new Map();
  for (let i = 0; i < 81; i++)
    if (!b[i]) {
      const seen = new Set();
      for (const j of PEERS[i]) seen.add(b[j]);
      const s = new Set();
      for (let d = 1; d < 10; d++) if (!seen.has(d)) s.add(d);
      o.set(i, s);
    }
  if (!o.size || u[0] > 1200) return true;
  let c = -1;
  for (const [i, s] of o) if (c < 0 || s.size < o.get(c).size) c = i;
  for (const d of [...o.get(c)].sort((a, b) => a - b)) {
    b[c] = d;
    if (solve(b, u)) return true;
  }
  b[c] = 0;
  return false;
}
export function run() {
  const b = [...P].map(Number),
    u = [0];
  solve(b, u);
  return b.reduce((a, c) => a + c) + u[0];
}
