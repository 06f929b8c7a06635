"""Python's sets of characters, as JavaScript writes them with its `s` and `u` flags. Part of _patterns.py."""

from typing import final

# No character past this has a case.
_LAST_CASED = 0x1E943
_cases: list[list[int]] = []


def spelled(code: int, signs: str = "^$\\.*+?()[]{}|") -> str:
    """One character. `signs` are those that mean something where it stands."""
    if 32 <= code < 127:
        return "\\" + chr(code) if chr(code) in signs else chr(code)
    return "\\u{" + hex(code)[2:] + "}"


def _same_but_for_case(is_ascii: bool) -> list[list[int]]:
    """The groups of characters that IGNORECASE takes for one. JavaScript's own flag has other groups."""
    if is_ascii:
        return [[code, code + 32] for code in range(65, 91)]
    if not _cases:
        groups: dict[str, list[int]] = {}
        for code in range(_LAST_CASED + 1):
            letter = chr(code) if not 0xD800 <= code < 0xE000 else ""
            if letter.lower() != letter or letter.upper() != letter:
                groups.setdefault(letter.lower()[0].upper(), []).append(code)
        _cases.extend(groups.values())
    return _cases


def category(letter: str, is_ascii: bool) -> str:
    """What is in the class of `\\d`, `\\s` or `\\w`."""
    if letter == "d":
        return "\\d" if is_ascii else "\\p{Nd}"
    if letter == "s":
        return "\\t-\\r " if is_ascii else "\\t-\\r\\x1c-\\x1f\\x85\\p{Z}"
    return "\\w" if is_ascii else "\\p{L}\\p{N}_"


@final
class CharacterSet:
    def __init__(self, is_ascii: bool) -> None:
        self.is_ascii = is_ascii
        self.ranges: list[tuple[int, int]] = []
        # The letters of `\d`, `\W` and the like.
        self.categories: list[str] = []

    def _holds(self, code: int) -> bool:
        return any(low <= code <= high for low, high in self.ranges)

    def ignore_case(self) -> None:
        groups = [group for group in _same_but_for_case(self.is_ascii) if any(self._holds(code) for code in group)]
        self.ranges += [(code, code) for group in groups for code in group if not self._holds(code)]

    def source(self, is_negated: bool) -> str:
        if len(self.ranges) == 1 and self.ranges[0][0] == self.ranges[0][1] and not self.categories and not is_negated:
            return spelled(self.ranges[0][0])
        joined: list[tuple[int, int]] = []
        for low, high in sorted(self.ranges):
            if joined and low <= joined[-1][1] + 1:
                joined[-1] = (joined[-1][0], max(joined[-1][1], high))
            else:
                joined.append((low, high))
        signs = "\\[]^-"
        inside = "".join(
            [spelled(low, signs) + ("-" + spelled(high, signs) if high > low else "") for low, high in joined]
        )
        inside += "".join([category(letter, self.is_ascii) for letter in self.categories if letter in "dsw"])
        outside = [category(letter.lower(), self.is_ascii) for letter in self.categories if letter in "DSW"]
        if not outside:
            return f"[^{inside}]" if is_negated else f"[{inside}]"
        if not inside and len(outside) == 1:
            return f"[{outside[0]}]" if is_negated else f"[^{outside[0]}]"
        # One class cannot hold the complement of another.
        choices = "|".join([f"[{inside}]", *[f"[^{each}]" for each in outside]])
        return f"(?:(?!{choices}).)" if is_negated else f"(?:(?={choices}).)"
