"""The warnings module. A warning goes to the console without its line, so "default" shows each text once."""

import sys
from typing import Any, final

_ACTIONS = ("error", "ignore", "always", "all", "default", "module", "once")

# The first that fits decides. Each is an action, a category and what the text must start with.
_filters: list[tuple[str, type[Warning], str]] = []
_shown: set[tuple[str, type[Warning]]] = set()
_record: "list[WarningMessage] | None" = None


@final
class WarningMessage:
    def __init__(self, message: Warning, category: type[Warning]) -> None:
        self.message = message
        self.category = category


def warn(message: str | Warning, category: type[Warning] | None = None, stacklevel: int = 1) -> None:
    warning = message if isinstance(message, Warning) else (category or UserWarning)(message)
    kind, text = type(warning), str(warning)
    fitting = [action for action, base, start in _filters if issubclass(kind, base) and text.lower().startswith(start)]
    action = fitting[0] if fitting else "default"
    if action == "error":
        raise warning
    if action == "ignore" or (action not in ("always", "all") and (text, kind) in _shown):
        return
    _shown.add((text, kind))
    if _record is None:
        sys.stderr.write(f"{kind.__name__}: {text}\n")
    else:
        _record.append(WarningMessage(warning, kind))


def filterwarnings(action: str, message: str = "", category: type[Warning] = Warning, *, append: bool = False) -> None:
    if action not in _ACTIONS:
        raise ValueError(f"invalid action: {action!r}")
    if any(sign in message for sign in ".^$*+?{[\\|("):
        raise NotImplementedError("in game code, `message` is plain text and not a pattern")
    _filters.insert(len(_filters) if append else 0, (action, category, message.lower()))
    _shown.clear()


def simplefilter(action: str, category: type[Warning] = Warning, *, append: bool = False) -> None:
    filterwarnings(action, "", category, append=append)


def resetwarnings() -> None:
    _filters.clear()
    _shown.clear()


@final
class catch_warnings:
    def __init__(self, *, record: bool = False, action: str | None = None, category: type[Warning] = Warning) -> None:
        self._records = record
        self._action = action
        self._category = category
        self._outer = (_filters, _record)

    def __enter__(self) -> Any:
        global _filters, _record
        self._outer = (_filters, _record)
        _filters = _filters.copy()
        _shown.clear()
        if self._action is not None:
            simplefilter(self._action, self._category)
        if self._records:
            _record = []
        return _record if self._records else None

    def __exit__(self, *error: object) -> None:
        global _filters, _record
        _filters, _record = self._outer
        _shown.clear()
