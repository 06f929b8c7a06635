"""Tests that pass in both runtimes, written in all the ways that the marker understands."""

import itertools
import re
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

import pytest
from pytest import approx

both = pytest.mark.both_runtimes


class Team(Enum):
    RED = 1
    BLUE = 2


@dataclass(frozen=True)
class Cell:
    x: int
    y: int


SCORES = {"zoë": 1}
SCORES["ann"] = 2
for name in ("bob", "cy"):
    SCORES[name] = len(name)

NOT_IN_THE_DIALECT = Path(__file__).name


def find(name: str) -> "Cell | None":
    return Cell(SCORES[name], 0) if name in SCORES else None


@both
def test_module_data_and_helpers_come_along():
    cell = find("ann")
    assert cell is not None
    assert "é" < "ü" and cell.x == 2, "after text that is not ASCII"
    assert find("nobody") is None
    assert 0 < SCORES["zoë"] < (third := SCORES["bob"]) <= 3
    assert (
        third  # a comment inside
        == 3
    )


@both
def test_an_operand_is_evaluated_once_and_only_if_reached():
    queue = [1, 2]
    assert queue.pop() == 2 or queue.pop() == 1
    assert queue == [1]


@pytest.mark.both_runtimes
@pytest.mark.parametrize("team", list(Team))
@pytest.mark.parametrize(
    ("cell", "distance"),
    [
        (Cell(0, 0), 0),
        pytest.param(Cell(3, -4), 7, id="far", marks=pytest.mark.filterwarnings("error")),
    ],
)
def test_rows_may_hold_any_value(
    cell: Cell,
    distance: int,
    team: Team,  # a comment with ) and :
) -> None:
    assert abs(cell.x) + abs(cell.y) == distance
    assert Team(team.value) is team


@both
@pytest.mark.parametrize("pair", [(1, 2), (3, 4)])
@pytest.mark.parametrize("low, high", itertools.product(range(1000, 1001), [2000]))
def test_parameters_need_no_annotations(pair, low, high):
    assert pair[1] - pair[0] == 1
    assert gap(low, high=high) == 1000


def gap(low, *, high=0):
    return high - low


@both
def test_raises():
    with pytest.raises(LookupError) as caught:
        SCORES["nobody"]
    assert isinstance(caught.value, KeyError)
    with pytest.raises((TypeError, ValueError), match=r"^no \d+"):
        raise ValueError("no 12 here")
    with pytest.raises(ValueError, match=re.escape("(1, 2)")):
        raise ValueError(f"{(1, 2)} is taken")


@both
def test_approx():
    assert 0.1 + 0.2 == approx(0.3)  # noqa: SIM300
    assert [0.1 + 0.2, 1.0] == pytest.approx([0.3, 1])  # noqa: SIM300
    assert approx({"a": 100.0}, rel=0.1) == {"a": 109.0}
    assert approx(100.0, abs=0.5) != 101.0
    assert approx(1e9, abs=0.5) != 1e9 + 1
    assert approx([1.0]) != [1.0, 1.0]
    assert approx(float("inf")) != 1e308


class TestInAClass:
    def doubled(self, number: int) -> int:
        return 2 * number

    @both
    @pytest.mark.parametrize("number", range(2))
    def test_method(self, number):
        assert self.doubled(number) == number + number

    def test_unmarked_code_is_not_compiled(self, tmp_path):
        assert (tmp_path / NOT_IN_THE_DIALECT).suffix == ".py"
