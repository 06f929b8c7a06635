"""Every case gives the same outcome under CPython and, once compiled, under Node.

For a longer search, on other operands each time: GRIDBUILD_EXAMPLES=1000 pytest tests/runtime
"""

import itertools
import os

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.runtime.all_cases import CASES
from tests.runtime.case import module_of
from tests.runtime.operands import CODE, CODE_COUNT, OPERANDS
from tests.runtime.outcomes import load
from tests.runtime.peer import Node, assert_agree
from tests.support import reference
from tests.support.parity import needs_python

EXAMPLES = os.environ.get("GRIDBUILD_EXAMPLES")
SEARCH = settings(
    max_examples=int(EXAMPLES or 20),
    derandomize=EXAMPLES is None,
    database=None,
    phases=[Phase.generate, Phase.shrink],
    report_multiple_bugs=False,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture(scope="module")
def cpython():
    reference.call(load, module_of(CASES))


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    process = Node(module_of(CASES), tmp_path_factory.mktemp("cases"))
    yield process
    process.close()


@pytest.mark.parametrize("number", range(len(CASES)), ids=[case.covers for case in CASES])
def test_same_outcome(number, cpython, node):
    case = CASES[number]
    needs_python(case.since)
    strategies = [OPERANDS[name].strategy for name in case.operands]

    def check(arguments):
        assert_agree(case, f"case_{number}", node, list(arguments))

    # The operator module's rows are the generic operators, so a sample of pairs is enough for them.
    if all(strategy is CODE for strategy in strategies) and (len(strategies) < 2 or case.covers == "generic"):
        for arguments in itertools.product(range(CODE_COUNT), repeat=len(strategies)):
            check(arguments)
    else:
        SEARCH(given(st.tuples(*strategies))(check))()
