const S = 20,
  F = [
    [
      [1, 0, 0],
      [
        [1, 0, 0],
        [1, 1, 0],
        [1, 1, 1],
        [1, 0, 1],
      ],
    ],
    [
      [-1, 0, 0],
      [
        [0, 0, 1],
        [0, 1, 1],
        [0, 1, 0],
        [0, 0, 0],
      ],
    ],
    [
      [0, 1, 0],
      [
        [0, 1, 1],
        [1, 1, 1],
        [1, 1, 0],
        [0, 1, 0],
      ],
    ],
    [
      [0, -1, 0],
      [
        [0, 0, 0],
        [1, 0, 0],
        [1, 0, 1],
        [0, 0, 1],
      ],
    ],
    [
      [0, 0, 1],
      [
        [1, 0, 1],
        [1, 1, 1],
        [0, 1, 1],
        [0, 0, 1],
      ],
    ],
    [
      [0, 0, -1],
      [
        [0, 0, 0],
        [0, 1, 0],
        [1, 1, 0],
        [1, 0, 0],
      ],
    ],
  ];
const key = (x, y, z) => ((x + 1) << 16) | ((y + 1) << 8) | (z + 1);
export function run() {
  let t = 0;
  for (let s = 0; s < 6; s++) {
    const solid = new Set();
    for (let x = 0; x < S; x++)
      for (let y = 0; y < S; y++) for (let z = 0; z < S; z++) if ((x * y + z * s) % 5 < 2) solid.add(key(x, y, z));
    const P = [],
      I = [];
    for (const k of [...solid].sort((a, b) => a - b)) {
      const x = (k >> 16) - 1,
        y = ((k >> 8) & 255) - 1,
        z = (k & 255) - 1;
      for (const [n, cs] of F) {
        if (solid.has(key(x + n[0], y + n[1], z + n[2]))) continue;
        const f = P.length / 3;
        for (const c of cs) P.push((c[0] + x) * 0.5, (c[1] + y) * 0.5, (c[2] + z) * 0.5);
        I.push(f, f + 1, f + 2, f, f + 2, f + 3);
      }
    }
    let u = 0;
    for (let i = 0; i < P.length; i += 7) u += P[i];
    t += I.length + Math.trunc(u);
  }
  return t;
}
