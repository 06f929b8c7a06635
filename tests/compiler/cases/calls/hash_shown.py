"""Uses a hash as a number."""


def seed(cell: tuple[int, int]) -> int:
    return hash(cell)  # refused
