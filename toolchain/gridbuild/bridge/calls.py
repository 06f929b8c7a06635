"""Where a call from JavaScript differs from one in Python: the count of its arguments, and what it raises."""

import inspect
import re
from collections.abc import Callable

__tracebackhide__ = True

_NULL = re.compile(r"of (null|undefined)|is (null|undefined)")
_POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


class BrowserOnlyError(RuntimeError):
    """Code that runs under CPython used something that only a browser has."""


def call_from_javascript(target: Callable[..., object], given: list[object]) -> object:
    """JavaScript passes as many arguments as it likes. Those too many are dropped, and those missing are None."""
    try:
        parameters = list(inspect.signature(target).parameters.values())
    except (TypeError, ValueError):
        return target(*given)
    slots = [each for each in parameters if each.kind in _POSITIONAL]
    needed = len([each for each in slots if each.default is each.empty])
    if not any(each.kind is each.VAR_POSITIONAL for each in parameters):
        given = given[: len(slots)]
    return target(*given, *[None] * (needed - len(given)))


def wanted_count(target: Callable[..., object]) -> int | None:
    """How many arguments a callback is given, as in callback_arity.py. None if it takes any number."""
    try:
        parameters = inspect.signature(target).parameters.values()
    except (TypeError, ValueError):
        return None
    if any(each.kind is each.VAR_POSITIONAL for each in parameters):
        return None
    is_lambda = getattr(target, "__name__", "") == "<lambda>"
    return sum(each.kind in _POSITIONAL and not (is_lambda and each.default is not each.empty) for each in parameters)


def error_from_javascript(thrown: object, name: str, message: str, stack: str) -> BaseException:
    """The same classes as `caught` in runtime/core/errors.js gives. Python's own exception comes back as itself."""
    if isinstance(thrown, BaseException):
        return thrown
    if name == "BrowserOnlyError":
        return BrowserOnlyError(message)
    error: Exception
    if "call stack" in message:
        error = RecursionError(message)
    elif re.search(r"(?i)(array|string) length|allocation", message):
        error = MemoryError(message)
    elif name == "TypeError":
        error = AttributeError(message) if _NULL.search(message) else TypeError(message)
    else:
        error = NameError(message) if name == "ReferenceError" else Exception(message)
    frames = [line for line in stack.splitlines() if line.startswith("    at ") and not re.search(r"file:|node:", line)]
    if frames:
        error.add_note("\n".join(["Thrown by JavaScript", *frames[:3]]))
    return error
