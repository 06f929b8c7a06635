"""Saves: the same behaviour under CPython and as JavaScript, and the stored format."""

import math
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypedDict

import pytest

from gridbuild.engine import Save, reset_saves
from gridbuild.engine._host.storage import read_text, write_text


class Weapon(Enum):
    SWORD = 1
    BOW = 2


class Place(NamedTuple):
    x: int
    y: int = 0


class Options(TypedDict):
    volume: float


@dataclass(frozen=True)
class Score:
    who: str
    seconds: float


@dataclass(frozen=True)
class Record(Score):
    year: int


@dataclass(frozen=True)
class Lookalike:
    who: str
    seconds: float


@dataclass
class Everything:
    name: str = ""
    level: int = 1
    best: float = 0.0
    mode: Literal["easy", "hard"] = "easy"
    weapon: Weapon = Weapon.SWORD
    home: Place = field(default_factory=lambda: Place(0))
    scores: list[Score] = field(default_factory=list)
    keys: set[str] = field(default_factory=set)
    times: dict[int, float] = field(default_factory=dict)
    flags: dict[str, bool] = field(default_factory=dict)
    pair: tuple[int, str] = (0, "")
    trail: tuple[int, ...] = ()
    pet: Score | None = None
    options: Options = field(default_factory=lambda: Options(volume=1.0))
    extra: Any = None


@dataclass
class Older:
    level: int = 1
    retired: str = "gone"


@dataclass
class Hero:
    strength: int
    health: int = field(init=False)

    def __post_init__(self) -> None:
        if self.strength < 0:
            raise ValueError("too weak")
        self.health = 10 * self.strength


class Rank(IntEnum):
    LOW = 1
    HIGH = 2


@dataclass(frozen=True, kw_only=True)
class Odd(Score):
    constructor: str = "a name that JavaScript uses"
    ranks: dict[Weapon, Rank] = field(default_factory=dict)
    tiles: dict[Place, frozenset[int]] = field(default_factory=dict)
    either: int | str | list[Place] = 0


def full_value() -> Everything:
    value = Everything("Zoë 🎮", 3, math.inf, "hard", Weapon.BOW, Place(1, -2), [Score("Al", 12.5)], {"red"}, {1: 2.5})
    value.flags = {"intro": True}
    value.pair = (7, "up")
    value.trail = (1, 2)
    value.options = {"volume": 0.5}
    value.extra = {"a": [1, None]}
    return value


def test_the_stored_format_of_version_1_is_still_read_and_written():
    reset_saves()
    text = (Path(__file__).parent / "fixtures" / "save-version-1.json").read_text(encoding="utf-8").strip()
    write_text("save", "slot", text)
    save = Save("slot", Everything())
    assert save.load() == full_value()
    save.store(full_value())
    assert read_text("save", "slot") == text.replace("ë 🎮", r"\u00eb \ud83c\udfae")


def test_the_manuals_example_runs():
    reset_saves()
    page = (Path(__file__).parents[2] / "docs" / "saves.md").read_text(encoding="utf-8")
    names = {"__name__": __name__}
    exec(page.split("```python\n")[1].split("```")[0], names)
    assert names["save"].load().best_times == {1: 41.5}


@pytest.mark.both_runtimes
def test_every_kind_of_field_comes_back():
    reset_saves()
    Save("slot", Everything()).store(full_value())
    loaded = Save("slot", Everything()).load()
    assert loaded == full_value()
    assert loaded.home.y == -2
    assert loaded.weapon is Weapon.BOW
    assert Save("another slot", Everything()).load() == Everything()


@pytest.mark.both_runtimes
def test_json_values_and_written_out_types():
    reset_saves()
    counts = Save("counts", {"a": [1]})
    counts.store({"b": [2, 3]})
    assert counts.load() == {"b": [2, 3]}
    table = Save[list[Score] | None]("table", None)
    assert table.load() is None
    table.store([Score("Al", 1.0)])
    assert table.load() == [Score("Al", 1.0)]
    table.clear()
    assert table.load() is None


@pytest.mark.both_runtimes
def test_inherited_and_keyword_only_fields_and_keys_that_are_not_text():
    reset_saves()
    odd = Odd("Al", 2.0, constructor="x", ranks={Weapon.BOW: Rank.HIGH}, tiles={Place(1, 2): frozenset([3])})
    save = Save("odd", Odd("", 0.0, either=[Place(4)]))
    assert save.load().either == [Place(4)]
    assert save.store(odd)
    assert save.load() == odd
    assert repr(save.load()) == repr(odd)


@pytest.mark.both_runtimes
def test_loading_gives_a_copy():
    reset_saves()
    save = Save("slot", Everything())
    save.load().keys.add("blue")
    assert save.load() == Everything()


@pytest.mark.both_runtimes
def test_an_older_save_gets_the_defaults_of_new_fields():
    reset_saves()
    Save("slot", Older()).store(Older(level=9))
    assert Save("slot", Everything()).load() == Everything(level=9)


@pytest.mark.both_runtimes
def test_what_was_saved_wins_over_post_init():
    reset_saves()
    save = Save("hero", Hero(1))
    hero = Hero(3)
    hero.health = 4
    save.store(hero)
    assert (save.load().strength, save.load().health) == (3, 4)
    write_text("save", "hero", '{"version": 1, "value": {"strength": -1}}')
    assert (save.load().strength, save.problem) == (1, "unreadable")


@pytest.mark.both_runtimes
@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "null",
        "[1]",
        '{"version": 2, "value": {}}',
        '{"version": true, "value": {}}',
        '{"version": 1}',
        '{"version": 1, "value": []}',
        '{"version": 1, "value": {"level": "3"}}',
        '{"version": 1, "value": {"level": 1.5}}',
        '{"version": 1, "value": {"mode": "medium"}}',
        '{"version": 1, "value": {"weapon": "AXE"}}',
        '{"version": 1, "value": {"scores": [{"who": "Al"}]}}',
        '{"version": 1, "value": {"scores": [7]}}',
        '{"version": 1, "value": {"keys": "red"}}',
        '{"version": 1, "value": {"pair": [1]}}',
        '{"version": 1, "value": {"options": {}}}',
    ],
)
def test_an_unreadable_value_gives_the_default_and_is_kept(text):
    reset_saves()
    write_text("unreadable-1", "slot", "an earlier mishap")
    write_text("save", "slot", text)
    save = Save("slot", Everything())
    assert (save.load(), save.problem) == (Everything(), "unreadable")
    assert read_text("save", "slot") == text
    Save("slot", Everything()).store(Everything(level=2))
    assert save.load().level == 2
    assert read_text("unreadable-1", "slot") == "an earlier mishap"
    assert read_text("unreadable-2", "slot") == text


@pytest.mark.both_runtimes
def test_a_value_that_would_come_back_changed_is_refused():
    reset_saves()
    with pytest.raises(TypeError):
        Save("score", Score("", 0.0)).store(Record("Al", 1.0, 1999))
    with pytest.raises(TypeError, match="another member"):
        Save[Score | Lookalike]("score", Score("", 0.0)).store(Lookalike("Al", 1.0))
    with pytest.raises(TypeError, match="not a JSON value"):
        Save("slot", Everything()).store(Everything(extra=(1, 2)))
    assert read_text("save", "score") is None
