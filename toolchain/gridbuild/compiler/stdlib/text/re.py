"""The functions of the re module, for patterns that a game computes. The compiler lowers those with a constant one."""

import re
from collections.abc import Iterator
from typing import Any

from gridbuild.compiler.stdlib.text._patterns import Translation
from gridbuild.compiler.stdlib.text._regex import new_pattern

_KEPT = 512
_compiled: dict[str, re.Pattern[str]] = {}


def compile(pattern: str | re.Pattern[str], flags: int = 0) -> re.Pattern[str]:
    if isinstance(pattern, re.Pattern):
        if flags:
            raise ValueError("cannot process flags argument with a compiled pattern")
        return pattern
    if not isinstance(pattern, str):
        raise TypeError("in game code a pattern is a str")
    key = f"{int(flags)} {pattern}"
    if key not in _compiled:
        if len(_compiled) == _KEPT:
            purge()
        done = Translation(pattern, int(flags))
        _compiled[key] = new_pattern(pattern, done.flags, done.source, done.group_table(), done.prefers_empty)
    return _compiled[key]


def purge() -> None:
    _compiled.clear()


def search(pattern: str | re.Pattern[str], string: str, flags: int = 0) -> re.Match[str] | None:
    return compile(pattern, flags).search(string)


def match(pattern: str | re.Pattern[str], string: str, flags: int = 0) -> re.Match[str] | None:
    return compile(pattern, flags).match(string)


def fullmatch(pattern: str | re.Pattern[str], string: str, flags: int = 0) -> re.Match[str] | None:
    return compile(pattern, flags).fullmatch(string)


def findall(pattern: str | re.Pattern[str], string: str, flags: int = 0) -> list[Any]:
    return compile(pattern, flags).findall(string)


def finditer(pattern: str | re.Pattern[str], string: str, flags: int = 0) -> Iterator[re.Match[str]]:
    return compile(pattern, flags).finditer(string)


def split(pattern: str | re.Pattern[str], string: str, maxsplit: int = 0, flags: int = 0) -> list[Any]:
    return compile(pattern, flags).split(string, maxsplit)


def sub(pattern: str | re.Pattern[str], repl: Any, string: str, count: int = 0, flags: int = 0) -> str:
    return compile(pattern, flags).sub(repl, string, count)


def subn(pattern: str | re.Pattern[str], repl: Any, string: str, count: int = 0, flags: int = 0) -> tuple[str, int]:
    return compile(pattern, flags).subn(repl, string, count)
