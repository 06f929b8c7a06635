"""A cached search of a board that is a tuple of strings."""

from functools import cache

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def winner(board: str) -> str | None:
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != " ":
            return board[a]
    return None


@cache
def score(board: tuple[str, ...], turn: str) -> int:
    if won := winner("".join(board)):
        return 1 if won == "X" else -1
    moves = [
        score(board[:i] + (turn,) + board[i + 1 :], "O" if turn == "X" else "X")  # noqa: RUF005
        for i, c in enumerate(board)
        if c == " "
    ]
    return (max if turn == "X" else min)(moves) if moves else 0


def run() -> int:
    total = 0
    for _ in range(4):
        score.cache_clear()
        total += score((" ",) * 9, "X") + score.cache_info().currsize
    return total
