"""Replaces spans of a text and keeps the rest as it was written: edited("a b", [(2, 3, "c")]) is "a c"."""

from collections.abc import Iterable

# Where a span starts and ends, and what takes its place.
Edit = tuple[int, int, str]


def edited(text: str, edits: Iterable[Edit]) -> str:
    """The edits are in the order of the text, and do not overlap."""
    pieces, done = [], 0
    for start, end, replacement in edits:
        pieces += [text[done:start], replacement]
        done = end
    return "".join([*pieces, text[done:]])
