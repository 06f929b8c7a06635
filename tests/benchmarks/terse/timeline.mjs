const DELAY = [1.25, 2.5, 0.75],
  NEXT = [1, 2, 0];
const less = (a, b) => (a.at !== b.at ? a.at < b.at : a.serial < b.serial);
function push(h, e) {
  let i = h.length;
  while (i > 0) {
    const p = (i - 1) >> 1;
    if (!less(e, h[p])) break;
    h[i] = h[p];
    i = p;
  }
  h[i] = e;
}
function pop(h) {
  const top = h[0],
    last = h.pop();
  if (!h.length) return top;
  let i = 0;
  for (let c = 1; c < h.length; c = 2 * i + 1) {
    if (c + 1 < h.length && less(h[c + 1], h[c])) c++;
    if (!less(h[c], last)) break;
    h[i] = h[c];
    i = c;
  }
  h[i] = last;
  return top;
}
export function run() {
  const q = [];
  for (let n = 0; n < 300; n++) push(q, { at: n * 0.125, serial: n, kind: 0, actor: n });
  const hits = new Array(300).fill(0);
  for (let s = 300; s < 120000; s++) {
    const e = pop(q);
    if (e.kind === 1) hits[e.actor]++;
    push(q, { at: e.at + DELAY[e.kind] * (1 + (e.actor % 4)), serial: s, kind: NEXT[e.kind], actor: e.actor });
  }
  return hits.reduce((t, c, n) => t + n * c, 0);
}
