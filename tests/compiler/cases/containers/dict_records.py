"""A dict that is read by constant keys keeps its values in properties, and must behave as any other."""

import copy
import json
from enum import StrEnum
from typing import Any, NotRequired, TypedDict


class Unit(TypedDict):
    x: float
    life: int
    target: NotRequired[str | None]


class Key(StrEnum):
    LIFE = "life"


def noted(log: list[int], value: int) -> int:
    log.append(value)
    return value


def hurt(unit: Unit) -> int:
    unit["life"] -= 1
    return unit["life"]


def shapes() -> list[object]:
    log: list[int] = []
    units: list[Unit] = [
        Unit(life=noted(log, 1), x=noted(log, 2) / 2),
        {"x": 2.0, "life": 5, "target": None},
        json.loads('{"x": 1.5, "life": 9}'),
    ]
    found: list[object] = [log, [hurt(unit) for unit in units], [unit.get("target", "none") for unit in units]]
    twin = units[1].copy()
    units[0]["target"] = "ship"
    del units[1]["target"]
    found += [[hurt(unit) for unit in [*units, twin]], units, twin, json.dumps(units), copy.deepcopy(twin) == twin]
    try:
        found.append(units[1]["target"])
    except KeyError as error:
        found.append(error.args)
    return found


def as_dicts() -> list[object]:
    stats = {"life": 3, "size": 1, "constructor": 2}
    alias: Any = stats
    alias["life"] += 1
    for key in stats:
        stats[key] *= 2
    found: list[object] = [stats["size"], stats["constructor"], alias[Key.LIFE], 5 in alias, len(stats), {**stats}]
    found += [list(stats.items()), list(reversed(stats)), stats | {"x": 1}, type(stats) is dict, alias.get((1, 2))]
    try:
        for key in stats:
            stats[key + "!"] = 0
    except RuntimeError:
        found.append("changed")
    found += [stats.pop("life"), stats.get("life"), stats.setdefault("life", 7), stats["life"], stats.popitem()]
    other = {"life": 1, "size": 2}
    other.clear()
    other["size"] = 4
    return [*found, stats, other, "life" in other]


def not_dicts() -> list[str]:
    found = []
    things: list[Any] = [None, 0, "", "life", [1]]
    for thing in things:
        try:
            thing["life"] = thing["life"]
        except TypeError:
            found.append("no")
    return found


def run() -> str:
    return f"{shapes()}\n{as_dicts()}\n{not_dicts()}"
