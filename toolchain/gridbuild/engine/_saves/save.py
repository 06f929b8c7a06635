"""Keeps one value in the player's browser, and never loses one that it cannot read. docs/saves.md has the format.

Save("slot", Progress()).store(Progress(level=2))    ->    {"version": 1, "value": {"level": 2}}
"""

import json
from collections.abc import Callable
from typing import Any, Final, Generic, Literal, TypeVar, final

from gridbuild.engine._host import host
from gridbuild.engine._saves.codec import decode, encode, kind_of
from gridbuild.engine._saves.layouts import Layout, layout_of
from gridbuild.engine._saves.merge import keep_unknown_fields

_T = TypeVar("_T")
_Problem = Literal["blocked", "full", "unreadable"]

# A value past its first revision has a format of its own, so that a release that knows of no revisions leaves it be.
_PLAIN_FORMAT: Final = 1
_REVISED_FORMAT: Final = 2


def reset_saves() -> None:
    """Forget every save of this game: between tests under CPython, or for a button that erases all progress."""
    host.clear_stored()


@final
class Save(Generic[_T]):
    """A dataclass or JSON value kept under `key`. Storage that fails never raises: see `problem`."""

    def __init__(
        self,
        key: str,
        default: _T,
        _layout: Layout | None = None,
        *,
        revision: int = 1,
        migrate: Callable[[Any, int], Any] | None = None,
    ) -> None:
        """`migrate` is given the JSON data of an earlier revision, and its number, and returns that of the next."""
        if revision < 1 or (revision > 1) != (migrate is not None):
            raise ValueError("a save's revision counts from 1, and it has a `migrate` function from revision 2 on")
        self._revision = revision
        self._migrate = migrate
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
        return self._rebuild(found[0] if found else encode(self._default, self._described()))

    def store(self, value: _T) -> bool:
        """Save `value`, and say whether it will outlast the page. If not, `load` still returns it until then."""
        data = encode(value, self._described())
        stored = host.read_stored("save", self._key)
        found = [] if stored is None else self._parse(stored)
        if found:
            data = keep_unknown_fields(data, found[0], self._described())
        envelope: dict[str, Any] = {"version": _PLAIN_FORMAT, "value": data}
        if self._revision > 1:
            envelope = {"version": _REVISED_FORMAT, "revision": self._revision, "value": data}
        return self._replace(json.dumps(envelope), None if found else stored)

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

    def _parse(self, text: str) -> list[Any]:
        """The data in `text`, brought up to this revision, or nothing if it does not fit. It may itself be None."""
        self._described()
        revision = self._revision
        try:
            envelope = json.loads(text)
            data, version = envelope["value"], envelope["version"]
            found = envelope["revision"] if version == _REVISED_FORMAT else version
            if kind_of(found) != "int" or version not in (_PLAIN_FORMAT, _REVISED_FORMAT) or not 1 <= found <= revision:
                return []
            revision = found
            if self._migrate is not None:
                for earlier in range(revision, self._revision):
                    # Through JSON, so that it is what a later release would have stored.
                    data = json.loads(json.dumps(self._migrate(data, earlier)))
            self._rebuild(data)
        except Exception as error:
            # Damage takes many forms, and a dataclass's __post_init__ may raise anything.
            if revision < self._revision:
                print(f"the save '{self._key}' could not be migrated from revision {revision}: {error!r}")
            return []
        return [data]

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
