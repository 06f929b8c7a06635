"""A warm process gives the very modules that a new one would, whatever an edit changes for the other files."""

import pytest

from gridbuild.compiler import pipeline
from gridbuild.compiler.program import Program
from gridbuild.support.latest import Latest
from gridbuild.support.storage import user_cache

RULES = """
from dataclasses import dataclass
LIMIT = 3

def speed() -> int:
    return 1

def reset() -> None:
    pass  # reset

class Hero:
    REACH = 2
    def __init__(self) -> None:
        self.hp = 1
    def __add__(self, other: "Hero") -> "Hero":
        return self
    def arm(self) -> None:
        self.gun = 1
        pass  # arm

@dataclass
class Item:
    worth: int = 1
"""
MAIN = """
from dataclasses import dataclass
from .rules import LIMIT, Hero, Item, speed

@dataclass
class Gem(Item):
    cut: int = 0

def kind(thing: object) -> str:
    return str(thing)

hero = Hero()
print(LIMIT, Hero.REACH, speed(), hero.hp, hero.gun, hero + hero, Gem(), 1 if hero else 0, Item() == Item())
"""
EDITS = {
    "constant": ("LIMIT = 3", "LIMIT = 4"),
    "result type": ("-> int:\n    return 1", "-> float:\n    return 1.0"),
    "rebound in a body": ("pass  # reset", "global LIMIT; LIMIT = 0"),
    "class constant": ("REACH = 2", "REACH = 3"),
    "class constant rebound": ("pass  # reset", "Hero.REACH = 0"),
    "inferred in a body": ("self.gun = 1", "self.gun = 1.0"),
    "deleted in a body": ("pass  # arm", "del self.hp"),
    "operator declines": ("return self", "return NotImplemented"),
    "local subclass": ("pass  # reset", "class Ghost(Hero):\n        def __bool__(self) -> bool: return False"),
    "default": ("worth: int = 1", "worth: int = 2"),
    "dataclass option": ("@dataclass", "@dataclass(kw_only=True)"),
    "a constructor that leaks itself": ("self.hp = 1", "self.arm(); self.hp = 1"),
    "dynamic keyword": ("pass  # reset", "[lambda thing: 0][0](thing=1)"),
}


def build(root, rules):
    game = root / "games" / "demo"
    game.mkdir(parents=True, exist_ok=True)
    (game / "rules.py").write_text(rules)
    (game / "main.py").write_text(MAIN)
    (compiled,) = pipeline.compile_programs([Program(game / "main.py", root, debug=True)], user_cache() / "compiler")
    return compiled.modules["games.demo.main.js"]


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_an_edit_reaches_the_modules_that_it_bears_on(tmp_path, monkeypatch, edit):
    before = build(tmp_path, RULES)
    warm = build(tmp_path, RULES.replace(*edit))
    monkeypatch.setattr(pipeline, "_TRANSLATIONS", Latest())
    assert warm == build(tmp_path, RULES.replace(*edit)) != before


def test_an_edit_inside_a_function_leaves_the_other_modules_alone(tmp_path):
    assert build(tmp_path, RULES) is build(tmp_path, RULES.replace("return 1", "return 2") + "print(1)\n")
