"""Raises again from outside the handler."""


def again() -> None:
    raise  # refused
