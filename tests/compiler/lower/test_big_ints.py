"""When a program gets ints of any size, and what it is told."""

from pathlib import Path

import pytest

from gridbuild.compiler.pipeline import compile_programs
from gridbuild.compiler.program import Program
from gridbuild.support.diagnostics import render
from gridbuild.support.storage import user_cache

CASES = Path(__file__).parents[1] / "cases" / "numbers"
WITHOUT = [
    "print(n * 6364136223846793005 % 97, (n << 70) & 255)",
    "print(n < 10**18, n == 0xFFFFFFFFFFFFFFFF, n > -sys.maxsize)",
    "print(10**18 * 0.5, 2**53, 1 ** 5000)",
]
WITH = ["best = 10**18", "print(n + (1 << 64), 0xFFFFFFFFFFFFFFFF)", "best = sys.maxsize", "print(2**5000)"]


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    folder, programs = tmp_path_factory.mktemp("constants"), []
    for number, line in enumerate(WITHOUT + WITH):
        (path := folder / f"case{number}.py").write_text(f"import sys\nn = len(sys.argv)\n{line}\n")
        programs.append(Program(path))
    return dict(zip(WITHOUT + WITH, compile_programs(programs, user_cache() / "compiler"), strict=True))


@pytest.mark.parametrize("line", WITHOUT)
def test_a_constant_that_is_reduced_or_compared_costs_nothing(compiled, line):
    assert compiled[line].modules and not compiled[line].diagnostics, render(compiled[line].diagnostics)
    assert "bigInts" not in compiled[line].switches


@pytest.mark.parametrize("line", WITH)
def test_any_other_turns_them_on_with_one_note(compiled, line):
    assert [(fault.line, fault.severity) for fault in compiled[line].diagnostics] == [(3, "note")]
    assert "bigInts" in compiled[line].switches


def test_a_hash_over_several_lines_does_not():
    (result,) = compile_programs([Program(CASES / "hash_over_several_lines.py")], user_cache() / "compiler")
    assert result.modules and not result.switches
