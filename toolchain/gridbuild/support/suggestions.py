"""Finds the name that a user probably meant, for a hint: "titel" gives 'did you mean "title"? '."""

import difflib
from collections.abc import Iterable


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """The start of a hint that names the nearest of `known`, or "" if none is near."""
    by_folded = {candidate.casefold(): candidate for candidate in sorted(known)}
    near = difflib.get_close_matches(name.casefold(), by_folded, n=1)
    return f'did you mean "{by_folded[near[0]]}"? ' if near else ""
