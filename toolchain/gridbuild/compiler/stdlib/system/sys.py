"""The sys module, as far as a browser has it. Its streams and `maxsize` are in its record."""

from typing import Any, NamedTuple, NoReturn


class _version_info(NamedTuple):
    major: int
    minor: int
    micro: int
    releaselevel: str
    serial: int

    def __repr__(self) -> str:
        return "sys.version_info(major=3, minor=14, micro=0, releaselevel='final', serial=0)"


class _float_info(NamedTuple):
    max: float
    max_exp: int
    max_10_exp: int
    min: float
    min_exp: int
    min_10_exp: int
    dig: int
    mant_dig: int
    epsilon: float
    radix: int
    rounds: int

    def __repr__(self) -> str:
        values: Any = self
        fields = [f"{name}={values[at]}" for at, name in enumerate(self._fields)]
        return f"sys.float_info({', '.join(fields)})"


version_info = _version_info(3, 14, 0, "final", 0)
float_info = _float_info(
    1.7976931348623157e308, 1024, 308, 2.2250738585072014e-308, -1021, -307, 15, 53, 2.220446049250313e-16, 2, 1
)
version = "3.14.0"
hexversion = 0x030E00F0
argv = [""]
_recursion_limit = 1000


def exit(status: object = None, /) -> NoReturn:
    raise SystemExit() if status is None else SystemExit(*status) if isinstance(status, tuple) else SystemExit(status)


def getrecursionlimit() -> int:
    return _recursion_limit


def setrecursionlimit(limit: int, /) -> None:
    """Only remembered: the browser keeps its own limit."""
    global _recursion_limit
    if limit < 1:
        raise ValueError("recursion limit must be greater or equal than 1")
    _recursion_limit = limit


def intern(string: str, /) -> str:
    return string
