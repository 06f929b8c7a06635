"""The pprint module, for strings, lists, tuples, dicts and sets. A game's own classes are shown by their repr."""

import dataclasses
import sys
from typing import Any, final

_BRACKETS = {"list": "[]", "tuple": "()", "set": "{}", "dict": "{}", "frozenset": "{}"}
# CPython lays these out too.
_WRAPPED = "bytes bytearray ChainMap Counter OrderedDict UserDict UserList defaultdict deque SimpleNamespace".split()  # noqa: SIM905


@final
class _AnyOrder:
    """Values that cannot be compared are sorted by the names of their classes."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __lt__(self, other: "_AnyOrder") -> bool:
        try:
            return bool(self.value < other.value)
        except TypeError:
            return str(type(self.value)) < str(type(other.value))


def _words(line: str) -> list[str]:
    """Each with the spaces that follow it."""
    words = [""]
    for letter in line:
        if words[-1][-1:].isspace() and not letter.isspace():
            words.append("")
        words[-1] += letter
    return words


class PrettyPrinter:
    def __init__(
        self,
        indent: int = 1,
        width: int = 80,
        depth: int | None = None,
        stream: Any = None,
        *,
        compact: bool = False,
        sort_dicts: bool = True,
    ) -> None:
        if indent < 0 or not width or (depth is not None and depth <= 0):
            raise ValueError("indent must be >= 0, width != 0 and depth > 0")
        self._indent = indent
        self._width = width
        self._depth = depth
        self._stream = stream
        self._is_compact = compact
        self._sorts = sort_dicts

    def pformat(self, object: Any) -> str:
        return self._laid_out(object, 0, 0, 0)

    def pprint(self, object: Any) -> None:
        (sys.stdout if self._stream is None else self._stream).write(self.pformat(object) + "\n")

    def _keys(self, mapping: dict[Any, Any]) -> list[Any]:
        return sorted(mapping, key=_AnyOrder) if self._sorts else list(mapping)

    def _flat(self, value: Any, level: int) -> str:
        kind = type(value).__name__
        if kind not in ("list", "tuple", "dict") or not value:
            return repr(value)
        if self._depth and level >= self._depth:
            parts = ["..."]
        elif kind == "dict":
            parts = [f"{self._flat(key, level + 1)}: {self._flat(value[key], level + 1)}" for key in self._keys(value)]
        else:
            parts = [self._flat(item, level + 1) for item in value]
        comma = "," if kind == "tuple" and len(value) == 1 else ""
        return _BRACKETS[kind][0] + ", ".join(parts) + comma + _BRACKETS[kind][1]

    def _laid_out(self, value: Any, column: int, reserved: int, level: int) -> str:
        """The text that starts at `column`, and has `reserved` characters after it on its last line."""
        flat, kind = self._flat(value, level), type(value).__name__
        if len(flat) <= self._width - column - reserved or (kind in ("set", "frozenset") and not value):
            return flat
        if kind == "str":
            return self._text(value, column, reserved, level == 0)
        if kind in _WRAPPED or dataclasses.is_dataclass(value):
            raise NotImplementedError(f"in game code, pprint cannot break a `{kind}` into lines: make a dict or a list")
        if kind not in _BRACKETS:
            return flat
        opening, closing = ("frozenset({", "})") if kind == "frozenset" else (_BRACKETS[kind][0], _BRACKETS[kind][1])
        closing = ",)" if kind == "tuple" and len(value) == 1 else closing
        column += len(opening) - 1 + self._indent
        if kind == "dict":
            lines = self._entries(value, column, reserved + 1, level + 1)
        else:
            items = sorted(value, key=_AnyOrder) if "set" in kind else list(value)
            lines = self._items(items, column, reserved + len(closing), level + 1)
        return opening + " " * (self._indent - 1) + (",\n" + " " * column).join(lines) + closing

    def _entries(self, mapping: dict[Any, Any], column: int, reserved: int, level: int) -> list[str]:
        lines = []
        for at, key in enumerate(self._keys(mapping), 1):
            label = f"{self._flat(key, level)}: "
            after = reserved if at == len(mapping) else 1
            lines.append(label + self._laid_out(mapping[key], column + len(label), after, level))
        return lines

    def _items(self, items: list[Any], column: int, reserved: int, level: int) -> list[str]:
        lines: list[str] = []
        is_open = False
        for at, item in enumerate(items, 1):
            flat, after = self._flat(item, level), reserved if at == len(items) else 1
            room = self._width - column - 1 - (reserved if at == len(items) else 0)
            if is_open and len(lines[-1]) + 2 + len(flat) <= room:
                lines[-1] += ", " + flat
            else:
                is_open = self._is_compact and len(flat) <= room
                lines.append(flat if is_open else self._laid_out(item, column, after, level))
        return lines

    def _text(self, text: str, column: int, reserved: int, is_outermost: bool) -> str:
        column, reserved = column + is_outermost, reserved + is_outermost
        lines, parts = text.splitlines(keepends=True), list[str]()
        for number, line in enumerate(lines, 1):
            words = _words(line)
            parts.append("")
            for at, word in enumerate(words, 1):
                room = self._width - column - (reserved if number == len(lines) and at == len(words) else 0)
                if parts[-1] and len(repr(parts[-1] + word)) > room:
                    parts.append("")
                parts[-1] += word
        if len(parts) < 2:
            return repr(text)
        joined = ("\n" + " " * column).join([repr(part) for part in parts])
        return f"({joined})" if is_outermost else joined


def pformat(object: Any, indent: int = 1, width: int = 80, depth: int | None = None, **options: Any) -> str:
    return PrettyPrinter(indent, width, depth, **options).pformat(object)


def pprint(
    object: Any, stream: Any = None, indent: int = 1, width: int = 80, depth: int | None = None, **options: Any
) -> None:
    PrettyPrinter(indent, width, depth, stream, **options).pprint(object)


def pp(object: Any, stream: Any = None, *, sort_dicts: bool = False, **options: Any) -> None:
    pprint(object, stream, sort_dicts=sort_dicts, **options)
