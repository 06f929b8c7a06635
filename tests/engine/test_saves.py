"""Saves: the same behaviour under CPython and as JavaScript, and the stored format."""

import json
import math
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypedDict

import pytest

from gridbuild.engine import Save, reset_saves
from gridbuild.engine._host.js.storage import read_stored, write_stored
from gridbuild.engine._saves.transfer import pack_saves, unpack_saves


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
    write_stored("save", "slot", text)
    save = Save("slot", Everything())
    assert save.load() == full_value()
    save.store(full_value())
    assert read_stored("save", "slot") == text.replace("ë 🎮", r"\u00eb \ud83c\udfae")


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


@dataclass
class Times:
    best: float = 0
    last: float | None = 2
    laps: list[float] = field(default_factory=list)
    either: float | int = 3


@pytest.mark.both_runtimes
def test_an_int_in_a_float_field_loads_as_a_float():
    reset_saves()
    save = Save("times", Times())
    times = Times(1, 2, [4], 3)
    assert f"{times.best} {times.last} {times.laps} {times.either}" == "1 2 [4] 3"
    save.store(times)
    times = save.load()
    assert f"{times.best} {times.last} {times.laps} {times.either}" == "1.0 2.0 [4.0] 3"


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
    write_stored("save", "hero", '{"version": 1, "value": {"strength": -1}}')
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
    write_stored("unreadable-1", "slot", "an earlier mishap")
    write_stored("save", "slot", text)
    save = Save("slot", Everything())
    assert (save.load(), save.problem) == (Everything(), "unreadable")
    assert read_stored("save", "slot") == text
    Save("slot", Everything()).store(Everything(level=2))
    assert save.load().level == 2
    assert read_stored("unreadable-1", "slot") == "an earlier mishap"
    assert read_stored("unreadable-2", "slot") == text


@pytest.mark.both_runtimes
def test_a_value_that_would_come_back_changed_is_refused():
    reset_saves()
    with pytest.raises(TypeError):
        Save("score", Score("", 0.0)).store(Record("Al", 1.0, 1999))
    with pytest.raises(TypeError, match="another member"):
        Save[Score | Lookalike]("score", Score("", 0.0)).store(Lookalike("Al", 1.0))
    with pytest.raises(TypeError, match="not a JSON value"):
        Save("slot", Everything()).store(Everything(extra=(1, 2)))
    assert read_stored("save", "score") is None


@dataclass
class Party:
    leader: Score | None = None
    table: list[Score] = field(default_factory=list)
    named: dict[str, Score] = field(default_factory=dict)
    placed: dict[Place, tuple[int, Score]] = field(default_factory=dict)
    options: Options = field(default_factory=lambda: Options(volume=1.0))


@dataclass
class NewerParty:
    leader: Record | None = None
    table: list[Record] = field(default_factory=list)
    named: dict[str, Record] = field(default_factory=dict)
    placed: dict[Place, tuple[int, Record]] = field(default_factory=dict)
    gems: int = 0


@pytest.mark.both_runtimes
def test_an_older_release_keeps_the_fields_of_a_newer_one():
    reset_saves()
    al, bo, cy = Record("Al", 1.0, 2001), Record("Bo", 2.0, 2002), Record("Cy", 3.0, 2003)
    newer, older = Save("slot", NewerParty()), Save("slot", Party())
    newer.store(NewerParty(al, [al, bo, cy], {"a": al, "b": bo}, {Place(1): (1, al), Place(2): (2, bo)}, 7))
    party = older.load()
    party.leader = Score("Al", 0.5)
    party.table = [party.table[1], party.table[0], Score("Cy", 2.5)]
    party.named = {"b": Score("Bo", 9.0)}
    party.placed = {Place(2): (5, Score("Bo", 2.0))}
    older.store(party)
    table = [bo, al, Record("Cy", 2.5, 2003)]
    named = {"b": Record("Bo", 9.0, 2002)}
    assert newer.load() == NewerParty(Record("Al", 0.5, 2001), table, named, {Place(2): (5, bo)}, 7)
    assert older.load() == party
    older.clear()
    assert newer.load() == NewerParty()


