"""Grid Clash's rules and turn order, under CPython."""

import random

import pytest

from games.grid_clash.clash import Clash, Phase, Score
from games.grid_clash.rules import Board, Mark, cpu_move
from gridbuild.engine import Loop

# Three cells form a line when their numbers in a magic square add up to 15: a second opinion on the game's own list.
MAGIC = [2, 7, 6, 9, 5, 1, 4, 3, 8]


def has_line(text, letter):
    numbers = [MAGIC[cell] for cell in range(9) if text[cell] == letter]
    return any(a + b + c == 15 for a in numbers for b in numbers for c in numbers if a < b < c)


def with_letter(text, cell, letter):
    return text[:cell] + letter + text[cell + 1 :]


def as_board(text):
    return Board(tuple(None if letter == "." else Mark(letter) for letter in text))


def reachable_boards():
    """Every position that legal play by both sides can reach."""
    found, todo = set(), ["." * 9]
    while todo:
        text = todo.pop()
        if text not in found:
            found.add(text)
            if not has_line(text, "X") and not has_line(text, "O"):
                letter = "X" if text.count("X") == text.count("O") else "O"
                todo += [with_letter(text, cell, letter) for cell in range(9) if text[cell] == "."]
    return sorted(found)


def best_moves(text):
    free = {cell for cell in range(9) if text[cell] == "."}
    wins, blocks = ({cell for cell in free if has_line(with_letter(text, cell, letter), letter)} for letter in "OX")
    return wins or blocks or free & {4} or free & {0, 2, 6, 8} or free


def test_lines_and_the_cpus_priority_on_every_reachable_board():
    random.seed(1)
    boards = reachable_boards()
    assert len(boards) == 5478
    for text in boards:
        board = as_board(text)
        assert [bool(board.lines_of(mark)) for mark in Mark] == [has_line(text, "X"), has_line(text, "O")], text
        assert board.is_full() == ("." not in text), text
        if text.count("X") > text.count("O") and "." in text and not has_line(text, "X"):
            assert cpu_move(board) in best_moves(text), text


@pytest.mark.parametrize(("text", "choices"), [("....X....", {0, 2, 6, 8}), ("X.OOXXX.O", {1, 7})])
@pytest.mark.both_runtimes
def test_every_open_corner_or_side_can_be_chosen(text, choices):
    random.seed(2)
    assert {cpu_move(as_board(text)) for _ in range(100)} == choices


@pytest.fixture
def loop():
    return Loop(step=0.02)


def test_the_cpu_replies_after_420_milliseconds_and_nothing_can_be_played_meanwhile(loop):
    clash = Clash(loop)
    clash.play(0)
    loop.advance(0.41)
    clash.play(1)
    assert (clash.board, clash.phase) == (as_board("X........"), Phase.CPU_TURN)
    loop.advance(0.01)
    clash.play(4)
    assert (clash.board, clash.phase) == (as_board("X...O...."), Phase.PLAYER_TURN)


@pytest.mark.parametrize(
    ("text", "cell", "phase", "score"),
    [
        ("XX.OO....", 2, Phase.PLAYER_WON, Score(player=1)),
        ("XX.OO....", 8, Phase.CPU_WON, Score(cpu=1)),
        ("XOXXOOOX.", 8, Phase.DRAW, Score(draws=1)),
        ("XOXOXOOX.", 8, Phase.PLAYER_WON, Score(player=1)),
    ],
)
def test_a_round_is_scored_once_and_stays_until_the_restart(loop, text, cell, phase, score):
    clash = Clash(loop)
    clash.board = as_board(text)
    clash.play(cell)
    loop.advance(1)
    final = clash.board
    for other in range(9):
        clash.play(other)
    loop.advance(1)
    assert (clash.board, clash.phase, clash.score) == (final, phase, score)
    clash.restart()
    assert (clash.board, clash.phase, clash.score) == (Board(), Phase.PLAYER_TURN, score)


def test_a_restart_cancels_the_cpus_move(loop):
    clash = Clash(loop)
    clash.play(0)
    loop.advance(0.3)
    clash.restart()
    clash.play(8)
    loop.advance(0.3)
    assert clash.board == as_board("........X")
