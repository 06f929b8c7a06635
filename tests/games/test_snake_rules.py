import math
import random
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.snake_3d import body
from games.snake_3d.bearings import Bearings
from games.snake_3d.grid import ALL_CELLS, Cell, Direction
from games.snake_3d.rules import Round, free_cell
from tests.games.drivers import toward_food

NORTH, SOUTH, WEST, EAST, UP, DOWN = Direction
FAR_CORNER = Cell(6, 6, 6)


def round_with(*cells, heading=NORTH, food=FAR_CORNER):
    round_ = Round()
    if cells:
        round_.snake.cells = [Cell(*cell) for cell in cells]
    round_.snake.heading = heading
    round_.food = food
    return round_


def test_the_arena_is_thirteen_cells_each_way():
    assert len(set(ALL_CELLS)) == 13**3
    assert (min(ALL_CELLS), max(ALL_CELLS)) == ((-6, -6, -6), (6, 6, 6))


def test_a_round_starts_with_three_segments_heading_north():
    round_ = Round()
    assert round_.snake.cells == [(0, 0, 3), (0, 0, 4), (0, 0, 5)]
    assert round_.snake.heading.value == (0, 0, -1)
    assert (round_.score, round_.over, round_.waiting) == (0, False, True)


def test_the_snake_waits_and_then_moves_a_cell_every_018_seconds():
    round_ = round_with()
    round_.update(1.49)
    assert round_.snake.head == (0, 0, 3)
    round_.update(0.02)
    assert (round_.snake.head, round_.waiting) == ((0, 0, 2), False)
    round_.update(0.16)
    assert round_.snake.head == (0, 0, 2)
    round_.update(0.02)
    assert round_.snake.cells == [(0, 0, 1), (0, 0, 2), (0, 0, 3)]


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_the_pace_does_not_depend_on_the_step(rate):
    round_ = round_with()
    for _ in range(rate * 5 // 2):
        round_.update(1 / rate)
    assert round_.snake.head == (0, 0, -3)
    assert round_.glide() == pytest.approx(0.1 / 0.18)


@pytest.mark.both_runtimes
def test_eating_grows_scores_and_moves_the_food():
    round_ = round_with(food=Cell(0, 0, 2))
    round_.advance()
    assert round_.snake.cells == [(0, 0, 2), (0, 0, 3), (0, 0, 4), (0, 0, 5)]
    assert round_.score == 1
    assert round_.food in set(ALL_CELLS) - set(round_.snake.cells)


@pytest.mark.parametrize("heading", Direction)
@pytest.mark.both_runtimes
def test_every_wall_ends_the_round_and_stops_the_snake(heading):
    round_ = round_with((0, 0, 0), heading=heading, food=FAR_CORNER)
    round_.update(60)
    assert round_.over
    assert round_.snake.head == tuple(6 * step for step in heading.value)
    assert (round_.moves, round_.glide()) == (6, 1)


@pytest.mark.parametrize("more", [[], [(-1, 0, 0)]], ids=["the cell the tail is leaving", "the body"])
def test_running_into_the_snake_is_fatal(more):
    cells = [(0, 0, 1), (1, 0, 1), (1, 0, 0), (0, 0, 0), *more]
    round_ = round_with(*cells, heading=WEST)
    round_.snake.steer(NORTH)
    round_.advance()
    assert round_.over
    assert round_.snake.cells == cells


def test_filling_the_arena_ends_the_round():
    head, last = Cell(0, 0, 0), Cell(0, 0, -1)
    round_ = round_with(head, *(cell for cell in ALL_CELLS if cell not in (head, last)))
    round_.food = free_cell(round_.snake)
    assert round_.food == last
    round_.advance()
    assert (round_.over, round_.food, round_.score) == (True, None, 1)


@pytest.mark.parametrize(
    ("pressed", "queued"),
    [
        ([SOUTH], []),
        ([NORTH], []),
        ([WEST, EAST], [WEST]),
        ([WEST, WEST, UP], [WEST, UP]),
        ([WEST, SOUTH], [WEST, SOUTH]),
        ([UP, EAST, DOWN], [UP, EAST]),
    ],
)
@pytest.mark.both_runtimes
def test_two_turns_queue_and_none_reverses_the_one_before(pressed, queued):
    round_ = round_with()
    for direction in pressed:
        round_.snake.steer(direction)
    assert round_.snake.turns == queued
    for direction in queued:
        round_.advance()
        assert round_.snake.heading is direction


def test_keeping_the_heading_drops_queued_turns():
    round_ = round_with()
    round_.snake.steer(UP)
    round_.snake.keep_heading()
    round_.advance()
    assert round_.snake.head == (0, 0, 2)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.integers(0, 999), st.lists(st.lists(st.sampled_from(Direction), max_size=4), min_size=20, max_size=80))
