"""A class or a method that is refused does not hide the faults inside it."""


class Ratio(float):  # refused
    def read(self) -> object:
        return eval("1")  # refused

    def __del__(self) -> None:  # refused
        open("log.txt")  # refused


def pick(value: object) -> object:
    match value:
        case complex():  # refused
            return eval("2")  # refused
    return None
