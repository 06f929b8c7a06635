"""A name that `del` or `except ... as` unbinds stays unbound, however its block is left."""

from collections.abc import Callable
from contextlib import suppress


def deleted_before_a_swallowed_error() -> str:
    item = [1]
    with suppress(ValueError):
        if item:
            del item
            raise ValueError
        item = [2]
    return str(item)


def deleted_in_a_loops_else() -> str:
    item = [1]
    for _ in range(2):
        pass
    else:
        if item:
            del item
    return str(item)


def deleted_before_break() -> str:
    item = [1]
    for turn in range(2):
        if turn:
            del item
            break
    return str(item)


def deleted_by_a_closure() -> str:
    item = [1]

    def drop() -> None:
        nonlocal item
        del item

    drop()
    return str(item)


def deleted_in_finally() -> str:
    try:
        item = [1]
    finally:
        if len(str(1)):
            del item
    return str(item)


def caught_and_returned() -> str:
    def fail() -> Callable[[], str]:
        try:
            raise ValueError("lost")
        except ValueError as error:
            return lambda: str(error)

    return fail()()


def unpacked_half_way() -> str:
    class Short:
        def __enter__(self) -> list[int]:
            return [1]

        def __exit__(self, *details: object) -> bool:
            return True

    with Short() as (first, second):
        pass
    return str(second)


def run() -> str:
    results = []
    for case in (
        deleted_before_a_swallowed_error,
        deleted_in_a_loops_else,
        deleted_before_break,
        deleted_by_a_closure,
        deleted_in_finally,
        caught_and_returned,
        unpacked_half_way,
    ):
        try:
            results.append(case())
        except NameError:
            results.append("NameError")
    return str(results)
