const cache = new Map();
function threshold(l) {
  let v = cache.get(l);
  if (v === undefined) cache.set(l, (v = l === 0 ? 0 : threshold(l - 1) + l * 10));
  return v;
}
class Hero {
  constructor(b, m) {
    this.base = b;
    this.mods = m;
  }
  stat(n) {
    let v = this.base[n];
    for (const m of this.mods) if (m.stat === n) v = m.change(v);
    return v;
  }
  get power() {
    return this.stat("str") * 2 + this.stat("dex");
  }
  boosted(stat, by, body) {
    this.mods.push({ stat, change: (v) => v + by });
    try {
      body();
    } finally {
      this.mods.pop();
    }
  }
}
export function run() {
  const h = new Hero({ str: 10, dex: 7 }, [
    { stat: "str", change: (v) => v * 2 },
    { stat: "dex", change: (v) => v + 3 },
  ]);
  let total = 0;
  for (let t = 0; t < 200000; t++)
    h.boosted(t % 2 ? "str" : "dex", t % 5, () => {
      total += h.power + threshold(t % 30);
    });
  return total;
}
