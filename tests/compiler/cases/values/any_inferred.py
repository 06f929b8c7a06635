"""Any turns up from powers, lambdas, zip(*rows) and caches."""

from functools import cache, lru_cache, reduce


@cache
def cost(level: int) -> float:
    return level * 1.5


@lru_cache(maxsize=None)
def ways(n: int, step: int = 1) -> int:
    return 1 if n < 2 else ways(n - 1, step=step) + ways(n - 2)


class Board:
    @cache
    def area(self, side: int) -> int:
        return side * side


def run() -> str:
    x, level, down = 16.0, 3, -1
    gold = 2**level
    rows = [(1, "a"), (2, "b")]
    numbers, letters = zip(*rows)
    row = [0]
    row[:0] = numbers
    double = lambda v: v * 2
    shout = lambda s: s.upper().split("B")
    grid = [list(column) for column in zip(*[[1, 2], [3, 4]])]
    return f"{x**0.5} {gold} {gold / 2} {gold * 1.5} {gold // 3} {2**down} {9**0.5} {numbers} {letters} {double('ab')} {double([1])} {double(2)} {shout('abc')} {grid} {row} {cost(2)} {ways(20)} {Board().area(3)} {reduce(lambda a, b: a * b, [2, 3, 4])} {sum([1.5, 1.5])} {sum(v * 0.5 for v in (2, 4))} {[1] * gold}"
