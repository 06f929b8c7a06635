"""Private names, nested classes, class-level expressions, cached properties and decorators."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property, total_ordering
from typing import ClassVar, Generic, Protocol, TypeVar, runtime_checkable

T = TypeVar("T")
size = 3
registry: dict[str, type["Shape"]] = {}


def register(cls: type["Shape"]) -> type["Shape"]:
    registry[cls.__name__] = cls
    return cls


class Shape(ABC):
    size = size * 2
    cells = [n for n in range(size)]
    made: ClassVar[int] = 0

    class Style:
        colour = "red"

    def __init__(self) -> None:
        self.__secret = 1
        type(self).made += 1

    @property
    @abstractmethod
    def corners(self) -> int: ...
    def secret(self) -> int:
        return self.__secret

    @cached_property
    def costly(self) -> list[int]:
        return [self.corners]


@register
class Square(Shape):
    corners = 4

    def __init__(self) -> None:
        super().__init__()
        self.__secret = 2


@register
class Star(Shape):
    @property
    def corners(self) -> int:
        return 5

    @property
    def points(self) -> Iterator[int]:
        yield from range(2)

    def secret(self) -> int:
        return sum(super(Star, self).secret() for _ in range(3))


@total_ordering
class Level:
    def __init__(self, n: int) -> None:
        self.n = n

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Level):
            return NotImplemented
        return self.n == other.n

    def __lt__(self, other: "Level") -> bool:
        return self.n < other.n


class Stack(Generic[T]):
    def __init__(self) -> None:
        self.items: list[T] = []


@runtime_checkable
class Secretive(Protocol):
    def secret(self) -> int: ...


def run() -> str:
    Shape.made = 0

    class Local(Square):
        corners = 6

    square = Square()
    square.costly.append(1)
    stack = Stack[int]()
    made = [(name, kind().corners) for name, kind in registry.items()]
    return f"{Shape.size} {Shape.cells} {Shape.Style.colour} {square.Style().colour} {square.secret()} {Star().secret()} {list(Star().points)} {square.costly} {made} {Shape.made} {Level(1) >= Level(2)} {Level(1) <= Level(1)} {Level(1) == 1} {Level(1) != Level(2)} {stack.items} {Local().corners} {type(Local()).__name__} {isinstance(square, Secretive)} {isinstance(stack, Secretive)} {issubclass(Local, Shape)} {square.__class__ is Square}"
