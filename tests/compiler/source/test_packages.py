"""Packages that pip has installed compile like a game's own modules."""

import subprocess
import textwrap
from pathlib import Path

import pytest

from gridbuild.site.hosting import license_notice, packages_among
from gridbuild.support.diagnostics import render
from tests.support import reference
from tests.support.parity import compile_files, in_node, write_module

DICE = """
    import os

    def roll(sides: int) -> int:
        return sides // 2

    def save(path: str) -> None:
        os.remove(path)

    def parse(text: str) -> int:
        return int(eval(text))
"""


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder of installed packages, with one called `dice`."""
    folder = tmp_path / "site-packages"
    files = {
        "dice/__init__.py": "from .rolls import *\n",
        "dice/rolls.py": textwrap.dedent(DICE),
        "dice-1.2.dist-info/METADATA": "Name: dice\nVersion: 1.2\nLicense-Expression: MIT\n",
        "dice-1.2.dist-info/licenses/LICENSE": "Roll as you please.\n",
    }
    for name, text in {**files, "dice-1.2.dist-info/RECORD": "".join(f"{name},,\n" for name in files)}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    monkeypatch.syspath_prepend(folder)
    return folder


def game(tmp_path, call):
    path = tmp_path / "game" / "rules.py"
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"\nimport dice\ndef run() -> str:\n    return str({call})\n")
    return path


def test_a_package_runs_and_brings_its_licence(tmp_path, site):
    path = game(tmp_path, "dice.roll(6)")
    assert in_node([write_module(path, tmp_path)]) == ["3"]
    (script,) = compile_files([path])
    assert "dice 1.2 (MIT)\n==============\n\nRoll as you please." in license_notice(packages_among(script.sources))
    assert str(site) not in script.source_map


def test_one_that_cannot_work_is_refused_at_its_import(tmp_path, site):
    path = game(tmp_path, "dice.parse('3')")
    (fault,) = compile_files([path])[0].diagnostics
    assert (fault.path, fault.line) == (path, 2)
    assert fault.message == "`dice` cannot run in a browser: `eval` is not available in game code"
    assert fault.hint == "the cause is at dice/rolls.py:11: `return int(eval(text))`"


def test_no_annotation_of_a_package_causes_a_refusal_or_changes_a_result(tmp_path, site):
    texts = Path(__file__).with_name("faulty_hints.txt").read_text(encoding="utf-8").split("# ---\n")[1:]
    games = [tmp_path / f"game{number}.py" for number in range(len(texts))]
    for number, text in enumerate(texts):
        (site / f"faulty{number}.py").write_text(text)
        games[number].write_text(f"import faulty{number}\n")
    for number, script in enumerate(compile_files(games)):
        assert script.code, render(script.diagnostics)
        got = subprocess.check_output(["node", "--input-type=module"], input=script.code, text=True)
        assert got == subprocess.check_output([reference.PYTHON, site / f"faulty{number}.py"], text=True), texts[number]


def test_one_with_machine_code_is_refused(tmp_path, site):
    (site / "dice" / "_fast.cpython-311-x86_64-linux-gnu.so").write_bytes(b"")
    (fault,) = compile_files([game(tmp_path, "dice.roll(6)")])[0].diagnostics
    assert (fault.line, "machine code" in fault.hint) == (2, True)


def test_the_projects_own_module_comes_first(tmp_path, site):
    path = game(tmp_path, "dice.roll(6)")
    path.with_name("dice.py").write_text("def roll(sides: int) -> int:\n    return sides\n")
    assert in_node([write_module(path, tmp_path)]) == ["6"]
