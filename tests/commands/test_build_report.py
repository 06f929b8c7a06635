"""`gridbuild build --report`: where the bytes go, and the loops that lack types."""

import re

RULES = """
import json

class Ship:
    def __init__(self):
        self.hull = 3
        self.cargo = json.loads("[1]")

def damage(fleet):
    for ship in fleet:
        ship.hull -= 1

def weigh(ship: Ship):
    return sum(crate * 2 for crate in ship.cargo)

def fall(steps: int):
    speed = json.loads("1.5")
    while steps > 0:
        steps -= 1
        print(speed * 0.5)
"""
MAIN = """
import json
from gridbuild.three import Vector3
from .rules import Ship, damage, fall, weigh

damage(json.loads("[]"))
print(weigh(Ship()), fall(2), Vector3())
"""


def test_the_report_accounts_for_every_byte_and_its_advice_mends_the_loops(project):
    project.game("one", {"main.py": MAIN, "rules.py": RULES, "assets/map.txt": "#" * 5000})
    shown = project.succeed("build", "--report")
    found = re.findall(r"^ +(\S.*?) +([\d,]+) +([\d,]+)$", shown, re.MULTILINE)
    rows = {name: [int(each.replace(",", "")) for each in sizes] for name, *sizes in found}
    files = {name: sizes for name, sizes in rows.items() if (project.dist / name).is_file()}
    assert all((project.dist / name).stat().st_size == size for name, (size, _) in files.items())
    assert rows["in all"][0] == sum(size for size, _ in files.values())
    assert [sent < 100 for name, (size, sent) in files.items() if "map" in name and size == 5000] == [True]
    assert rows["three.js"] > rows["games/one/rules.py"] > rows["games/one/main.py"]
    assert "runtime" in rows
    assert re.findall(r"hint: (.*)", shown) == [
        "annotate the parameter: `fleet: list[Ship]`",
        "annotate the attribute in its class: `cargo: list[int]`",
        "annotate the variable where it is first set: `speed: float`",
    ]

    mended = RULES.replace("(fleet)", "(fleet: list[Ship])").replace("cargo =", "cargo: list[int] =")
    project.write({"games/one/rules.py": mended.replace("speed =", "speed: float =")})
    assert "No loop runs on a value of unknown type." in project.succeed("build", "--report")
