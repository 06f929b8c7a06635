const SIDES = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]];
const STONE = 1, SAND = 2;
const pack = (x, y, z) => ((x + 1) << 16) | ((y + 1) << 8) | (z + 1);

function faces(world) {
  let count = 0;
  for (const key of world.keys()) {
    const x = (key >> 16) - 1, y = ((key >> 8) & 255) - 1, z = (key & 255) - 1;
    for (const side of SIDES) if (!world.has(pack(x + side[0], y + side[1], z + side[2]))) count++;
  }
  return count;
}

function settle(world) {
  for (const [key, block] of [...world]) {
    if (block === SAND && ((key >> 8) & 255) > 1 && !world.has(key - 256)) {
      world.delete(key);
      world.set(key - 256, block);
    }
  }
}

export function run() {
  const world = new Map();
  for (let x = 0; x < 20; x++) {
    for (let y = 0; y < 20; y++) {
      for (let z = 0; z < 20; z++) {
        if ((x * 3 + y * 5 + z * 7) % 4 === 0 || (x + y * z) % 7 === 0) world.set(pack(x, y, z), (x + y + z) % 5 ? SAND : STONE);
      }
    }
  }
  let total = 0;
  for (let turn = 0; turn < 20; turn++) {
    settle(world);
    total += faces(world);
  }
  return total;
}
