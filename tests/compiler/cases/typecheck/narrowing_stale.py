"""A narrowed attribute, item or global that has changed since behaves as its real value."""

from collections.abc import Callable

target: int | None = 5


class Box:
    def __init__(self) -> None:
        self.hp: int | None = 3
        self.tag: int | str = 1
        self.items: list[int | str] = [1]

    def wipe(self) -> None:
        global target
        self.hp = target = None
        self.tag = self.items[0] = "ab"


def attempt(action: Callable[[Box], object]) -> str:
    global target
    target = 5
    try:
        return str(action(Box()))
    except (TypeError, AttributeError) as error:
        return type(error).__name__


def add(box: Box) -> object:
    assert box.hp is not None
    box.wipe()
    return box.hp + 1


def copy(box: Box) -> object:
    assert box.hp is not None
    box.wipe()
    hp = box.hp
    return f"{hp} {hp is None} {box.hp == 0} {box.hp}"


def double(box: Box) -> object:
    assert isinstance(box.tag, int) and isinstance(box.items[0], int)
    box.wipe()
    return f"{box.tag * 2} {box.items[0] * 2}"


def shared(box: Box) -> object:
    assert target is not None
    box.wipe()
    return target > 0


def closure(box: Box) -> object:
    value: int | str = 2

    def change() -> None:
        nonlocal value
        value = "z"

    assert isinstance(value, int)
    change()
    return value * 2


def global_none(box: Box) -> object:
    global target
    target = None
    restore()
    if target is not None:
        return target * 2
    return "none"


def restore() -> None:
    global target
    target = 4


def item_none(box: Box) -> object:
    slots: dict[str, str | None] = {"a": None}
    if slots["a"] is None:
        slots.update(a="hi")
        if slots["a"] is not None:
            return slots["a"].upper()
    return "none"


def run() -> str:
    return " | ".join(map(attempt, [add, copy, double, shared, closure, global_none, item_none]))
