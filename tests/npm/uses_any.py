"""Run under CPython and compiled, in a project that has the packages of packages/."""

from typing import Any

from npm.toy_counter import Counter, keep
from npm.toy_shapes import Grid

from gridbuild.three import Vector3


class Ship:
    def __init__(self) -> None:
        self.speed = 2.0


def run() -> str:
    path = [1.0, 2.5]
    entity = keep({"x": 1.0, "at": {"y": 3.0}, "path": path, "rows": [[4.0]], "ship": Ship(), "mixed": [1, 2.0]})
    lines = [f"{entity['x']} {entity.x} {entity.at.y} {entity.path[0]} {entity.path} {entity.rows} {entity.mixed}"]
    lines[0] += f" {entity.ship.speed}"
    entity["x"], entity.y, entity["path"][1] = 7.0, 8.0, 9.0
    lines.append(f"{entity.x} {entity.y} {entity['path']}")
    lines.append(f"{keep(Counter(start=2)).value} {keep({'value': 3.0}).value}")
    table: Any = keep({"Grid": Grid, "Counter": Counter})
    made = [table.Grid({"width": 4}).describe(), table["Grid"](width=5).describe(), table["Counter"](start=6).value]
    lines.append(" ".join(map(str, [*made, keep(Vector3(7, 0, 0)).x, keep({"x": 8}).x])))
    return "\n".join(lines)
