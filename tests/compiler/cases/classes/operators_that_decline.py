"""After NotImplemented the other operand is asked, once, unless it is of the same class."""

asked: list[str] = []


class Metres:
    def __init__(self, size: float) -> None:
        self.size = size

    def __mul__(self, other):
        asked.append("Metres.mul")
        return Metres(self.size * other) if isinstance(other, float) else NotImplemented

    __rmul__ = __mul__


class Scale:
    def __rmul__(self, other):
        asked.append("Scale.rmul")
        return other.size if isinstance(other, Metres) else NotImplemented


def attempt(case: int) -> object:
    try:
        if case == 0:
            return (Metres(2.0) * 2.0).size, (3.0 * Metres(1.5)).size, Metres(4.0) * Scale()
        if case == 1:
            return Metres(1.0) * Metres(1.0)
        return Metres(1.0) * 2 if case == 2 else 2 * Scale()
    except TypeError as error:
        return str(error)


def run() -> str:
    return f"{[attempt(case) for case in range(4)]} {asked}"
