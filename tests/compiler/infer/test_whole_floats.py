"""The warning for an int that may print as a float comes on the marked lines, and on no others."""

from tests.support.parity import compile_files

SOURCE = """
import json
from dataclasses import dataclass

@dataclass
class Ship:
    speed: float = 0
    mass: float = 1.0

@dataclass
class Rock:
    size: float

class Hero:
    def __init__(self, armour: float) -> None:
        self.armour = armour
        self.luck = 0.5

def show(value: float) -> str:
    return str(value)  # warned

def exact(value: float) -> str:
    return str(value)

def nothing() -> float:
    return 0

def run() -> None:
    hp: float = 100
    print(f"{hp}")  # warned
    print(f"{hp:.0f} {hp / 2} {hp * 1.5} {float(hp)}")
    print(f"{hp:>5}")  # warned
    print(hp - 1)  # warned
    mana = 100.0
    mana -= 1
    print(mana, show(3), exact(3.0))
    print(max(0, mana))  # warned
    speeds = [1, 2.5]
    print(speeds)  # warned
    times: list[float] = []
    times.append(1)
    print(json.dumps(times))  # warned
    for time in times:
        print(time)  # warned
    print(nothing())  # warned
    print(Ship())  # warned
    print(Rock(2.0), Ship().mass, Hero(2).luck)
    print(Hero(2).armour)  # warned
"""


def test_warnings(tmp_path):
    path = tmp_path / "case.py"
    path.write_text(SOURCE)
    (script,) = compile_files([path])
    marked = [number for number, line in enumerate(SOURCE.splitlines(), start=1) if line.endswith("# warned")]
    assert sorted(fault.line for fault in script.diagnostics) == marked
    assert {fault.severity for fault in script.diagnostics} == {"warning"}
    assert script.code
