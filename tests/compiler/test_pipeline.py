"""What holds for the compiler as a whole: its caches, its limits, its own faults and the size of its output."""

import sys
from pathlib import Path

import pytest
from mypy import nodes

from gridbuild.compiler import pipeline
from gridbuild.compiler.lower.expressions import dispatch
from gridbuild.compiler.pipeline import compile_programs
from gridbuild.compiler.program import Program
from gridbuild.compiler.source.files import MAX_BYTES, MAX_ELIFS, MAX_NESTING
from gridbuild.compiler.typecheck.plugin import hooks
from gridbuild.support.diagnostics import Code
from tests.support.parity import assert_same, compile_files, in_node, write_module

ROOT = Path(__file__).parent.parent.parent


def diagnostics_of(folder, content):
    path = folder / "case.py"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return compile_files([path])[0].diagnostics


def test_cold_and_warm_caches_give_the_same_modules(tmp_path):
    programs = [Program(ROOT / "games" / name / "main.py", ROOT) for name in ("grid_clash", "snake_3d")]
    cold = compile_programs(programs, tmp_path)
    assert all(each.modules for each in cold)
    assert compile_programs(programs, tmp_path) == cold
    assert compile_programs(programs[1:], tmp_path) == cold[1:]


def test_adding_two_floats_takes_under_a_kilobyte(tmp_path):
    path = tmp_path / "add.py"
    path.write_text("def add(a: float, b: float) -> float:\n    return a + b\n")
    assert 0 < write_module(path, tmp_path).stat().st_size < 1000


def test_a_fault_of_the_compilers_names_the_line_and_owns_up(tmp_path, monkeypatch):
    monkeypatch.delenv("GRIDBUILD_DEBUG", raising=False)
    monkeypatch.setitem(dispatch.EXPRESSIONS, nodes.SetExpr, lambda cx, node: 1 / 0)
    (fault,) = diagnostics_of(tmp_path, "def run() -> int:\n    lives = 3\n    return len({lives})\n")
    assert fault.line == 3
    assert "gridbuild's, not your code's" in fault.message


@pytest.mark.parametrize("stage", ["check_syntax", "check_types", "find_reachable", "infer", "survey", "translate"])
def test_a_crash_in_any_stage_is_reported_as_the_compilers(tmp_path, monkeypatch, stage):
    monkeypatch.delenv("GRIDBUILD_DEBUG", raising=False)
    monkeypatch.setattr(pipeline, stage, lambda *arguments, **options: 1 / 0)
    (fault,) = diagnostics_of(tmp_path, "LIVES = 3\n")
    assert (fault.code, fault.path.name) == (Code.INTERNAL, "case.py")


def test_a_crash_in_mypy_loses_no_other_file(tmp_path, monkeypatch):
    monkeypatch.delenv("GRIDBUILD_DEBUG", raising=False)
    monkeypatch.setattr(hooks, "total", lambda context: 1 / 0)
    (tmp_path / "good.py").write_text("LIVES = 3\n")
    (tmp_path / "bad.py").write_text("\nTOTAL = sum(range(3).stop * [1])\n")
    good, bad = compile_files([tmp_path / "good.py", tmp_path / "bad.py"])
    assert not good.diagnostics
    assert [(fault.line, "gridbuild's" in fault.message) for fault in bad.diagnostics] == [(2, True)]


TEXT = 'def run() -> str:\n\treturn "é" + """\n"""\n'


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        f"# coding: cp1252\n{TEXT}".encode("cp1252"),
    ],
    ids=["bom", "crlf", "declared"],
)
def test_files_as_people_save_them(tmp_path, content):
    (tmp_path / "case.py").write_bytes(content)
    assert in_node([write_module(tmp_path / "case.py", tmp_path)]) == ["é\n"]


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (TEXT.encode("cp1252"), 2, "not in UTF-8"),
        (TEXT.encode("utf-16"), 1, "UTF-16"),
        (b"# coding: klingon\n", 1, "unknown encoding"),
        (b"#" * (MAX_BYTES + 1), 1, "larger than the limit"),
        (b"\nx = " + b" + ".join([b"1"] * (MAX_NESTING + 5)), 2, "nested more than"),
        (b"x = " + b"-" * 50_000 + b"1", 1, "nested more than"),
        (b"for x in []:\n    pass\nbreak\n", 3, "outside loop"),
        (b"if 0: pass\n" + b"elif 0: pass\n" * (MAX_ELIFS + 1), MAX_ELIFS + 2, "`elif` branches"),
        (b"if 0: pass\n" + b"elif 0: pass\n" * 20_000, 1, "`elif` branches"),
    ],
    ids=["undeclared", "utf-16", "unknown", "large", "long", "deep", "break", "elifs", "more elifs"],
)
def test_unreadable_files_get_a_message(tmp_path, content, line, words):
    (fault,) = diagnostics_of(tmp_path, content)
    assert fault.line == line
    assert words in fault.message


def test_code_just_within_the_nesting_limit_compiles(tmp_path):
    terms = " + ".join(["n"] * (MAX_NESTING - 10))
    branches = "".join(f"    elif n == {k}:\n        n += 1\n" for k in range(MAX_ELIFS))
    assert_same(
        f"def run() -> str:\n    n = 7\n    if n < 0:\n        pass\n{branches}    return str({terms})\n", tmp_path
    )


def test_a_sentinel_past_the_exact_ints_gets_a_note(tmp_path):
    (note,) = diagnostics_of(tmp_path, "FAR = 10**15\nFARTHER = 10**18 + 1\n")
    assert (note.line, note.severity) == (2, "note")
    assert "math.inf" in note.hint


def test_a_project_under_a_folder_named_typeshed(tmp_path):
    (folder := tmp_path / "typeshed" / "stdlib").mkdir(parents=True)
    (folder / "rules.py").write_text("class Hero:\n    hp = 3\n")
    (case := folder / "case.py").write_text("from rules import Hero\ndef run() -> str:\n    return str(Hero().hp)\n")
    assert in_node([write_module(case, folder)]) == ["3"]


def test_columns_count_characters(tmp_path):
    (fault,) = diagnostics_of(tmp_path, 'name = "é😀"; where = dir(name)\n')
    assert (fault.column, fault.width) == (22, 3)


def test_syntax_of_a_newer_python_is_lowered_or_refused(tmp_path):
    text = "type Pair[T] = tuple[T, T]\ndef first[T](pair: Pair[T]) -> T:\n    return pair[0]\n"
    text += "class Box[T]:\n    def __init__(self, item: T) -> None:\n        self.item = item\n"
    text += "def run() -> str:\n    return f'{first(('a', 'b'))} {Box[int](2).item}'\n"
    if sys.version_info >= (3, 12):
        assert assert_same(text, tmp_path) == "a 2"
    else:
        assert [fault.line for fault in diagnostics_of(tmp_path, text)] == [1]
    assert [fault.line for fault in diagnostics_of(tmp_path, '\nlabel = t"{1}"\n')] == [2]
