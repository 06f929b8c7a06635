"""What a special method gives is checked, and `!=` asks the two sides in Python's order."""

from collections.abc import Callable
from typing import Any


class Gives:
    def __init__(self, result: Any) -> None:
        self.result = result

    def __float__(self) -> Any:
        return self.result

    def __int__(self) -> Any:
        return self.result

    def __str__(self) -> Any:
        return self.result

    def __repr__(self) -> Any:
        return self.result

    def __format__(self, spec: str) -> Any:
        return self.result

    def __hash__(self) -> Any:
        return self.result

    def __iter__(self) -> Any:
        return self.result

    def __bool__(self) -> Any:
        return self.result


class Counts:
    def __init__(self, result: Any) -> None:
        self.result = result

    def __len__(self) -> Any:
        return self.result

    def __index__(self) -> Any:
        return self.result


asked: list[str] = []


class OnlyEq:
    def __init__(self, answer: Any) -> None:
        self.answer = answer

    def __eq__(self, other: object) -> Any:
        asked.append("eq")
        return self.answer


class OwnNe(OnlyEq):
    def __ne__(self, other: object) -> Any:
        asked.append("ne")
        return self.answer


class OnlyNe:
    def __ne__(self, other: object) -> Any:
        asked.append("only ne")
        return NotImplemented


def outcome(use: Callable[[Any], object], result: object) -> str:
    try:
        return str(use(result))
    except (TypeError, ValueError) as error:
        return type(error).__name__


def run() -> str:
    uses: list[Callable[[Any], object]] = [
        lambda x: int(Gives(x)) + 0,
        lambda x: "%d" % Gives(x),
        lambda x: str(Gives(x)),
        lambda x: repr([Gives(x)]),
        lambda x: f"{Gives(x)}",
        lambda x: f"{Gives(x):>4}",
        lambda x: len({Gives(x)}),
        lambda x: iter(Gives(x)) is None,
        lambda x: not Gives(x),
        lambda x: len(Counts(x)),
        lambda x: bool(Counts(x)),
        lambda x: [7, 8][Counts(x)],
        lambda x: int(Counts(x)),
        lambda x: f"{float(Counts(x)):.1f}",
        lambda x: list(range(Counts(x))),
    ]
    results: list[object] = [1, -1, True, 1.5, "1", None, [1]]
    lines = [" ".join(outcome(use, result) for result in results) for use in uses]
    lines += [outcome(lambda x: float(Gives(x)), result) for result in results[2:]]
    sides: list[object] = [OnlyEq(True), OnlyEq(NotImplemented), OwnNe(True), OwnNe(NotImplemented), OnlyNe(), 1]
    for left in sides:
        for right in sides:
            asked.clear()
            lines.append(f"{left != right} {asked}")
    return "\n".join(lines)
