const LEVEL = `
################
#..g...w..#..i.#
#.##..i...#.w..#
#..w..##.....g.#
#g....##..h....#
#...h.....###..#
#.i...w.g....h.#
################
`;
const ITEMS = { g: "gold", w: "wood", i: "iron", h: "herb" };
const RECIPES = new Map([
  ["sword", [["iron", 3], ["wood", 1]]],
  ["potion", [["herb", 2], ["gold", 1]]],
  ["shield", [["wood", 4], ["gold", 2]]],
]);
const MOVES = { N: [0, -1], S: [0, 1], W: [-1, 0], E: [1, 0] };
const ROUTE = "EEEEEESWSSWWWSSEEEEEEEEEEENNNNNWSSWWSWWNNNWWWWWWWSSSSSENNWNNNN";

function craft(inventory) {
  for (const [product, needs] of RECIPES) {
    if (needs.every(([item, count]) => (inventory.get(item) ?? 0) >= count)) {
      for (const [item, count] of needs) {
        const left = inventory.get(item) - count;
        if (left === 0) inventory.delete(item);
        else inventory.set(item, left);
      }
      inventory.set(product, (inventory.get(product) ?? 0) + 1);
    }
  }
}

function explore(inventory) {
  const rows = LEVEL.trim().split("\n");
  let x = 1;
  let y = 1;
  for (const move of ROUTE) {
    const [dx, dy] = MOVES[move];
    const tile = rows[y + dy][x + dx];
    if (tile === "#") continue;
    x += dx;
    y += dy;
    const item = ITEMS[tile];
    if (item) {
      inventory.set(item, (inventory.get(item) ?? 0) + 1);
      rows[y] = rows[y].slice(0, x) + "." + rows[y].slice(x + 1);
      craft(inventory);
    }
  }
}

export function run() {
  const inventory = new Map();
  let total = 0;
  for (let n = 0; n < 3000; n++) {
    explore(inventory);
    const names = [...inventory.keys()].sort();
    total += names.map((item) => `${item.toUpperCase()} x${inventory.get(item)}`).join(", ").length;
  }
  for (const count of inventory.values()) total += count;
  return total;
}
