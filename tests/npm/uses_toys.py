"""Run under CPython and compiled, in a project that has the packages of packages/."""

from npm.toy_counter import Counter, Mode, Speed, make, tools
from npm.toy_counter_extras import atTen
from npm.toy_legacy import greet, next
from npm.toy_shapes import Crate, Grid, finders, total

from gridbuild.three import Mesh, Vector3


def run() -> str:
    found: list[object] = []
    counter = Counter(start=2, from_="here")
    found += [counter.value, counter.from_, counter.list[0], Counter({"start": 3}).value, Mode.Down, Speed.Fast]
    counter.each(lambda: found.append("none"))
    counter.each(lambda item, at: found.append((item, at)))
    counter.each(lambda item, kept="kept": found.append(kept))

    def visit(item: float, at: float = -1.0) -> None:
        found.append(at)

    counter.each(visit)
    counter.on("stop", lambda why: found.append(why.upper()))
    found += [counter.volume(), counter.volume(0.5) is counter, tools.twice(4), tools.Counter is Counter]
    found += [isinstance(atTen(), Counter), isinstance(make(Vector3), Vector3)]
    try:
        found.append(counter.unset)
    except TypeError:
        found.append("not a number")
    found += [greet("Ada"), next(), next()]
    grid = Grid(width=4)
    grid.label = "new"
    found += [grid.describe(), len(grid.cells), grid.label, isinstance(finders.Quick(), finders.Quick)]
    found += [isinstance(Crate(), Mesh), Crate().position, total({"tea": 1, "cake": 2})]
    return " ".join([f"{each}" for each in found])
