"""UserList and UserDict, and classes made from them."""
# since: 3.12

import copy
from collections import UserDict, UserList
from typing import Any


class Hand(UserList[int]):
    def append(self, item: int) -> None:
        super().append(item * 2)

    def total(self) -> int:
        return sum(self.data)


class Bag(UserDict[str, int]):
    def __init__(self, owner: str) -> None:
        super().__init__(gold=1)
        self.owner = owner

    def __missing__(self, key: str) -> int:
        return 0

    def __setitem__(self, key: str, item: int) -> None:
        super().__setitem__(key.lower(), item)


def run() -> str:
    hand = Hand([3, 1])
    hand.append(4)
    hand.extend(hand)
    hand.insert(1, 9)
    hand.sort(key=lambda card: -card)
    hand.remove(3)
    hand.reverse()
    hand += [5]
    spare = copy.copy(hand)
    spare.clear()
    out: list[object] = [hand.pop(), hand[1:].total(), (hand + [1]).total(), [0] + hand, 2 * hand, hand.copy(), spare]
    out += [hand.count(8), hand.index(8), hand == list(hand), hand < [9], 9 in hand, isinstance(hand, UserList)]
    bag = Bag("Wren")
    bag["Gem"] += 2
    bag.update({"KEY": 1})
    other = bag.copy()
    del other["gem"]
    out += [bag, other, other.owner, bag.get("no"), bag.pop("key"), list(bag.items()), bag.setdefault("Z", 3)]
    speeds = UserDict({"a": 1.0})
    speeds["b"] = 2.0
    out.append(repr(speeds))
    loose: Any = UserDict.fromkeys("ab", 1)
    out += [loose | {"c": 2}, {"c": 2} | loose, loose == {"a": 1, "b": 1}, dict(loose), sorted(loose.keys())]
    return str(out)
