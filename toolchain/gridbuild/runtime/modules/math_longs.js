// The math module's functions of ints, for a program with `big_ints`. They take and give bigints.

export function bigGcd(a, b) {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

export function bigLcm(a, b) {
  const multiple = a === 0n || b === 0n ? 0n : (a / bigGcd(a, b)) * b;
  return multiple < 0n ? -multiple : multiple;
}

/** Newton's method, from above. */
export function bigIsqrt(n) {
  let root = 1n << BigInt(2 * n.toString(16).length);
  for (let next = (root + n / root) >> 1n; next < root; next = (root + n / root) >> 1n) root = next;
  return root;
}

/** The product of `count` numbers from `top` down, by halves so that the factors stay of a size. */
export function fallingProduct(top, count) {
  if (count < 2n) return count === 1n ? top : 1n;
  const half = count >> 1n;
  return fallingProduct(top, half) * fallingProduct(top - half, count - half);
}
