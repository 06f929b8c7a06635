"""What the JavaScript side of a marked test reports when it fails."""

import pytest

from tests.support.inner_pytest import run_pytest
from tests.support.small_games import write_game

RULES = """
def share(gold: int, players: int) -> int:
    return gold // players
"""

TESTS = """\
import pytest
from games.toy.rules import *

pytestmark = pytest.mark.both_runtimes

def test_compare():
    print("sharing")
    cells = [(1, "a")]
    assert share(9, 2) == 4 and cells + cells == [(1, "b")], "the cells differ"

@pytest.mark.parametrize("power", [52, 60])
def test_only_in_javascript(power: int):
    assert 2**power + 1 > 0

def test_exception():
    try:
        share(1, 0)
    except ZeroDivisionError as error:
        raise ValueError("nobody") from error

def test_no_raise():
    with pytest.raises(ValueError):
        share(1, 1)

def test_other_message():
    with pytest.raises(ValueError, match="^gold"):
        raise ValueError("no gold")

def test_fixture(tmp_path):
    assert tmp_path

def test_skip():
    pytest.skip("not today")
"""

REFUSED = """\
import pytest

@pytest.mark.both_runtimes
def test_refused():
    assert eval("1") == 1

@pytest.mark.both_runtimes
def test_beside_the_refused():
    assert len("ab") == 2

@pytest.mark.parametrize("row", [pytest.param(1, marks=pytest.mark.both_runtimes)])
def test_marked_too_late(row):
    assert row
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    write_game(project, "toy", files={"rules.py": RULES})
    (project / "test_rules.py").write_text(TESTS, encoding="utf-8-sig", newline="\r\n")
    (project / "test_refused.py").write_text(REFUSED, encoding="utf-8")
    # Logic needs no browser.
    return run_pytest(project, GRIDBUILD_BROWSER=str(project / "nothing"))


def test_each_test_is_two_items_with_their_own_outcomes(run):
    passed = {name for name, outcome in run.outcomes.items() if outcome == "passed"}
    assert passed == {
        "test_only_in_javascript[52-cpython]",
        "test_only_in_javascript[52-javascript]",
        "test_only_in_javascript[60-cpython]",
        "test_fixture[cpython]",
        "test_refused[cpython]",
        "test_beside_the_refused[cpython]",
        "test_beside_the_refused[javascript]",
    }, run.output
    assert len(run.outcomes) == 21
    assert run.outcomes["test_skip[javascript]"] == "skipped"


def test_a_failing_assert_shows_its_line_and_the_compared_values(run):
    assert run.messages["test_compare[javascript]"].splitlines() == [
        "As JavaScript:",
        "Traceback (most recent call last):",
        '  File "test_rules.py", line 9, in test_compare',
        '    assert share(9, 2) == 4 and cells + cells == [(1, "b")], "the cells differ"',
        "AssertionError: the cells differ",
        "assert 4 == 4 and [(1, 'a'), (1, 'a')] == [(1, 'b')]",
    ]
    assert run.output.count("-\nsharing\n") == 2


def test_other_failures_say_what_happened(run):
    expected = {
        "test_only_in_javascript[60-javascript]": "OverflowError",
        "test_exception[javascript]": 'File "games/toy/rules.py", line 3, in share',
        "test_no_raise[javascript]": "DID NOT RAISE",
        "test_other_message[javascript]": "'no gold' does not match '^gold'",
        "test_marked_too_late[1]": "put it on the test itself",
        "test_fixture[javascript]": "`tmp_path` has no value",
    }
    assert {name: run.messages[name] for name, words in expected.items() if words not in run.messages[name]} == {}


def test_a_cause_comes_before_its_exception(run):
    lines = run.messages["test_exception[javascript]"].splitlines()
    assert [line.partition(":")[0] for line in lines[1:] if line[:1].isalpha()] == [
        "Traceback (most recent call last)",
        "ZeroDivisionError",
        "The above exception was the direct cause of the following exception",
        "Traceback (most recent call last)",
        "ValueError",
    ]
    assert "gridbuild_test" not in "".join(lines)


def test_a_refusal_shows_the_line_as_it_was_written(run):
    heading, source, caret, _hint = run.messages["test_refused[javascript]"].splitlines()
    assert heading.startswith("test_refused.py:5:12: error: ")
    assert source == '    assert eval("1") == 1'
    assert caret.index("^") == source.index("eval")