@pytest.mark.both_runtimes
def test_unknown_fields_do_not_pass_to_another_item():
    reset_saves()
    al = Record("Al", 1.0, 2001)
    Save("slot", NewerParty()).store(NewerParty(al, [al], {"a": al}))
    Save("slot", Party()).store(Party(None, [Score("Di", 4.0)], {"d": Score("Di", 4.0)}))
    assert "2001" not in str(read_stored("save", "slot"))


@pytest.mark.both_runtimes
def test_exported_saves_replace_those_of_their_keys():
    reset_saves()
    Save("slot", Everything()).store(full_value())
    file = pack_saves()
    Save("slot", Everything()).store(Everything())
    Save("volume", 1).store(2)
    assert unpack_saves(file) is None
    assert (Save("slot", Everything()).load(), Save("volume", 1).load()) == (full_value(), 2)


@pytest.mark.both_runtimes
def test_a_damaged_save_does_not_spoil_the_file_for_the_rest():
    reset_saves()
    write_stored("save", "damaged", "{")
    Save("volume", 1).store(2)
    file = pack_saves()
    reset_saves()
    assert (unpack_saves(file), Save("volume", 1).load(), read_stored("save", "damaged")) == (None, 2, "{")


@pytest.mark.both_runtimes
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"game": ""', '"game": "other"', "another game"),
        ('"version": 1', '"version": 2', "newer"),
        ("gridbuild saves", "level", "not a file of saves"),
        ('"saves": {', '"saves": {"first": 7, ', "not a file of saves"),
        ('"saves": {', '"saves": [], "rest": {', "not a file of saves"),
        ("}", "", "damaged"),
    ],
)
def test_a_wrong_file_changes_nothing(old, new, words):
    reset_saves()
    save = Save("volume", 1)
    save.store(2)
    file = pack_saves().replace(old, new)
    save.store(3)
    assert words in str(unpack_saves(file))
    assert save.load() == 3


def test_the_exported_format_of_version_1():
    reset_saves()
    Save("volume", 1).store(2)
    saves = {"volume": '{"version": 1, "value": 2}'}
    assert json.loads(pack_saves()) == {"format": "gridbuild saves", "version": 1, "game": "", "saves": saves}


@pytest.mark.both_runtimes
def test_a_save_is_migrated_through_each_revision_once():
    def migrate(data, revision):
        if revision == 1:
            return {"seconds": data["minutes"] * 60}
        return {"seconds": data["seconds"] + 1}

    reset_saves()
    Save("time", {"minutes": 0}).store({"minutes": 2})
    save = Save("time", {"seconds": 0}, revision=3, migrate=migrate)
    assert save.load() == {"seconds": 121}
    save.store(save.load())
    assert (save.load(), save.problem) == ({"seconds": 121}, None)
    for earlier in (Save("time", {"seconds": 0}), Save("time", {"seconds": 0}, revision=2, migrate=migrate)):
        assert (earlier.load(), earlier.problem) == ({"seconds": 0}, "unreadable")


def test_a_migration_that_fails_says_why_and_loses_nothing(capsys):
    reset_saves()
    first = Save("slot", {"coins": 0})
    first.store({"coins": 5})
    save = Save("slot", {"gems": 0}, revision=2, migrate=lambda data, revision: {"gems": data["cions"]})
    assert (save.load(), save.problem) == ({"gems": 0}, "unreadable")
    assert "the save 'slot' could not be migrated from revision 1: KeyError('cions')" in capsys.readouterr().out
    assert first.load() == {"coins": 5}
    with pytest.raises(ValueError, match="from revision 2 on"):
        Save("slot", 0, revision=2)
