const multiply = (a, b) =>
  a.map((row) =>
    b[0].map((_, j) => {
      let s = 0;
      for (let k = 0; k < row.length; k++) s += row[k] * b[k][j];
      return s;
    }),
  );
const shift = (x, y, z) => [
  [1, 0, 0, x],
  [0, 1, 0, y],
  [0, 0, 1, z],
  [0, 0, 0, 1],
];
class Node {
  constructor(d) {
    this.local = shift(d * 0.5, 0.25, -0.5);
    this.children = d ? [0, 1, 2].map(() => new Node(d - 1)) : [];
  }
  reach(p) {
    const w = multiply(p, this.local);
    let s = w[0][3];
    for (const c of this.children) s += c.reach(w);
    return s;
  }
}
export function run() {
  const r = new Node(4);
  let s = 0;
  for (let n = 0; n < 200; n++) s += r.reach(shift(n, 0, 0));
  return Math.trunc(s);
}
