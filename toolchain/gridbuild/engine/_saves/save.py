"""Keeps one value in the player's browser, and never loses one that it cannot read. docs/saves.md has the format.

Save("slot", Progress()).store(Progress(level=2))    ->    {"version": 1, "value": {"level": 2}}
"""

import json
from typing import Any, Final, Generic, Literal, TypeVar, final

from gridbuild.engine._host import host
from gridbuild.engine._saves.codec import decode, encode, kind_of
from gridbuild.engine._saves.layouts import Layout, layout_of
from gridbuild.engine._saves.merge import keep_unknown_fields

_T = TypeVar("_T")
_Problem = Literal["blocked", "full", "unreadable"]

_FORMAT_VERSION: Final = 1


def reset_saves() -> None:
    """Forget every save of this game: between tests under CPython, or for a button that erases all progress."""
    host.clear_stored()


@final
class Save(Generic[_T]):
    """A dataclass or JSON value kept under `key`. Storage that fails never raises: see `problem`."""

    def __init__(self, key: str, default: _T, _layout: Layout | None = None) -> None:
        # The compiler passes `_layout`, because types do not exist in the browser.
        self._layout = _layout
        self._key = key
        self._default = default
        self._problem: _Problem | None = None
        # The text of a value that had to stay out of storage, to spare an unreadable one there.
        self._held_back: str | None = None
        self._spared: str | None = None

    @property
    def problem(self) -> _Problem | None:
        """What went wrong in the last `load`, `store` or `clear`, if anything did."""
        return self._problem

    def load(self) -> _T:
        """A new copy of the saved value, or of the default if there is none or it cannot be read."""
        self._problem = "blocked" if host.is_storage_blocked() else None
        text = host.read_stored("save", self._key)
        if self._held_back is not None and text == self._spared:
            text = self._held_back
        found = [] if text is None else self._parse(text)
        if text is not None and not found:
            self._problem = "unreadable"
        return found[0] if found else self._rebuild(encode(self._default, self._described()))

    def store(self, value: _T) -> bool:
        """Save `value`, and say whether it will outlast the page. If not, `load` still returns it until then."""
        data = encode(value, self._described())
        stored = host.read_stored("save", self._key)
        is_readable = stored is not None and len(self._parse(stored)) > 0
        if stored is not None and is_readable:
            data = keep_unknown_fields(data, json.loads(stored)["value"], self._described())
        return self._replace(json.dumps({"version": _FORMAT_VERSION, "value": data}), None if is_readable else stored)

    def clear(self) -> None:
        """Go back to the default."""
        stored = host.read_stored("save", self._key)
        self._replace(None, None if stored is None or self._parse(stored) else stored)

    def _described(self) -> Layout:
        if self._layout is None:
            self._layout = layout_of(self, self._default)
        return self._layout

    def _rebuild(self, data: Any) -> _T:
        value: _T = decode(data, self._described())
        return value

    def _parse(self, text: str) -> list[_T]:
        """The value in `text`, or nothing. The value itself may be None."""
        self._described()
        try:
            envelope = json.loads(text)
            if kind_of(envelope["version"]) == "int" and envelope["version"] == _FORMAT_VERSION:
                return [self._rebuild(envelope["value"])]
        except Exception:
            pass  # Damage takes many forms, and a dataclass's __post_init__ may raise anything.
        return []

    def _replace(self, text: str | None, unreadable: str | None) -> bool:
        self._held_back = None
        trouble = None if unreadable is None else self._set_aside(unreadable)
        if trouble is None:
            trouble = host.write_stored("save", self._key, text)
        else:
            self._held_back = text
            self._spared = unreadable
        self._problem = None if trouble is None else "full" if trouble == "full" else "blocked"
        return trouble is None

    def _set_aside(self, text: str) -> str | None:
        """Copy a value that cannot be read to a key of its own. Return what went wrong, if that failed."""
        number = 1
        while host.read_stored(f"unreadable-{number}", self._key) not in (None, text):
            number += 1
        return host.write_stored(f"unreadable-{number}", self._key, text)
