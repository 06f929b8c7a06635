"""Run one function under CPython and under Node, and describe both outcomes in the same terms."""

import json
import math
import subprocess
from pathlib import Path

from tests.runtime.outcomes import LARGEST, outcome_of
from tests.support import reference
from tests.support.parity import write_module


def normalized(value):
    """The same text for equal numbers, and the same order for equal sets."""
    match value:
        case ["number", str(text), kind]:
            return ["number", repr(float(text)), kind]
        case [("set" | "frozenset") as kind, list(items)]:
            return [kind, sorted(map(normalized, items), key=repr)]
        case list():
            return [normalized(item) for item in value]
    return value


def is_close(a, b):
    match a, b:
        case ["number", str(first), "float"], ["number", str(second), "float"]:
            return first == second or math.isclose(float(first), float(second), rel_tol=1e-12, abs_tol=1e-300)
        case list(), list():
            return len(a) == len(b) and all(map(is_close, a, b))
    return a == b


def _normalized_outcome(outcome):
    return outcome | {"value": normalized(outcome["value"])} if "value" in outcome else outcome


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
        return _normalized_outcome(json.loads(self.process.stdout.readline()))

    def close(self):
        self.process.communicate()


def assert_agree(case, name, node, arguments):
    actual = node.call(name, arguments)
    expected = reference.call(outcome_of, name, arguments)
    if expected is None:
        # Only 2**53 itself may come through.
        assert actual == {"raised": "OverflowError"} or repr(float(LARGEST)) in str(actual), actual
        return
    expected = _normalized_outcome(expected)
    if not (case.roughly and "value" in actual and is_close(actual["value"], expected.get("value"))):
        given = dict(zip(case.operands, arguments, strict=True))
        assert actual == expected, f"{case.code}\nwith {given}\nCPython: {expected}\nNode:    {actual}"
