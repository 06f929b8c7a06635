"""A level drawn as text, and an inventory: string indexes, split and join, and dicts keyed by name."""

LEVEL = """
################
#..g...w..#..i.#
#.##..i...#.w..#
#..w..##.....g.#
#g....##..h....#
#...h.....###..#
#.i...w.g....h.#
################
"""
ITEMS = {"g": "gold", "w": "wood", "i": "iron", "h": "herb"}
RECIPES = {"sword": {"iron": 3, "wood": 1}, "potion": {"herb": 2, "gold": 1}, "shield": {"wood": 4, "gold": 2}}
MOVES = {"N": (0, -1), "S": (0, 1), "W": (-1, 0), "E": (1, 0)}
ROUTE = "EEEEEESWSSWWWSSEEEEEEEEEEENNNNNWSSWWSWWNNNWWWWWWWSSSSSENNWNNNN"


def craft(inventory: dict[str, int]) -> None:
    for product, needs in RECIPES.items():
        if all(inventory.get(item, 0) >= count for item, count in needs.items()):
            for item, count in needs.items():
                inventory[item] -= count
                if inventory[item] == 0:
                    del inventory[item]
            inventory[product] = inventory.get(product, 0) + 1


def explore(inventory: dict[str, int]) -> None:
    rows = LEVEL.strip().split("\n")
    x, y = 1, 1
    for move in ROUTE:
        dx, dy = MOVES[move]
        tile = rows[y + dy][x + dx]
        if tile == "#":
            continue
        x += dx
        y += dy
        if tile in ITEMS:
            item = ITEMS[tile]
            inventory[item] = inventory.get(item, 0) + 1
            rows[y] = rows[y][:x] + "." + rows[y][x + 1 :]
            craft(inventory)


def run() -> int:
    inventory: dict[str, int] = {}
    characters = 0
    for _ in range(3000):
        explore(inventory)
        characters += len(", ".join(f"{item.upper()} x{inventory[item]}" for item in sorted(inventory)))
    return characters + sum(inventory.values())
