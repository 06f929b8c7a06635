"""Operations on a type variable, a union or object go by the value's own class."""

from collections.abc import Sequence
from typing import Any, TypeVar

T = TypeVar("T")
S = TypeVar("S", int, str)
N = TypeVar("N", bound=float)


def same(a: T, b: T) -> bool:
    return a == b


def twice(a: S) -> S:
    return a + a


def first(items: Sequence[T]) -> T | None:
    return items[0] if items else None


def half(n: N) -> float:
    return n / 2


def truthy(x: object) -> str:
    return "yes" if x else "no"


def size(x: str | list[int] | dict[str, int]) -> int:
    return len(x * 2 if not isinstance(x, dict) else x)


def loose(a: Any, b: Any) -> str:
    return f"{a + b} {a * 2} {a < b} {a == b}"


def count(x: str | list[str] | tuple[str, ...]) -> int:
    return x.count("a") + x.index("b")


def run() -> str:
    things: list[object] = [0, "", [], (), {}, None, 0.5, "a", [0], range(0), set()]
    return f"{same((1, [2]), (1, [2]))} {twice(2)} {twice('a')} {first('')} {first((3,))} {half(3)} {[truthy(x) for x in things]} {size('ab')} {size([1])} {loose([1], [2])} {loose('a', 'b')} {loose(1, 2)} {count('aab')} {count(['a', 'b'])} {count(('b',))}"
