"""The compiler's cases: files whose `run()` is compared with CPython's, or whose refused lines are marked."""

from functools import cache
from pathlib import Path

from tests.support.parity import compile_files, in_cpython

CASES = Path(__file__).parents[1] / "compiler" / "cases"


def marked_lines(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return {number for number, line in enumerate(lines, start=1) if line.endswith("# refused")}


REFUSED = [path for path in sorted(CASES.glob("*/*.py")) if marked_lines(path)]
RUNNING = [path for path in sorted(CASES.glob("*/*.py")) if path not in REFUSED]


def case_id(path):
    return f"{path.parent.name}/{path.stem}"


@cache
def compiled(folder):
    paths = sorted(folder.glob("*.py"))
    return dict(zip(paths, compile_files(paths), strict=True))


@cache
def expected(case):
    """Only once, as a case may leave something behind in a module such as `logging`."""
    return in_cpython(case)
