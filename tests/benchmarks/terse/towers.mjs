const PATH = [
  [0, 0],
  [20, 0],
  [20, 15],
  [5, 15],
  [5, 30],
  [40, 30],
];
const dist = (a, b, c, d) => Math.sqrt((a - c) ** 2 + (b - d) ** 2);
class Creep {
  constructor(h, s) {
    this.hp = h;
    this.speed = s;
    this.x = 0;
    this.y = 0;
    this.leg = 1;
    this.walked = 0;
    this.effects = new Map();
  }
  update(dt) {
    for (const [n, t] of this.effects) {
      if (t - dt <= 0) this.effects.delete(n);
      else this.effects.set(n, t - dt);
    }
    const step = this.speed * dt * (this.effects.has("slow") ? 0.5 : 1),
      [tx, ty] = PATH[this.leg],
      gap = dist(this.x, this.y, tx, ty);
    if (gap <= step) {
      this.x = tx;
      this.y = ty;
      this.leg++;
    } else {
      this.x += ((tx - this.x) / gap) * step;
      this.y += ((ty - this.y) / gap) * step;
    }
    this.walked += step;
  }
}
export function run() {
  const towers = Array.from({ length: 10 }, (_, n) => ({ x: 3.5 * n, y: 7 + (n % 3) * 8 }));
  let cs = [],
    kills = 0;
  for (let t = 0; t < 6000; t++) {
    if (t % 10 === 0) cs.push(new Creep(30 + (t % 70), 3 + (t % 3)));
    for (const c of cs) c.update(1 / 32);
    for (const w of towers) {
      let b = null;
      for (const c of cs) if (dist(c.x, c.y, w.x, w.y) <= 8 && (!b || c.walked > b.walked)) b = c;
      if (b) {
        b.hp -= 0.25;
        b.effects.set("slow", 0.5);
      }
    }
    for (const c of cs) if (c.hp <= 0) kills++;
    cs = cs.filter((c) => c.hp > 0 && c.leg < PATH.length);
  }
  return kills;
}
