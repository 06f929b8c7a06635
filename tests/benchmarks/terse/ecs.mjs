class P {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
}
class V {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
}
class L {
  constructor(l) {
    this.left = l;
  }
}
class World {
  stores = new Map();
  count = 0;
  spawn(...ps) {
    this.count++;
    for (const p of ps) {
      let s = this.stores.get(p.constructor);
      if (!s) this.stores.set(p.constructor, (s = new Map()));
      s.set(this.count, p);
    }
  }
  kill(e) {
    for (const s of this.stores.values()) s.delete(e);
  }
  *query(a, b) {
    const o = this.stores.get(b);
    for (const [e, f] of this.stores.get(a)) {
      const s = o.get(e);
      if (s) yield [e, f, s];
    }
  }
}
export function run() {
  const w = new World();
  let total = 0;
  for (let t = 0; t < 1200; t++) {
    for (let n = 0; n < 4; n++) w.spawn(new P(0, 0), new V(n * 0.5, (t % 5) * 0.25), new L(60 + n * 10));
    for (const [, p, v] of w.query(P, V)) {
      p.x += v.x;
      p.y += v.y;
    }
    const dead = [];
    for (const [e, l, p] of w.query(L, P))
      if (--l.left === 0) {
        dead.push(e);
        total += Math.trunc(p.x + p.y);
      }
    for (const e of dead) w.kill(e);
  }
  return total;
}
