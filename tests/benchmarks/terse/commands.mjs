function parse(line) {
  const w = line.toLowerCase().trim().split(/\s+/);
  if (w[0] === "go" && w.length === 2 && (w[1] === "north" || w[1] === "n")) return { kind: "move", dx: 0, dy: 1 };
  if (w[0] === "go" && w.length === 3) return { kind: "move", dx: Number(w[1]), dy: Number(w[2]) };
  if (w[0] === "hit" && w.length >= 2) return { kind: "attack", target: w[1], power: w.length - 1 };
  return { kind: "wait" };
}
const LINES = ["go north", "Go 2 -1", "hit orc very hard", "look", "HIT bat", "go n", "go -3 1"];
export function run() {
  let x = 0,
    y = 0,
    log = 0;
  const d = new Map();
  for (let n = 0; n < 80000; n++) {
    const c = parse(LINES[n % LINES.length]);
    if (c.kind === "move") {
      x += c.dx;
      y += c.dy;
    } else if (c.kind === "attack" && c.power > 1) {
      d.set(c.target, (d.get(c.target) ?? 0) + c.power);
      log += `${c.target} takes ${c.power} at ${x},${y}`.length;
    } else log++;
  }
  for (const v of d.values()) log += v;
  return x + y + log;
}
