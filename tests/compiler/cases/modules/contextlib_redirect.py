"""redirect_stdout catches what is printed."""

import io
import sys
from contextlib import redirect_stdout


def run() -> str:
    inner = io.StringIO()
    with redirect_stdout(io.StringIO()) as outer:
        print("a", 1.0)
        with redirect_stdout(inner):
            sys.stdout.write("b")
            print("c", end="", file=sys.stdout)
        print("d")
    return outer.getvalue() + "|" + inner.getvalue()
