"""sys, and print to a file."""
# since: 3.14

import io
import sys
from functools import partial
from typing import Any


class Pieces:
    def __init__(self) -> None:
        self.seen: list[str] = []

    def write(self, text: str) -> None:
        self.seen.append(text)

    def flush(self) -> None:
        self.seen.append("flushed")


def run() -> str:
    out: list[object] = [sys.version_info >= (3, 8), sys.version_info[:2], sys.version_info.major]
    if sys.version_info < (3, 9):
        out.append("old")
    else:
        out.append("new")
    if sys.platform == "win32":
        out.append("windows")
    out += [sys.float_info.epsilon, sys.float_info.max, sys.float_info, sys.byteorder, sys.maxunicode, sys.intern("a")]
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(5000)
    out += [sys.getrecursionlimit(), len(sys.argv) > 0, min(sys.maxsize, 4)]
    sys.setrecursionlimit(before)
    for status in (None, 3, "stop"):
        try:
            sys.exit(status)
        except SystemExit as stop:
            out.append((stop.args, stop.code))
    for leave in (exit, quit):
        try:
            leave(2)
        except SystemExit as stop:
            out.append(stop.code)
    pieces, text = Pieces(), io.StringIO()
    print(1, 2.0, "x", sep="-", end="!", file=pieces, flush=True)
    partial(print, file=text)("a", [1])
    loose: Any = sys.stderr
    out += [pieces.seen, text.getvalue(), loose.write(""), sys.stderr.write("🐍\n")]
    sys.stdout.flush()
    return str(out)
