"""What is stored in `_` keeps its type, unless `_` is read."""


def pairs() -> list[tuple[list[int], int]]:
    return [([1], 2)]


def thrown_away() -> int:
    found = pairs()
    return sum(score for _, score in found) + found[0][0][0]


def used() -> object:
    found = [([1], 2)]
    for _, score in found:
        _.append(score / 1)
    return found


def run() -> str:
    return f"{thrown_away()} {used()}"
