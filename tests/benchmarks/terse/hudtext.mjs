const NAMES = ["ada", "grace hopper", "linus", "guido van rossum", "ken"];
const clock = (s) => `${String(Math.floor(s / 60)).padStart(2, "0")}:${(s % 60).toFixed(2).padStart(5, "0")}`;
const bar = (v, m, w = 12) => {
  const f = Math.floor((v * w) / m);
  return "[" + "#".repeat(f) + "-".repeat(w - f) + "]";
};
const title = (s) => s.replace(/\b\w/g, (c) => c.toUpperCase()),
  commas = (n) => String(n).replace(/\B(?=(\d{3})+$)/g, ",");
export function run() {
  let total = 0;
  for (let f = 0; f < 6000; f++) {
    const l = NAMES.map(
      (n, i) =>
        `${String(i + 1).padStart(2)}. ${title(n).padEnd(18)}${commas(f * (i + 1)).padStart(9)} ${bar((f * (i + 1)) % 100, 100)}`,
    );
    const text = [
      clock(f / 8)
        .padStart(14)
        .padEnd(20),
      ...l,
    ].join("\n");
    total += text.length + text.split("#").length - 1;
  }
  return total;
}
