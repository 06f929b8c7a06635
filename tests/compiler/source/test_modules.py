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


def test_modules_may_import_each_other(tmp_path):
    files = {
        "demo/main.py": "from . import a\ndef run() -> str:\n    return f'{a.log} {a.ping(3)}'\n",
        "demo/a.py": """
            log: list[str] = ["a starts"]
            from . import b
            LIMIT = 5
            log.append("a ends")
            def ping(n: int) -> int:
                return b.pong(n - 1) if n else 0
        """,
        "demo/b.py": """
            from . import a
            from .a import log
            try:
                log.append(str(a.LIMIT))
            except AttributeError:
                log.append("too early")
            try:
                from .a import ping
            except ImportError:
                log.append("no ping yet")
            def pong(n: int) -> int:
                return a.ping(n) + a.LIMIT
        """,
    }
    assert result_in_both(tmp_path, files) == "['a starts', 'too early', 'no ping yet', 'a ends'] 15"


def test_a_module_starts_when_its_import_runs(tmp_path):
    files = {
        "demo/log.py": "lines: list[str] = []\n",
        "demo/a.py": "from .log import lines\nlines.append('a')\n",
        "demo/never.py": "from .log import lines\nlines.append('never')\n",
        "demo/b.py": """
            from .log import lines
            lines.append("b")
            count = 0
            def bump() -> None:
                global count
                count += 1
        """,
        "demo/main.py": """
            from .log import lines
            lines.append("main")
            from . import a
            if not lines:
                from . import never
            count = "main's own"

            def late() -> int:
                from .b import bump, count
                bump()
                return count

            def run() -> str:
                lines.append("run")
                return f"{late()} {late()} {count} {lines}"
        """,
    }
    assert result_in_both(tmp_path, files) == "0 1 main's own ['main', 'a', 'run', 'b']"


def test_the_later_of_two_star_imports_wins(tmp_path):
    files = {
        "demo/a.py": "SIZE = 1\ndef draw() -> str:\n    return 'a'\n",
        "demo/b.py": "SIZE = 'big'\ndef draw(times: int) -> str:\n    return 'b' * times\n",
        "demo/main.py": """
            from .a import *
            early = draw()
            from .b import *
            def run() -> str:
                return f"{early} {draw(2)} {SIZE}"
        """,
    }
    assert result_in_both(tmp_path, files) == "a bb big"


TOOLS = """
    import os
    def where() -> str:
        return os.getcwd()
    def twice(n: int) -> int:
        return 2 * n
    class Level:
        def size(self) -> int:
            return 4
        def load(self) -> str:
            return open("level.txt").read()
    if __name__ == "__main__":
        print(where(), Level().load(), twice("a"))
"""


def test_what_the_game_cannot_reach_is_not_refused(tmp_path):
    main = "from .tools import *\ndef run() -> str:\n    return str(twice(Level().size()))\n"
    assert result_in_both(tmp_path, {"demo/tools.py": TOOLS, "demo/main.py": main}) == "8"


@pytest.mark.parametrize(("use", "line"), [("tools.where()", 2), ("tools.Level().load()", 11)])
def test_what_the_game_reaches_is_refused(tmp_path, use, line):
    files = {"demo/tools.py": TOOLS, "demo/main.py": f"from . import tools\nprint({use})\n"}
    assert [fault[:2] for fault in faults(tmp_path, files)] == [("tools.py", line)]


def test_a_guarded_import_that_works_only_under_cpython_is_warned_of(tmp_path):
    entry = project(tmp_path, {"demo/main.py": "try:\n    import ctypes\nexcept ImportError:\n    ctypes = None\n"})
    (script,) = compile_files([entry], tmp_path)
    assert [(fault.line, fault.severity) for fault in script.diagnostics] == [(2, "warning")]


def test_one_broken_file_hides_no_other(tmp_path):
    files = {
        "demo/main.py": 'from .a import start\nfrom . import b, c\nstart()\neval("1")\n',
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


def test_a_function_rebinds_a_global_that_a_star_import_gave(tmp_path):
    main = "from .settings import *\ndef run():\n    global lives\n    lives -= 1\n    return str(lives)\n"
    assert result_in_both(tmp_path, {"demo/settings.py": "lives = 3\n", "demo/main.py": main}) == "2"
