"""Solvers for the puzzles of a puzzle game: sudoku, sliding tiles, nonograms, nim and sums."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import chain, compress, dropwhile, groupby, permutations, product, starmap, takewhile, zip_longest
from operator import itemgetter, xor

Board = tuple[tuple[int, ...], ...]
SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
ALL = (1 << 9) - 1


class Sudoku:
    def __init__(self, text: str) -> None:
        self.cells = [int(c) if c.isdigit() else 0 for c in text]
        self.tries = 0

    @staticmethod
    @cache
    def peers(index: int) -> frozenset[int]:
        row, column = divmod(index, 9)
        box = {(row // 3 * 3 + r) * 9 + column // 3 * 3 + c for r, c in product(range(3), repeat=2)}
        return frozenset(box.union(range(row * 9, row * 9 + 9), range(column, 81, 9)) - {index})

    def options(self, index: int) -> int:
        return ALL & ~reduce(lambda mask, peer: mask | 1 << self.cells[peer] >> 1, self.peers(index), 0)

    def solve(self) -> bool:
        empty = [(self.options(i).bit_count(), i) for i, digit in enumerate(self.cells) if not digit]
        if not empty:
            return True
        _, index = min(empty)
        mask = self.options(index)
        while mask:
            self.tries += 1
            self.cells[index] = (mask & -mask).bit_length()
            if self.solve():
                return True
            mask &= mask - 1
        self.cells[index] = 0
        return False

    def __str__(self) -> str:
        return "\n".join("{}{}{}|{}{}{}|{}{}{}".format(*row) for row in zip(*[iter(self.cells)] * 9))


def slides(board: Board) -> Iterator[tuple[str, Board]]:
    [(y, x)] = [(y, row.index(0)) for y, row in enumerate(board) if 0 in row]
    for name, (dy, dx) in dict(U=(-1, 0), D=(1, 0), L=(0, -1), R=(0, 1)).items():
        if y + dy in range(len(board)) and x + dx in range(len(board[0])):
            rows = list(map(list, board))
            rows[y][x], rows[y + dy][x + dx] = rows[y + dy][x + dx], 0
            yield name, tuple(map(tuple, rows))


def unscramble(start: Board) -> str | None:
    queue, seen = deque([("", start)]), {start}
    while queue:
        moves, board = queue.popleft()
        *tiles, last = chain.from_iterable(board)
        if last == 0 and tiles == sorted(tiles):
            return moves
        for move, after in slides(board):
            if after not in seen:
                seen.add(after)
                queue.append((moves + move, after))
    return None


def clue(line: Sequence[str]) -> tuple[int, ...]:
    return tuple(sum(1 for _ in cells) for mark, cells in groupby(line) if mark == "#")


@lru_cache(maxsize=None)
def layouts(runs: tuple[int, ...], width: int) -> list[str]:
    if not runs:
        return ["." * width]
    heads = ("." * gap + "#" * runs[0] + "." * bool(runs[1:]) for gap in range(width))
    fitting = takewhile(lambda head: len(head) <= width, heads)
    return [head + tail for head in fitting for tail in layouts(runs[1:], width=width - len(head))]


def nonogram(picture: list[str]) -> Iterator[tuple[str, ...]]:
    columns = [*map(clue, zip(*picture))]
    for rows in product(*(layouts(clue(row), len(row)) for row in picture)):
        if all(starmap(lambda line, runs: clue(line) == runs, zip(zip(*rows), columns))):
            yield rows


def grundy_table(takes: set[int], size: int) -> list[int]:
    @cache
    def grundy(pile: int) -> int:
        reachable = {grundy(pile - take) for take in takes if take <= pile}
        return next(dropwhile(reachable.__contains__, range(size)))

    return [grundy(pile) for pile in range(size)]


def word_sum(*words: str) -> dict[str, int] | None:
    letters = sorted(set("".join(words)))
    for digits in permutations(range(10), len(letters)):
        key = dict(zip(letters, digits))
        *parts, total = (int("".join(str(key[c]) for c in word)) for word in words)
        if sum(parts) == total and all(key[word[0]] for word in words):
            return key
    return None


def run() -> str:
    sudoku = Sudoku(SUDOKU)
    log: list[object] = [sudoku.solve(), sudoku, sudoku.tries, f"{ALL:#011b} {math.factorial(9):_}"]
    log += map(unscramble, [((4, 1, 3), (2, 0, 5)), ((2, 1, 3), (4, 5, 0)), ((0, 5, 4), (3, 2, 1))])
    for left, right in zip_longest(*[next(nonogram(p)) for p in (["#.#", ".#.", "###"], ["##", "#."])], fillvalue=""):
        log.append(left.ljust(5) + right)
    log.append(layouts.cache_info().currsize)
    table = grundy_table({1, 3, 4}, 20)
    log += [table, list(compress(range(20), (not g for g in table))), reduce(xor, itemgetter(5, 9, 13)(table))]
    if key := word_sum("TO", "GO", "OUT"):
        log.append(sorted(key.items(), key=itemgetter(1)))
    return "\n".join(map(str, log))
