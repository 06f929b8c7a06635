"""A function has no annotations."""


def heal(hp):  # refused
    return hp + 1
