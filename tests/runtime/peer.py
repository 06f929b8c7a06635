"""Run one function under CPython and under Node, and describe both outcomes in the same terms."""

import contextlib
import copy
import io
import json
import math
import subprocess
from pathlib import Path

from tests.support.parity import write_module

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
        return ["number", repr(float(x))]
    if isinstance(x, list | tuple | set | frozenset):
        return [kind, [describe(item) for item in x]]
    if isinstance(x, dict):
        return [kind, [[describe(key), describe(value)] for key, value in x.items()]]
    return [kind, repr(x)]


def normalized(value):
    """The same text for equal numbers, and the same order for equal sets."""
    match value:
        case ["number", str(text)]:
            return ["number", repr(float(text))]
        case [("set" | "frozenset") as kind, list(items)]:
            return [kind, sorted(map(normalized, items), key=repr)]
        case list():
            return [normalized(item) for item in value]
    return value


def is_close(a, b):
    match a, b:
        case ["number", str(first)], ["number", str(second)]:
            return first == second or math.isclose(float(first), float(second), rel_tol=1e-12, abs_tol=1e-300)
        case list(), list():
            return len(a) == len(b) and all(map(is_close, a, b))
    return a == b


def in_cpython(function, arguments):
    output = io.StringIO()
    try:
        with contextlib.redirect_stdout(output):
            value = function(*copy.deepcopy(arguments))
    except Exception as error:
        return {"raised": type(error).__name__}
    return {"value": normalized(describe(value)), "printed": output.getvalue().split("\n")[:-1]}


def _sendable(x):
    if isinstance(x, list):
        return [_sendable(item) for item in x]
    return {"float": json.dumps(x)} if isinstance(x, float) else x


class Node:
    """A Node process that has loaded a module, compiled from this source."""

    def __init__(self, source, folder):
        path = folder / "cases.py"
        path.write_text(source, encoding="utf-8")
        command = ["node", Path(__file__).with_suffix(".mjs"), write_module(path, folder)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def call(self, name, arguments):
        print(json.dumps([name, *_sendable(arguments)]), file=self.process.stdin, flush=True)
        outcome = json.loads(self.process.stdout.readline())
        return outcome | {"value": normalized(outcome["value"])} if "value" in outcome else outcome

    def close(self):
        self.process.communicate()


def assert_agree(case, function, node, arguments):
    actual = node.call(function.__name__, arguments)
    try:
        expected = in_cpython(function, arguments)
    except TooLarge:
        # Only 2**53 itself may come through.
        assert actual == {"raised": "OverflowError"} or repr(float(LARGEST)) in str(actual), actual
        return
    if not (case.roughly and "value" in actual and is_close(actual["value"], expected.get("value"))):
        given = dict(zip(case.operands, arguments, strict=True))
        assert actual == expected, f"{case.code}\nwith {given}\nCPython: {expected}\nNode:    {actual}"
