"""Dispatches on int alone, which a whole float would match too."""

from functools import singledispatch


@singledispatch
def describe(thing: object) -> str:
    return "something"


@describe.register  # refused
def _(thing: int) -> str:
    return "a count"
