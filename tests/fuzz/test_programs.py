"""A few generated programs, and checks that the tools around them can find and shrink a fault."""

import pytest

from tests.fuzz.compare import judge
from tests.fuzz.generate import generate
from tests.fuzz.reference import expected_trace
from tests.fuzz.shrink import shrink


def returning(expression):
    return f"def run() -> str:\n    n = 2**40\n    return str({expression})\n"


def test_generated_programs_give_cpythons_trace():
    """To see a failing seed shrunk, run `python -m tests.fuzz --count 1 --seed SEED`."""
    verdicts = judge([generate(seed) for seed in range(8)])
    assert {seed: verdict for seed, verdict in enumerate(verdicts) if verdict.is_fault} == {}
    assert sum(verdict.kind == "same" for verdict in verdicts) >= 5


def test_a_seed_fixes_the_program():
    assert generate(1) == generate(1) != generate(2)


def test_a_difference_and_a_refusal_are_noticed():
    # The order of a set is an accepted difference, so it stays one.
    sources = [returning("n"), returning("set([2, 1])"), returning("eval('1')")]
    assert [verdict.kind for verdict in judge(sources)] == ["same", "different", "refused"]


@pytest.mark.parametrize(
    ("expression", "trace"),
    [("n * n % 7", "4"), ("n * n // n", None), ("[1 + 1 for _ in range(n)]", None)],
)
def test_only_large_ints_and_runaways_are_set_aside(expression, trace):
    assert expected_trace(returning(expression)) == trace


def test_shrinking_keeps_only_what_fails():
    source = "a = 1\nfor i in range(3):\n    b = 2\n    if a:\n        c = abs(a + bad) * 2\nd = 3\n"
    assert shrink(source, lambda sources: ["bad" in text for text in sources], 1000) == "c = bad\n"
