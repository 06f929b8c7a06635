"""Loaded JSON is looked at and migrated before it has to fit its TypedDict."""

import json
from typing import TypedDict, cast


class Item(TypedDict):
    name: str
    weight: float


class Slot(TypedDict):
    version: int
    coins: int
    speed: float
    place: tuple[float, float]
    items: list[Item]


class Purse(TypedDict):
    coins: int


def load(text: str) -> Slot:
    slot: Slot = json.loads(text)
    if slot.get("version", 0) == 0:
        old = slot["coins"]
        slot["coins"] = int(old) + len(str(old))
        slot["items"] = [{"name": each, "weight": 1.0} if isinstance(each, str) else each for each in slot["items"]]
    if "speed" not in slot:
        slot["speed"] = 2.0
    if isinstance(slot["place"], list):
        x, y = slot["place"]
        slot["place"] = (x, y)
    slot["version"] = 2
    return slot


def doubled(purse: Purse) -> str:
    return f"{purse['coins'] * 2}"


def reach(speed: float, place: tuple[float, float]) -> float:
    return speed * 2 + place[0]


def describe(slot: Slot) -> str:
    slot["coins"] += 1
    slot["speed"] *= 2
    slot["items"].append({"name": "rope", "weight": 2.0})
    weight = sum(item["weight"] for item in slot["items"])
    match slot:
        case {"coins": coins, "items": [first, *_]}:
            return f"{coins + 1} {first['name']} {weight} {reach(slot['speed'], slot['place'])} {json.dumps(slot)}"
    return "empty"


def run() -> str:
    oldest = '{"coins": "7", "place": [1.0, 2.5], "items": ["sword"]}'
    newer = '{"version": 1, "coins": 7, "speed": 3.0, "place": [0.0, 1.0], "items": [{"name": "axe", "weight": 4.0}]}'
    lines = [describe(load(oldest)), describe(load(newer)), doubled(cast(Slot, json.loads(oldest)))]
    slots: list[Slot] = json.loads("[{}]")
    try:
        lines.append(str(slots[0]["coins"]))
    except KeyError as error:
        lines.append(f"no {error}")
    return "\n".join(lines)
