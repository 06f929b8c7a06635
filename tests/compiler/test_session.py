"""A session that follows edits gives what a new build gives, and builds anew only where it has to."""

import ast
import random
from itertools import chain

import pytest

from gridbuild.bundle.scripts import bundle
from gridbuild.compiler import pipeline, session
from gridbuild.compiler.program import Program
from gridbuild.support.diagnostics import has_errors, render
from gridbuild.support.latest import Latest
from gridbuild.support.storage import user_cache
from tests.support.cases import CASES
from tests.support.dev_games import write
from tests.support.patching import run_patched
from tests.support.untyped import stripped

RULES = """\
from dataclasses import dataclass
from typing import Final

LIMIT = 3
PACE = 2
SLOT: Final = 0
NAMES = ("a", "b")


@dataclass
class Item:
    worth: float = 1.5


class Hero:
    REACH = 2

    def __init__(self) -> None:
        self.hp = 1.5
        self.bag: list[Item] = []

    @property
    def load(self) -> int:
        return len(self.bag)

    def arm(self) -> None:
        self.bag.append(Item())

    def hurt(self, by: float) -> float:
        self.hp -= by
        return self.hp

    def greet(self) -> str:
        return "hello"


def cells() -> set[int]:
    return {40, 8, 1}


def spare(size: int) -> int:
    return size * 2


def reset() -> None:
    assert LIMIT
"""
MAIN = """\
from typing import Final

from . import rules
from .rules import LIMIT, NAMES, PACE, SLOT, Hero, cells, reset


class Knight(Hero):
    def __init__(self) -> None:
        super().__init__()
        self.title: Final = "sir".lower()

    def greet(self) -> str:
        return self.title


TOTAL = PACE * 2


def look(hero: Hero) -> str:
    seen = [hero.load, hero.REACH, Hero.REACH, 8 in cells()]
    return str(seen)


def run() -> str:
    hero = Knight()
    hero.arm()
    reset()
    row = (1, "two")[SLOT]
    return f"{LIMIT} {rules.LIMIT} {TOTAL} {NAMES} {row} {hero.hurt(1.0)} {look(hero)} {hero.greet()} {hero.bag}"
"""
# These stay within themselves, or within what reads a constant.
NEAR = [
    ("LIMIT = 3", "LIMIT = 4"),
    ("PACE = 2", "PACE = 2.5"),
    ("REACH = 2", "REACH = 7"),
    ("('a', 'b')", "('c', 'd')"),
    ("self.hp -= by", "step = by * 2\n        self.hp -= step"),
    ("self.hp = 1.5", "self.hp = 9.5"),
    ("'sir'", "'dame'"),
    ("return len(self.bag)", "return sum(1 for each in self.bag if each.worth > 1)"),
    ("return str(seen)", "\n    # A remark.\n    return repr(sorted(seen, key=lambda each: -each))"),
    ("import dataclass", "import dataclass\n\n"),
    ("assert LIMIT", "assert PACE"),
]
FAR = [
    ("Final = 0", "Final = 1"),
    ("assert LIMIT", "global LIMIT\n    LIMIT = 0"),
    ("assert LIMIT", "Hero.REACH = 0"),
    ("assert LIMIT", "assert spare(2)"),
    ("8 in cells()", "*cells()"),
    ("return self.hp", "self.hp = 0\n        return self.hp"),
    ("self.hp = 1.5", "self.hp = 2"),
    ("Item())", "Item(3))"),
    ("hero.hurt(1.0)", "hero.hurt(1)"),
    ("self.hp = 1.5", "self.hp = 1.5\n        self.greet()"),
    ("self.hp = 1.5", "self.hp = 1.5\n        self.mana = 2"),
    ("return len(self.bag)", "self.arm()\n        return len(self.bag)"),
    ("self.bag.append(", "del self.hp\n        self.hp = 2.5\n        self.bag.append("),
    ("hero.arm()", "hero.arm()\n    (lambda thing: 0)(thing=1)"),
]
# These add, remove or rename a definition. Each is a list of changes, since most need a use as well.
SPLICES = [
    [("return size * 2", "return size * 2\n\ndef more() -> None: ...")],
    [("def cells", "def twice(x, by=2):\n    return x * by\n\ndef cells"), ("len(self.bag)", "twice(len(self.bag))")],
    [("def cells", "def half(x):\n    return x / 2\n\ndef cells")],
    [("assert LIMIT", "assert half(3) and LIMIT")],
    [("PACE = 2", "PACE = 2\nDRAG = [0.5]"), ("-= by", "-= by * DRAG[0]")],
    [("NAMES, PACE", "DRAG, NAMES, PACE"), ("{TOTAL}", "{TOTAL} {DRAG}")],
    [("    def arm", "    def heal(self, by):\n        return [by]\n\n    def arm"), ("{row}", "{row} {hero.heal(2)}")],
    [
        ("    def arm", "    @property\n    def rank(self):\n        return 1\n\n    def arm"),
        ("{row}", "{row} {hero.rank}"),
    ],
    [("'.lower()", "'.lower()\n\n    def arm(self) -> None:\n        pass")],
    [("def reset(", "def reset(hard=False")],
    [("def look(", "def view("), ("{look(", "{view(")],
    [("def cells(", "def spots("), ("Hero, cells", "Hero, spots"), ("in cells(", "in spots(")],
    [("def greet(self", "def greet(self, loud=True")],
    [("from typing", "import dataclasses\nfrom typing"), ("{row}", "{row} {dataclasses.replace(rules.Item())}")],
]
FAULTS = [
    ("def look(", "def look(how, "),
    ("def reset(", "def restart("),
    ("def arm(", "def equip("),
    ("def spare(", "def odd(a: int = 'a') -> None:\n    pass\n\ndef spare("),
    ("return 'hello'", "return helo"),
    ("return 'hello'", "return 'hello' + 1"),
    ("hero.arm()", "hero.harm()"),
    ("hero.arm()", "print(late)\n    late = 1\n    hero.arm()"),
    ("return str(seen)", "return str(seen"),
    ("return str(seen)", "return str(1j)"),
]


