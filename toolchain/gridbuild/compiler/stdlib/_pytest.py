"""What `pytest` means to a test that is compiled to JavaScript. This module is written in the dialect.

It lies outside gridbuild.testing so that compiling it does not make mypy read pytest and Playwright.
"""

import json
import math
from types import TracebackType
from typing import Any, Generic, NoReturn, TypeVar

_T = TypeVar("_T")
_E = TypeVar("_E", bound=BaseException)

# The values that the latest run of each assert compared: by the assert's number, then by their place in it.
_compared: dict[int, dict[int, object]] = {}
# Patterns and the messages that they must match. The dialect has no `re`, so CPython matches them afterwards.
_matches: list[tuple[str, str]] = []


class Failed(BaseException):
    pass


class Skipped(BaseException):
    pass


def fail(reason: str = "") -> NoReturn:
    raise Failed(reason)


def skip(reason: str = "") -> NoReturn:
    raise Skipped(reason)


class Raises(Generic[_E]):
    def __init__(self, expected: Any, match: str | None) -> None:
        self._expected = expected
        self._match = match
        self._caught: Any = None

    @property
    def value(self) -> _E:
        caught: _E = self._caught
        return caught

    def match(self, pattern: str) -> bool:
        _matches.append((pattern, str(self._caught)))
        return True

    def __enter__(self) -> "Raises[_E]":
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        if error is None:
            raise Failed(f"DID NOT RAISE {self._expected!r}")
        if not isinstance(error, self._expected):
            return False
        self._caught = error
        if self._match is not None:
            self.match(self._match)
        return True


def raises(expected: type[_E] | tuple[type[_E], ...], *, match: str | None = None) -> Raises[_E]:
    return Raises(expected, match)


def escape(text: str) -> str:
    """`re.escape`, for the `match` of `raises`."""
    return "".join(["\\" + char if char in "()[]{}?*+-|^$\\.&~# \t\n\r\v\f" else char for char in text])


class Approx:
    def __init__(self, expected: Any, relative: float | None, absolute: float | None, nan_ok: bool) -> None:
        self._expected = expected
        self._relative = relative
        self._absolute = absolute
        self._nan_ok = nan_ok

    def __repr__(self) -> str:
        return f"approx({self._expected!r})"

    def __eq__(self, actual: object) -> bool:
        expected = self._expected
        if isinstance(expected, dict):
            if not isinstance(actual, dict) or set(actual) != set(expected):
                return False
            return all(self._is_close(actual[key], expected[key]) for key in expected)
        if isinstance(expected, (list, tuple)):
            if not isinstance(actual, (list, tuple)) or len(actual) != len(expected):
                return False
            return all(self._is_close(one, other) for one, other in zip(actual, expected, strict=True))
        return self._is_close(actual, expected)

    def _is_close(self, actual: Any, expected: Any) -> bool:
        if isinstance(expected, bool):
            return isinstance(actual, bool) and actual == expected
        if not isinstance(actual, (int, float)) or not isinstance(expected, (int, float)) or math.isinf(expected):
            return bool(actual == expected)
        if math.isnan(expected):
            return self._nan_ok and math.isnan(actual)
        tolerance = 1e-12 if self._absolute is None else self._absolute
        if self._relative is not None or self._absolute is None:
            tolerance = max(tolerance, abs(expected) * (1e-6 if self._relative is None else self._relative))
        return abs(actual - expected) <= tolerance


def approx(expected: Any, rel: float | None = None, abs: float | None = None, nan_ok: bool = False) -> Any:
    return Approx(expected, rel, abs, nan_ok)


class Param:
    def __init__(self, values: list[Any]) -> None:
        self.values = values


def param(*values: Any) -> Any:
    return Param(list(values))


# The rest is called only by the code that gridbuild.testing.javascript writes.


def row(rows: Any, index: int, is_bare: bool) -> list[Any]:
    """The arguments in one row of a `parametrize`. A bare row is a single value with no tuple around it."""
    chosen = list(rows)[index]
    if isinstance(chosen, Param):
        return chosen.values
    return [chosen] if is_bare else list(chosen)


def begin(assertion: int) -> bool:
    _compared[assertion] = {}
    return True


def note(assertion: int, place: int, value: _T) -> _T:
    _compared[assertion][place] = value
    return value


def compared(assertion: int) -> str:
    return json.dumps([[place, repr(value)] for place, value in _compared.get(assertion, {}).items()])


def matches() -> str:
    return json.dumps(_matches)
