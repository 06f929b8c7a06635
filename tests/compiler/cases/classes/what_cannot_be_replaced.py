import enum
import functools
import operator


class Walking:
    def speed(self):
        return 1

    slow = speed  # refused

    def speed(self):
        return 2


class Flying:
    def land(self):
        self.__class__ = Walking  # refused


class Move(enum.Enum):
    _ignore_ = ["step"]  # refused
    STAY = 0
    ADD = operator.add  # refused
    LIMIT = functools.partial(min, 3)  # refused


def run() -> str:
    Flying().land()
    return f"{Walking().slow()} {len(Move)}"