class Author:
    def __init__(self, root, monkeypatch, entry="games/demo/main.py"):
        self.root, self.monkeypatch, self.anew = root, monkeypatch, 0
        self.program = Program(root / entry, root, exports=True, debug=True)
        self.session = session.Session(user_cache() / "compiler")
        monkeypatch.setenv("GRIDBUILD_DEBUG", "1")
        monkeypatch.setattr(session, "compile_programs", self._build_anew)

    def _build_anew(self, *given):
        self.anew += 1
        return pipeline.compile_programs(*given)

    def save(self, files):
        write(self.program.entry.parent, files)
        return self.session.compile([self.program])[0]

    def cold(self):
        with self.monkeypatch.context() as patch:
            patch.setattr(pipeline, "_TRANSLATIONS", Latest())
            return pipeline.compile_programs([self.program], user_cache() / "compiler")[0]


def files_of(is_typed):
    # Both are written as `ast.unparse` would, so that the same edits fit them.
    texts = {"rules.py": RULES, "main.py": MAIN}
    return {name: ast.unparse(ast.parse(text)) if is_typed else stripped(text) for name, text in texts.items()}


def with_edits(files, edits):
    for old, new in edits:
        files = {name: text.replace(old, new, 1) for name, text in files.items()}
    return files


def test_near_edits_give_the_very_modules_of_a_new_build_without_one(tmp_path, monkeypatch):
    author, files = Author(tmp_path, monkeypatch), files_of(is_typed=True)
    last = author.save(files)
    for count in range(len(NEAR)):
        earlier, last = last, author.save(with_edits(files, NEAR[: count + 1]))
        assert earlier.modules != last.modules == author.cold().modules, NEAR[count]
    assert author.anew == 1


@pytest.mark.parametrize("is_typed", [True, False])
def test_definitions_come_and_go_without_a_new_build(tmp_path, monkeypatch, is_typed):
    author, files = Author(tmp_path, monkeypatch), files_of(is_typed)
    author.save(files)
    versions = [with_edits(files, chain(*SPLICES[: count + 1])) for count in range(len(SPLICES))]
    pairs = []
    for version in [*versions, versions[-2], versions[6], files]:
        pairs.append((author.save(version), author.cold()))
        assert not has_errors(pairs[-1][0].diagnostics), render(pairs[-1][0].diagnostics)
        assert author.anew == 1, len(pairs)
    assert_alike(tmp_path, pairs)


def assert_alike(folder, pairs):
    """A type or a feature that an earlier version needed may stay, which shows in the code and in no result."""
    scripts = bundle([one for warm, cold in pairs if warm.modules != cold.modules for one in (warm, cold)], "dev")
    results = [result[0].partition("\n")[0] for result in run_patched(folder, scripts, [[None]] * len(scripts))]
    assert results[::2] == results[1::2]


