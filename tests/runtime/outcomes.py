"""What a case does under CPython, in the terms that peer.mjs uses for Node. This runs in the reference Python."""

import contextlib
import io
import sys
import types

LARGEST = 2**53


class TooLarge(Exception):
    """The result holds an int that compiled code need not be able to hold."""


def describe(x):
    kind = type(x).__name__
    if x is None or type(x) in (bool, str):
        return x
    if type(x) is int and abs(x) >= LARGEST:
        raise TooLarge
    if type(x) in (int, float):
        return ["number", repr(float(x)), kind]
    if isinstance(x, list | tuple | set | frozenset):
        return [kind, [describe(item) for item in x]]
    if isinstance(x, dict):
        return [kind, [[describe(key), describe(value)] for key, value in x.items()]]
    return [kind, repr(x)]


def load(source):
    # A dataclass looks its module up.
    module = sys.modules["runtime_cases"] = types.ModuleType("runtime_cases")
    exec(source, vars(module))


def outcome_of(name, arguments):
    """None if the result is too large."""
    output = io.StringIO()
    try:
        with contextlib.redirect_stdout(output):
            value = getattr(sys.modules["runtime_cases"], name)(*arguments)
    except Exception as error:
        return {"raised": type(error).__name__}
    try:
        return {"value": describe(value), "printed": output.getvalue().split("\n")[:-1]}
    except TooLarge:
        return None
