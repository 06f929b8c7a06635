"""A few generated programs, and checks that the tools around them can find and shrink a fault."""

import ast
from dataclasses import replace

import pytest

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.lower.numbers import arithmetic
from tests.fuzz.compare import judge, pass_mypy
from tests.fuzz.generate import generate
from tests.fuzz.reference import expected_trace
from tests.fuzz.shrink import shrink
from tests.support.parity import compile_files
from tests.support.untyped import without_annotations


def returning(expression):
    return {"main": f"def run() -> str:\n    n = int('1099511627776')\n    return str({expression})\n"}


@pytest.mark.parametrize(("seeds", "switches"), [(range(24), {}), (range(24, 48), {"assertions": True})])
def test_generated_programs_give_cpythons_trace(seeds, switches):
    """To see a failing seed shrunk, run `python -m tests.fuzz --count 1 --seed SEED`."""
    verdicts = dict(zip(seeds, judge([generate(seed) for seed in seeds], **switches), strict=True))
    assert {seed: verdict for seed, verdict in verdicts.items() if verdict.is_fault} == {}
    assert sum(verdict.kind == "same" for verdict in verdicts.values()) >= 20


def test_programs_without_annotations_give_cpythons_trace():
    """To see a failing seed shrunk, run `python -m tests.fuzz --untyped --count 1 --seed SEED`."""
    verdicts = judge([without_annotations(generate(seed)) for seed in range(16)])
    assert {seed: verdict for seed, verdict in enumerate(verdicts) if verdict.is_fault} == {}


def test_a_seed_fixes_the_program():
    assert generate(1) == generate(1) != generate(2)


def test_the_quick_set_reaches_each_part_of_the_grammar():
    text = "".join(text for seed in range(48) for text in generate(seed).values())
    parts = ["from . import", "import *", "class Boss", ".send(", ".throw(", ".close(", "yield from", "with ", "del "]
    assert [part for part in parts if part not in text] == []


def test_a_difference_and_a_refusal_are_noticed():
    # That a class prints without its module is an accepted difference, so it stays one.
    programs = [returning("n"), returning("Box"), returning("eval('1')")]
    programs[1]["main"] += "class Box: ...\n"
    assert [verdict.kind for verdict in judge(programs)] == ["same", "different", "refused"]


def test_only_a_program_that_mypy_refuses_is_ill_typed():
    assert pass_mypy([returning("n"), returning("n + 'a'")]) == [True, False]


@pytest.mark.parametrize(
    ("planted", "divisor", "detail"),
    [({"range": (0, 1)}, 7, "out of range"), ({"code": js.name("undefined")}, 9, "undefined")],
)
def test_assertions_catch_a_planted_fault(monkeypatch, planted, divisor, detail):
    divide = arithmetic._divide
    monkeypatch.setattr(arithmetic, "_divide", lambda *operands: replace(divide(*operands), **planted))
    # The trace does not show the fault. The programs differ, or the second would reuse the first's translation.
    program = returning(f"len([n % {divisor}])")
    assert judge([program])[0].kind == "same"
    assert judge([program], assertions=True)[0][:2] == ("unsound", detail)


def test_no_assertion_is_compiled_unless_asked_for(tmp_path):
    (tmp_path / "plain.py").write_text(returning("n % 7")["main"])
    (script,) = compile_files([tmp_path / "plain.py"])
    assert "% 7" in script.code.replace("%", "% ") and "assertValue" not in script.code


def test_stripping_leaves_the_trace_and_no_annotation_but_fields():
    for program in map(generate, range(8)):
        bare = without_annotations(program)
        assert expected_trace(bare) == expected_trace(program)
        nodes = [node for text in bare.values() for node in ast.walk(ast.parse(text))]
        fields = [
            each for node in nodes if isinstance(node, ast.ClassDef) and node.decorator_list for each in node.body
        ]
        written = [node for node in nodes if getattr(node, "annotation", None) or getattr(node, "returns", None)]
        assert set(written) <= set(fields)


@pytest.mark.parametrize(
    ("expression", "trace"),
    [("n * n % 7", "4"), ("n * n // n", None), ("[1 + 1 for _ in range(n)]", None)],
)
def test_only_large_ints_and_runaways_are_set_aside(expression, trace):
    assert expected_trace(returning(expression)) == trace


def test_shrinking_keeps_only_what_fails_in_a_few_batches():
    noise = "".join(f"d{number} = {number}\n" for number in range(20))
    text = f"import math\nfor i in range(3):\n    b = 2\n    if a:\n        c = abs(a + bad) * math.pi\n{noise}"
    batches = []

    def still_fail(programs):
        batches.append(programs)
        return ["bad" in program["main"] for program in programs]

    assert shrink({"main": text}, still_fail, 30) == {"main": "c = bad\n"}
    assert len(batches) <= 12
