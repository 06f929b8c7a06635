"""Misspells a name in a condition that guards a call."""


def ring() -> None:
    pass


def run() -> None:
    if alarm:  # refused
        ring()
