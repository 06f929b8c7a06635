"""Uses a hash as a number."""


def seed(name: str) -> int:
    return hash(name)  # refused