def test_an_edit_to_a_body_lowers_no_other_module(tmp_path, monkeypatch):
    author, files = Author(tmp_path, monkeypatch), files_of(is_typed=True)
    before, after = author.save(files), author.save(with_edits(files, [("'hello'", "'hi'")]))
    lowered = [file for file, outline in after.outlines.items() if outline is not before.outlines[file]]
    assert lowered == ["games.demo.rules.js"]


@pytest.mark.parametrize(("seed", "is_typed"), [(1, True), (2, False)])
def test_random_edits_give_the_results_and_the_errors_of_new_builds(tmp_path, monkeypatch, seed, is_typed, steps=20):
    author, files, chance = Author(tmp_path, monkeypatch), files_of(is_typed), random.Random(seed)
    author.save(files)
    edits, pairs = [], []
    for _ in range(steps):
        edit = chance.choice(chance.choice([NEAR, FAR, FAR, SPLICES, SPLICES, FAULTS]))
        edits = [each for each in edits if each not in FAULTS and each != edit] + [edit] * (edit not in edits)
        changes = [change for each in edits for change in (each if each in SPLICES else [each])]
        warm, cold = author.save(with_edits(files, changes)), author.cold()
        errors = [[each for each in one.diagnostics if each.severity == "error"] for one in (warm, cold)]
        assert render(errors[0]) == render(errors[1]), edits
        pairs.append((warm, cold))
    assert_alike(tmp_path, pairs)
    assert author.anew < steps * 2 / 3


def with_remarks(text):
    """A comment at the end of each function's last line, which makes its body new."""
    lines = text.split("\n")
    nodes = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)]
    for line in {node.end_lineno for node in nodes}:
        lines[line - 1] += "  # again"
    return "\n".join(["", *lines])


@pytest.mark.parametrize("case", ["adventure", "roguelike"])
def test_every_body_of_a_program_can_be_grafted(tmp_path, monkeypatch, case):
    author, text = Author(tmp_path, monkeypatch), (CASES / "programs" / f"{case}.py").read_text(encoding="utf-8")
    assert not has_errors(author.save({"main.py": text}).diagnostics)
    assert author.save({"main.py": with_remarks(text)}).modules == author.cold().modules
    assert author.anew == 1


def saves_and_results(author, folder, files, edits):
    """What `run()` returns at first and after each edit, which new builds must agree with."""
    pairs = [(author.save(with_edits(files, edits[:count])), author.cold()) for count in range(len(edits) + 1)]
    assert_alike(folder, pairs)
    return [each[0] for each in run_patched(folder, bundle([warm for warm, _ in pairs], "dev"), [[None]] * len(pairs))]


def test_a_star_import_follows_what_comes_and_goes(tmp_path, monkeypatch):
    author = Author(tmp_path, monkeypatch)
    files = {"settings.py": "A = 1\n", "main.py": "from .settings import *\ndef run():\n    return str(A)\n"}
    edits = [("A = 1\n", "A = 1\nB = 2.5\n"), ("str(A)", "str(B)"), ("A = 1\n", "")]
    assert saves_and_results(author, tmp_path, files, edits) == ["1", "1", "2.5", "2.5"]
    assert author.anew == 1
    assert "B" in render(author.save({"settings.py": "C = 1\n"}).diagnostics)


def test_a_counter_takes_a_new_build_only_once_it_holds_more_than_ints(tmp_path, monkeypatch):
    author = Author(tmp_path, monkeypatch)
    text = (
        "from collections import Counter\nbag = Counter('a')\ndef run():\n    bag['a'] += 1\n    return str(bag['a'])\n"
    )
    edits = [("+= 1", "+= 2"), ("+= 2", "+= 2.0")]
    assert saves_and_results(author, tmp_path, {"main.py": text}, edits) == ["2", "3", "3.0"]
    assert author.anew == 2


def test_a_new_method_that_is_reached_by_a_computed_name_takes_anything(tmp_path, monkeypatch):
    author = Author(tmp_path, monkeypatch)
    text = """\
class Shell:
    def do_a(self, given):
        return given
def call(shell, word):
    return getattr(shell, "do_" + word, str)("x")
def run():
    return call(Shell(), "b")
"""
    edits = [("def call", "    def do_b(self, given):\n        return given * 2\ndef call")]
    edits += [("    return call", "    Shell().do_b(4)\n    return call")]
    assert saves_and_results(author, tmp_path, {"main.py": text}, edits) == ["x", "xx", "xx"]
