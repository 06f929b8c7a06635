"""Dispatches on int and on float, which a whole number does not confuse."""

from functools import singledispatch


@singledispatch
def describe(thing: object) -> str:
    return "something"


@describe.register
def _(thing: int) -> str:
    return f"a count of {thing}"


@describe.register
def _(thing: float) -> str:
    return f"a length of {thing}"


def run() -> str:
    return str([describe(2), describe(2.0), describe(2.5), describe("2")])