def test_the_snake_never_reverses_or_overlaps_and_food_is_never_on_it(seed, presses):
    random.seed(seed)
    round_ = Round()
    snake = round_.snake
    for pressed in presses:
        before = snake.heading
        for direction in pressed:
            snake.steer(direction)
        # Food in the snake's path makes it long enough to meet itself.
        ahead = snake.head.neighbor(before)
        if ahead.in_arena and ahead not in snake.cells:
            round_.food = ahead
        round_.update(round_.until_move)
        assert snake.heading is not before.opposite
        assert len(set(snake.cells)) == len(snake.cells) == 3 + round_.score
        assert all(cell.in_arena for cell in snake.cells)
        assert all(a in [b.neighbor(way) for way in Direction] for a, b in pairwise(snake.cells))
        assert round_.food.in_arena and round_.food not in snake.cells


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.both_runtimes
def test_a_scripted_snake_eats_twenty_foods(seed):
    random.seed(seed)
    round_ = Round()
    while round_.score < 20 and not round_.over:
        round_.snake.steer(toward_food(round_))
        round_.advance()
    assert (round_.score, len(round_.snake.cells), round_.over) == (20, 23, False)


@pytest.mark.both_runtimes
def test_a_climb_or_a_dive_keeps_left_and_right_where_they_were():
    assert Bearings().right is EAST
    for level in (NORTH, SOUTH, WEST, EAST):
        before = Bearings().facing(level)
        for vertical in (UP, DOWN):
            tipped = before.facing(vertical)
            assert tipped.right is before.right
            assert tipped.facing(vertical) == tipped
            assert tipped.facing(level) == before


@settings(deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(Direction)))
def test_the_screen_edges_always_name_the_four_possible_turns(headings):
    bearings = Bearings()
    for heading in headings:
        bearings = bearings.facing(heading)
        edges = {bearings.up, bearings.up.opposite, bearings.right, bearings.right.opposite}
        assert edges == set(Direction) - {heading, heading.opposite}


def turn_at(bearings, angle):
    edges = [bearings.right, bearings.up.opposite, bearings.right.opposite, bearings.up]
    return edges[round(angle / (math.pi / 2)) % 4]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(Direction), max_size=3), st.sampled_from(ALL_CELLS), st.sampled_from(ALL_CELLS))
def test_a_turn_by_the_arrow_nears_the_food(headings, head, food):
    bearings = Bearings()
    for heading in headings:
        bearings = bearings.facing(heading)
    if head.steps_to(food, bearings.right) or head.steps_to(food, bearings.up):
        turn = turn_at(bearings, bearings.angle_to(food, head, lambda cell: cell.in_arena))
        assert math.dist(head.neighbor(turn), food) < math.dist(head, food)


def test_the_arrow_names_a_safe_turn_for_food_straight_behind_and_none_for_food_ahead():
    snake = round_with((6, -6, 0), (6, -6, 1), (5, -6, 1), (5, -6, 0)).snake
    assert turn_at(Bearings(), Bearings().angle_to(Cell(6, -6, 5), snake.head, snake.can_enter)) is UP
    assert Bearings().angle_to(Cell(6, -6, -5), snake.head, snake.can_enter) is None


def test_no_segment_is_drawn_large_enough_to_reach_the_camera():
    corner = body.SIZE / 2 * math.sqrt(3)
    assert all(corner * body.scale_at(tenths / 10) < tenths / 10 for tenths in range(1, 30))
    assert body.scale_at(1.2) == 1
