class Track {
  constructor(s) {
    this.times = Array.from({ length: 17 }, (_, n) => n * 0.25);
    this.poses = Array.from({ length: 17 }, (_, n) => ({ x: (n * s) % 7, y: n % 5, z: (n + s) % 3 }));
  }
  sample(time) {
    const T = this.times;
    time %= T[T.length - 1];
    let lo = 0,
      hi = T.length;
    while (lo < hi) {
      const m = (lo + hi) >> 1;
      if (time < T[m]) hi = m;
      else lo = m + 1;
    }
    const at = lo - 1,
      t = (time - T[at]) / (T[at + 1] - T[at]),
      a = this.poses[at],
      b = this.poses[at + 1];
    return { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t, z: a.z + (b.z - a.z) * t };
  }
}
export function run() {
  const ts = Array.from({ length: 100 }, (_, n) => new Track(n));
  let total = 0;
  for (let f = 0; f < 3000; f++)
    for (const t of ts) {
      const { x, y, z } = t.sample(f / 64);
      total += Math.sqrt(x * x + y * y + z * z);
    }
  return Math.trunc(total);
}
