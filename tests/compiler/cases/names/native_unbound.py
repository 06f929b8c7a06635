"""Reading an unbound name or an unset attribute raises."""

from collections.abc import Callable


def attempt(action: Callable[[], object]) -> str:
    try:
        return str(action())
    except (NameError, AttributeError) as error:
        return type(error).__name__


def last(items: list[int]) -> int:
    for item in items:
        found = item
    return found


def removed() -> int:
    score = 1
    del score
    return eval_score(lambda: score)


def eval_score(read: Callable[[], int]) -> int:
    return read()


def early() -> int:
    return LIMIT


too_soon = attempt(early)
LIMIT = 5
never: int


class Ship:
    speed: int

    def __init__(self, launch: bool) -> None:
        self.before = attempt(lambda: self.fuel)
        self.fuel = 3
        if launch:
            self.height: int | None = None

    def arm(self) -> None:
        self.gun = 1


class Wreck(Ship):
    def __init__(self) -> None:
        pass


def run() -> str:
    ship = Ship(False)
    reads = [
        lambda: last([]),
        lambda: last([1]),
        removed,
        early,
        lambda: never,
        lambda: ship.speed,
        lambda: ship.height,
        lambda: Ship(True).height,
        lambda: ship.gun,
        lambda: Wreck().fuel,
    ]
    return f"{too_soon} {ship.before} {[attempt(read) for read in reads]}"
