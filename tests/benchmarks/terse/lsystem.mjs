const R = new Map([
    ["X", "F+[[X]-X]-F[-FX]+X"],
    ["F", "FF"],
  ]),
  T = [
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
    [0, -1],
    [1, -1],
  ];
function grow(t, n) {
  while (n--) {
    let o = "";
    for (const c of t) o += R.get(c) ?? c;
    t = o;
  }
  return t;
}
function encode(t) {
  let o = "",
    i = 0;
  while (i < t.length) {
    let j = i;
    while (j < t.length && t[j] === t[i]) j++;
    o += j - i > 1 ? `${j - i}${t[i]}` : t[i];
    i = j;
  }
  return o;
}
export function run() {
  const t = grow("X", 8),
    st = [];
  let x = 0,
    y = 0,
    h = 0,
    top = 0;
  for (const c of t) {
    if (c === "F") {
      x += T[h][0];
      y += T[h][1];
      top = Math.max(top, Math.abs(y));
    } else if (c === "+" || c === "-") h = (h + (c === "+" ? 1 : 7)) % 8;
    else if (c === "[") st.push([x, y, h]);
    else if (c === "]") [x, y, h] = st.pop();
  }
  return top + encode(t).length;
}
