class Tween {
  constructor(t, n, e, s) {
    this.target = t;
    this.name = n;
    this.end = e;
    this.seconds = s;
    this.start = t[n];
    this.time = 0;
  }
  step(dt) {
    this.time = Math.min(this.time + dt, this.seconds);
    const t = this.time / this.seconds;
    this.target[this.name] = this.start + (this.end - this.start) * t * t * (3 - 2 * t);
    return this.time < this.seconds;
  }
}
const N = ["x", "y", "alpha"];
export function run() {
  const s = Array.from({ length: 200 }, () => ({ x: 0, y: 0, alpha: 1 }));
  let ts = [];
  for (let f = 0; f < 4000; f++) {
    for (let n = 0; n < 4; n++) ts.push(new Tween(s[(f * 4 + n) % 200], N[(f + n) % 3], (f % 50) + 0.5, 0.5));
    ts = ts.filter((t) => t.step(1 / 64));
  }
  return Math.trunc(s.reduce((a, p) => a + p.x + p.y + p.alpha, 0));
}
