"""Random bytes through each method and operator."""
# since: 3.14

import copy
import json
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

dice = Random(8)
out: list[str] = []


def some(size: int) -> bytes:
    return bytes(dice.choices(b"abAB1 \t\n\r\x0b\x1c\x85\xa0\xe9\xc3\xa9\xef\xbf\xbd'\"\\\0", k=dice.randrange(size)))


def note(*results: Callable[[], object]) -> None:
    for result in results:
        try:
            out.append(repr(result()))
        except (ValueError, TypeError, LookupError, OverflowError) as error:
            out.append(type(error).__name__)


def try_all(b: bytes, part: bytes, i: int, j: int) -> None:
    note(lambda: [b, part, b.capitalize(), b.lower(), b.upper(), b.swapcase(), b.title(), b.zfill(j)])
    note(lambda: [part.isalnum(), part.isalpha(), part.isascii(), part.isdigit(), part.islower(), part.isspace()])
    note(lambda: [part.istitle(), part.isupper(), b.count(part), b.count(97, i), b.find(part, i, j), b.rfind(0xE9)])
    note(lambda: b.index(part), lambda: b.rindex(part, i), lambda: b.partition(part), lambda: b.rpartition(part))
    note(lambda: [b.startswith(part, i), b.endswith((part, b"a")), b.removeprefix(part), b.removesuffix(part)])
    note(lambda: [b.strip(), b.lstrip(part), b.rstrip(), b.split(), b.rsplit(None, i), b.splitlines(i > 0)])
    note(lambda: b.split(sep=part, maxsplit=j), lambda: b.center(9, part), lambda: [b.ljust(9), b.rjust(9, b"\xff")])
    note(lambda: [b.replace(part, b"\xfe", i), part.join([b, bytearray(b)]), b.hex(), b.hex(":", i)])
    note(lambda: b.translate(bytes.maketrans(b"a\xe9", b"\x80z"), delete=part), lambda: bytes.fromhex(b.hex(" ")[i:]))
    note(lambda: b.decode(), lambda: b.decode("ascii"), lambda: [b.decode("latin-1"), b.decode(errors="replace")])
    note(lambda: [b.decode("utf8", "ignore"), str(b, "ascii", "replace")], lambda: b[i], lambda: b[i:j:2])
    note(lambda: [b[i:j], b[::-1], b + part, part * i, i * part, part in b, 97 in b, b == part, b < part, b >= part])
    note(lambda: [len(b), bool(b), list(b), max(b, default=0), list(reversed(b)), f"{b!r}", copy.deepcopy(b)])


def run() -> str:
    for _ in range(300):
        b, part, i, j = some(9), some(3), dice.randint(-3, 3), dice.randint(-3, 8)
        try_all(b, part, i, j)
        loose: Any = dice.choice([b, bytearray(b)])
        note(lambda: [loose, loose.split(maxsplit=1), loose.upper(), loose.decode(encoding="latin1"), loose[1:], loose == b])
    note(lambda: bytes(3), lambda: bytes(-1), lambda: bytes([256]), lambda: bytes("é", "utf-8"), lambda: bytes(range(3)))
    note(lambda: {b"a": 1, b"\xff": 2}[bytes([255])], lambda: {b"a", "a", b"" + b"a"} == {"a", b"a"}, lambda: rb"\n'")
    digits: Any = b"12"
    note(lambda: [int(b" 1_2 "), int(b"ff", 16), float(digits), ord(b"\xe9"), json.loads('["é"]'.encode()), Random(b"a").random()])
    note(lambda: b"%d%% %5s %-3b| %r %c%c %.1f" % (1, b"\xff", digits, "é", 65, b"b", 2.0), lambda: b"%s" % digits, lambda: digits % 1)
    note(lambda: f"{digits} {b'a'}", lambda: list(map(bytes.upper, [b"a"])), lambda: int(b"x"))
    things: list[object] = [b"a", bytearray(b"a"), "a", [97]]
    for thing in things:
        note(lambda: [isinstance(thing, bytes), isinstance(thing, bytearray), isinstance(thing, Sequence), type(part)])
        match thing:
            case b"a":
                out.append("equal")
            case [_]:
                out.append("sequence")
    return "\n".join(out)
