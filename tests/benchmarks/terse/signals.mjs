class Bus {
  h = new Map();
  on(n, f) {
    if (!this.h.has(n)) this.h.set(n, []);
    this.h.get(n).push(f);
  }
  emit(n, d) {
    for (const f of this.h.get(n) ?? []) f(d);
  }
}
export function run() {
  const b = new Bus();
  let s = 0;
  b.on("hit", ({ damage, critical = false }) => {
    s += damage * (critical ? 2 : 1);
  });
  b.on("hit", ({ damage }) => {
    if (damage > 5) b.emit("combo", { size: damage });
  });
  b.on("combo", ({ size }) => {
    s += size;
  });
  for (let n = 0; n < 200000; n++) b.emit("hit", { damage: n % 8, critical: n % 5 === 0 });
  return s;
}
