"""Recipes and an inventory as arithmetic on `Counter`."""

from collections import Counter
from dataclasses import dataclass, field

RECIPES: dict[str, dict[str, int]] = {
    "plank": {"log": 1},
    "stick": {"plank": 2},
    "pick": {"stick": 2, "stone": 3},
    "torch": {"stick": 1, "coal": 1},
    "furnace": {"stone": 8},
    "chest": {"plank": 8},
}
RAW = ["log", "stone", "coal"]


@dataclass
class Bag:
    items: Counter[str] = field(default_factory=Counter)

    def can(self, name: str) -> bool:
        return all(self.items[part] >= count for part, count in RECIPES[name].items())

    def craft(self, name: str) -> None:
        for part, count in RECIPES[name].items():
            self.items[part] -= count
        self.items[name] += 1


def run() -> int:
    bag = Bag()
    made = 0
    for tick in range(60000):
        bag.items[RAW[tick % 3]] += 1 + tick % 2
        options = [name for name in RECIPES if bag.can(name)]
        if options:
            bag.craft(options[tick % len(options)])
            made += 1
    return made + sum(bag.items.values())
