# since: 3.12
"""`2.0` stays a float in `object`, `Any` and `int | float`, and `2` stays an int."""

import copy
import json
import math
import operator
from collections import Counter
from typing import Any

LIMIT: int | float = 4.0


def show(value: object) -> str:
    return f"{value}/{value!r}/{type(value).__name__}/{isinstance(value, int)}/{isinstance(value, float)}"


def kind(value: Any) -> str:
    match value:
        case bool():
            return "bool"
        case int(whole):
            return f"int {whole}"
        case float(real):
            return f"float {real}"
        case [first, *rest]:
            return f"{first} then {rest}"
    return "other"


def mixed(a: int | float, b: int | float) -> list[object]:
    found: list[object] = [a + b, a - b, a * b, a / b, a // b, a % b, a**b, -a, +a, abs(a), divmod(a, b)]
    found += [min(a, b), max(a, b), a * 2, a + 1.0, round(a), round(a, 1), int(a), float(a), a or b, a if a > b else b]
    a += b
    a *= 2
    return [*found, a, a == b, f"{b:5} {b:.1f} {b:}", "%s %d %r" % (b, b, b), math.floor(b), math.sqrt(abs(b))]


def loose(a: Any, b: Any) -> list[Any]:
    found = [a + b, a - b, a * b, a / b, a // b, a % b, a**b, -a, abs(a), divmod(a, b), sum([a, b]), pow(a, 2)]
    a -= 1.0
    return [*found, a, b * 2.0, 6.0 / b, round(b, 1), b.is_integer(), b.real, operator.mul(b, 2), max(b, 2.0)]


def index_with(position: Any) -> str:
    try:
        return ["a", "b", "c"][position] + "x" * position + str(range(position))
    except TypeError:
        return "TypeError"


def power(base: int, exponent: int) -> str:
    return f"{base**exponent} {pow(base, exponent)} {base**-1}"


def run() -> str:
    half, count = 0.5, 2
    lines = [show(each) for each in (2, 2.0, half * 4, -0.0, 1e20, 2.5, True, count / 1, LIMIT, LIMIT * 2)]
    lines += [kind(2), kind(2.0), kind(True), kind((1.0, 2, 3.0)), kind([4.0, 5.0])]
    pairs: list[tuple[int | float, int | float]] = [(6, 2), (6.0, 2), (6, 2.0), (1.5, 0.5), (-3, 2.0)]
    lines += [f"{mixed(a, b)} {loose(a, b)}" for a, b in pairs]
    lines += [index_with(1), index_with(1.0), power(1, -3), power(2, 3), power(2, -1)]
    data = json.loads('{"a": 1.0, "b": 1, "c": [2e3, 0.5, -0.0]}')
    lines += [str(data), json.dumps(data), json.dumps({"x": half * 2, "n": count}), str(copy.deepcopy(data))]
    table: dict[object, str] = {1.0: "float first", 2: "int first"}
    table[1], table[2.0], table[3.0] = "one", "two", "three"
    things: set[object] = {1.0, 1, True}
    lines += [str(table), str(things), str(1 in things), str(Counter(data["c"] + [2000])), str(sorted(data["c"]))]
    row = (1, 2.0, 3)
    lines += [str([each * 2 for each in row]), str(row[count - 1]), str(ValueError(half * 2, 1)), str([1, 2.0, "a"])]
    lines += [str(next((x for x in [2.0] if x > 1), None)), str(type(half * 2) is float), str(isinstance(half * 2, int))]
    return "\n".join(lines)
