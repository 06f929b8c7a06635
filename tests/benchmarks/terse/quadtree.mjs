class Rect {
  constructor(x, y, w, h) {
    this.x = x;
    this.y = y;
    this.w = w;
    this.h = h;
  }
  has(p) {
    return this.x <= p[0] && p[0] < this.x + this.w && this.y <= p[1] && p[1] < this.y + this.h;
  }
  overlaps(o) {
    return !(o.x > this.x + this.w || o.x + o.w < this.x || o.y > this.y + this.h || o.y + o.h < this.y);
  }
}
class Tree {
  constructor(a) {
    this.area = a;
    this.points = [];
    this.children = [];
  }
  insert(p) {
    const a = this.area;
    if (!a.has(p)) return false;
    if (this.points.length < 4) {
      this.points.push(p);
      return true;
    }
    if (!this.children.length)
      this.children = [0, 1, 2, 3].map(
        (k) => new Tree(new Rect(a.x + ((k & 1) * a.w) / 2, a.y + ((k >> 1) * a.h) / 2, a.w / 2, a.h / 2)),
      );
    return this.children.some((c) => c.insert(p));
  }
  *query(a) {
    if (this.area.overlaps(a)) {
      for (const p of this.points) if (a.has(p)) yield p;
      for (const c of this.children) yield* c.query(a);
    }
  }
}
export function run() {
  let t = 0;
  for (let f = 0; f < 20; f++) {
    const ps = Array.from({ length: 600 }, (_, n) => [(n * 37.25 + f) % 256, (n * 91.5 + ((n * n) % 13)) % 256]),
      tr = new Tree(new Rect(0, 0, 256, 256));
    for (const p of ps) tr.insert(p);
    for (const [x, y] of ps) t += [...tr.query(new Rect(x - 8, y - 8, 16, 16))].length;
  }
  return t;
}
