"""Imports between a project's modules."""

import subprocess
import sys
import textwrap

import pytest

from tests.support.parity import compile_files, in_node, write_module


def project(root, files):
    for name, text in files.items():
        path = root / "games" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")
    return root / "games" / "demo" / "main.py"


def result_in_both(root, files):
    entry = project(root, files)
    command = [sys.executable, "-B", "-c", "from games.demo.main import run; print(run(), end='')"]
    expected = subprocess.run(command, cwd=root, capture_output=True, text=True, check=True).stdout
    assert in_node([write_module(entry, root, root)]) == [expected]
    return expected


def faults(root, files):
    (script,) = compile_files([project(root, files)], root)
    return [(fault.path.name, fault.line, fault.message) for fault in sorted(set(script.diagnostics))]


def test_from_import_copies_and_a_module_attribute_is_live(tmp_path):
    files = {
        "demo/state.py": """
            score = 1
            def award() -> None:
                global score
                score += 10
        """,
        "demo/eager.py": "from .state import award\naward()\n",
        "demo/relay.py": "from .state import score\n",
        "demo/main.py": """
            from .state import score, award
            from . import eager, state
            from .relay import score as relayed
            import games.demo.state as alias
            import games.demo.state

            def run() -> str:
                award()
                state.score *= 2
                alias.score += 1
                award()
                return f"{score} {relayed} {state.score} {games.demo.state.score}"
        """,
    }
    assert result_in_both(tmp_path, files) == "1 11 53 53"


def test_modules_and_packages_start_in_cpythons_order(tmp_path):
    def announcing(name, imports=""):
        return f"from games.log import lines\n{imports}\nlines.append({name!r})\n"

    files = {
        "log.py": "lines: list[str] = []\n",
        "demo/__init__.py": announcing("demo"),
        "demo/b.py": announcing("b", "from ..shared.tools import twice"),
        "demo/a.py": announcing("a") + "LIMIT = 3\n",
        "shared/__init__.py": announcing("shared", "from .tools import *\nfrom . import extra"),
        "shared/tools.py": announcing("tools") + "def twice(n: int) -> int:\n    return n * 2\n",
        "shared/extra.py": announcing("extra"),
        "demo/main.py": """
            from games.log import lines
            from . import b
            from .a import *
            from games.shared import twice

            def run() -> str:
                return f"{lines} {twice(LIMIT)} {__name__}"
        """,
    }
    assert result_in_both(tmp_path, files) == "['demo', 'tools', 'extra', 'shared', 'b', 'a'] 6 games.demo.main"


def test_classes_cross_modules_and_a_cycle_of_types_is_allowed(tmp_path):
    files = {
        "demo/actor.py": """
            from __future__ import annotations
            from dataclasses import dataclass, field
            from typing import TYPE_CHECKING, Any
            if TYPE_CHECKING:
                from .world import World

            def _start() -> list[int]:
                return [1]

            @dataclass
            class Actor:
                hp: int = 3
                bag: list[int] = field(default_factory=_start)
                def act(self, world: World, *, times: int = 1) -> int:
                    loose: Any = world
                    typed: World = loose
                    return typed.size * times
        """,
        "demo/world.py": """
            from dataclasses import dataclass
            from .actor import Actor

            @dataclass
            class World(Actor):
                size: int = 4
        """,
        "demo/random.py": "SIDES = 6\n",
        "demo/main.py": """
            import random
            from .random import SIDES
            from .world import World

            def run() -> str:
                return f"{World(size=2)} {World().act(World(), times=2)} {random.Random(1).randint(1, SIDES)}"
        """,
    }
    assert result_in_both(tmp_path, files) == "World(hp=3, bag=[1], size=2) 8 2"


def test_a_cycle_is_refused(tmp_path):
    files = {"demo/main.py": "from . import a\n", "demo/a.py": "from . import b\n", "demo/b.py": "\nfrom . import a\n"}
    cycle = "these modules import each other: games.demo.a -> games.demo.b -> games.demo.a"
    assert faults(tmp_path, files) == [("b.py", 2, cycle)]


def test_an_import_after_other_statements_is_refused(tmp_path):
    files = {"demo/main.py": "print('first')\nfrom . import a\n", "demo/a.py": "print('second')\n"}
    assert faults(tmp_path, files) == [("main.py", 2, "an import must stand at the top of its module")]


def test_one_broken_file_hides_no_other(tmp_path):
    files = {
        "demo/main.py": "from .a import start\nfrom . import b, c\nstart()\nid(start)\n",
        "demo/a.py": "def start(:\n",
        "demo/b.py": "lives: int = 'three'\n",
        "demo/c.py": "class A: ...\nclass B(A): ...\nclass C(A, A): ...\n",
    }
    assert [fault[:2] for fault in faults(tmp_path, files)] == [("a.py", 1), ("b.py", 1), ("c.py", 3), ("main.py", 4)]


@pytest.mark.parametrize("name", ["random", "builtins", "my game", "class", "a.b"])
def test_a_lone_file_may_have_any_name(tmp_path, name):
    (tmp_path / "helper.py").write_text("SIDES = 6\n")
    path = tmp_path / f"{name}.py"
    path.write_text(
        "import random\nfrom helper import SIDES\n"
        "def run() -> str:\n    return str(random.Random(1).randint(1, SIDES))\n"
    )
    assert in_node([write_module(path, tmp_path)]) == ["2"]


def test_a_script_without_its_stub_is_told_to_have_one(tmp_path):
    entry = project(
        tmp_path, {"demo/main.py": "from .wind import blow\n", "demo/wind.js": "export function blow() {}\n"}
    )
    (script,) = compile_files([entry], tmp_path)
    assert [fault.hint for fault in script.diagnostics] == ["declare the types of wind.js in a file wind.pyi beside it"]
