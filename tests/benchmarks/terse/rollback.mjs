function advance(o, k) {
  const s = { tick: o.tick + 1, fighters: o.fighters.map((f) => ({ ...f })), shots: o.shots.map((x) => ({ ...x })) },
    me = s.fighters[k % 2];
  s.fighters[k % 2] = { ...me, x: (me.x + k) % 12, stance: k > 4 ? "punch" : "idle" };
  if (k === 3) s.shots.push({ x: me.x, left: 20 });
  s.shots = s.shots.filter((x) => x.left).map((x) => ({ ...x, left: x.left - 1 }));
  return s;
}
export function run() {
  let h = [
      {
        tick: 0,
        fighters: [
          { x: 0, hp: 100, stance: "idle" },
          { x: 9, hp: 100, stance: "idle" },
        ],
        shots: [],
      },
    ],
    t = 0;
  for (let n = 0; n < 20000; n++) {
    h.push(advance(h.at(-1), ((n * n) % 7) + (n % 2)));
    h = h.slice(-8);
    const l = h.at(-1);
    t += h[0].fighters.every((f, i) => {
      const g = l.fighters[i];
      return f.x === g.x && f.hp === g.hp && f.stance === g.stance;
    })
      ? 1
      : 0;
    t += l.shots.length;
  }
  return t;
}
