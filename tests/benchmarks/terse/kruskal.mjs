class G {
  constructor(n) {
    this.parent = Array.from({ length: n }, (_, i) => i);
  }
  find(a) {
    while (this.parent[a] !== a) a = this.parent[a];
    return a;
  }
  join(a, b) {
    a = this.find(a);
    b = this.find(b);
    if (a === b) return false;
    this.parent[Math.max(a, b)] = Math.min(a, b);
    return true;
  }
}
export function run() {
  let total = 0;
  for (let seed = 0; seed < 12; seed++) {
    const n = 40,
      e = [];
    for (let y = 0; y < n; y++)
      for (let x = 0; x < n; x++)
        for (let d = 0; d < 2; d++)
          if (x + 1 - d < n && y + d < n)
            e.push([(x * 31 + y * 17 + d * 7 + seed * x) % 101, y * n + x, (y + d) * n + x + 1 - d]);
    e.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
    const g = new G(n * n);
    for (const [, a, b] of e.filter((r) => g.join(r[1], r[2]))) total += a ^ b;
  }
  return total;
}
