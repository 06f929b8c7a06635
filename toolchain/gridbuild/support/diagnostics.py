"""Faults in a user's input, as data. The terminal, the dev overlay and the tests all show these records."""

import contextlib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import Literal


class Code(StrEnum):
    """What kind of fault a diagnostic reports. Programs go by this, so that the wording is free to change."""

    # In a project's files other than its Python: settings, templates, styles, assets and JavaScript.
    PROJECT = auto()
    UNREADABLE = auto()
    SYNTAX = auto()
    IMPORT = auto()
    TYPE = auto()
    # Valid Python that the browser cannot run exactly.
    UNSUPPORTED = auto()
    # A name that has nothing behind it in the browser, which may just follow from another fault.
    NO_VALUE = auto()
    # Code that runs, but perhaps not as it does under CPython.
    DIFFERENCE = auto()
    # Code that is right, and could be faster.
    SPEED = auto()
    # The fault is gridbuild's own.
    INTERNAL = auto()


@dataclass(frozen=True, order=True)
class Diagnostic:
    """Lines and columns count from 1, and columns count characters."""

    path: Path
    line: int
    column: int
    message: str
    hint: str
    source: str = ""
    width: int = 1
    severity: Literal["error", "warning", "note"] = "error"
    code: Code = Code.PROJECT

    def __str__(self) -> str:
        lines = [f"{shown_path(self.path)}:{self.line}:{self.column}: {self.severity}: {self.message}"]
        if self.source.strip():
            indent = len(self.source) - len(self.source.lstrip())
            start = max(self.column - 1, indent)
            before, marked = self.source[indent:start], self.source[start : start + self.width]
            lines.append("    " + self.source.strip().replace("\t", " "))
            lines.append("    " + " " * _cells(before) + "^" * max(1, _cells(marked)))
        lines.append(f"hint: {self.hint}")
        return "\n".join(lines)


class GridbuildError(Exception):
    """An expected failure. It ends a command with its message and status 1, never with a traceback."""


class BuildError(GridbuildError):
    """The input has faults, all of which are in `diagnostics`."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = sorted(set(diagnostics))
        super().__init__(render(self.diagnostics))


def render(diagnostics: Iterable[Diagnostic]) -> str:
    return "\n\n".join(str(diagnostic) for diagnostic in sorted(set(diagnostics)))


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def shown_path(path: Path) -> str:
    """A path as the user would type it: relative where it lies under the current folder."""
    with contextlib.suppress(ValueError, OSError):
        path = path.relative_to(Path.cwd())
    return path.as_posix()


def _cells(text: str) -> int:
    """The width of text in a terminal, so that a caret sits under the right character."""
    return sum(
        0 if unicodedata.combining(char) else 2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text
    )
