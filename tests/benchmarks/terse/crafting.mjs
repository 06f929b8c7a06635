const RECIPES = new Map(
  Object.entries({
    plank: { log: 1 },
    stick: { plank: 2 },
    pick: { stick: 2, stone: 3 },
    torch: { stick: 1, coal: 1 },
    furnace: { stone: 8 },
    chest: { plank: 8 },
  }).map(([k, v]) => [k, Object.entries(v)]),
);
const RAW = ["log", "stone", "coal"];
class Bag {
  items = new Map();
  add(n, c) {
    this.items.set(n, (this.items.get(n) ?? 0) + c);
  }
  can(name) {
    for (const [p, c] of RECIPES.get(name)) if ((this.items.get(p) ?? 0) < c) return false;
    return true;
  }
  craft(name) {
    for (const [p, c] of RECIPES.get(name)) this.add(p, -c);
    this.add(name, 1);
  }
}
export function run() {
  const bag = new Bag();
  let made = 0;
  for (let t = 0; t < 60000; t++) {
    bag.add(RAW[t % 3], 1 + (t % 2));
    const o = [];
    for (const n of RECIPES.keys()) if (bag.can(n)) o.push(n);
    if (o.length) {
      bag.craft(o[t % o.length]);
      made++;
    }
  }
  for (const v of bag.items.values()) made += v;
  return made;
}
