"""The textwrap module."""

from collections.abc import Callable
from typing import Any

_SPACES = "\t\n\v\f\r "


def _kind(letter: str) -> str:
    """One sign for each sort of character that decides where a line may break."""
    if letter.isalnum() or letter == "_":
        return "0" if letter.isdecimal() else "a"
    return " " if letter in _SPACES else "-" if letter == "-" else "." if letter in "!\"'&.,?" else "?"


def _dash_end(kinds: str, at: int) -> int:
    """The end of the two or more hyphens that start here between two words, or 0."""
    if at == 0 or kinds[at - 1] not in "a0." or not kinds.startswith("--", at):
        return 0
    while kinds.startswith("-", at):
        at += 1
    return at if kinds.startswith(("a", "0"), at) else 0


def _follows_hyphen(kinds: str, at: int) -> bool:
    return kinds[max(at - 4, 0) : at].endswith(("aa-", "a-a-")) and kinds[at : at + 3].startswith(("aa", "a-a"))


def _pieces(text: str, at_hyphens: bool) -> list[str]:
    """Runs of spaces, and the parts of words that stay together."""
    letters = list(text)
    kinds = "".join([_kind(letter) for letter in letters])
    pieces, start = [], 0
    while start < len(kinds):
        end = _dash_end(kinds, start) if at_hyphens else 0
        if not end:
            end = start + 1
            while end < len(kinds) and (kinds[end] == " ") == (kinds[start] == " "):
                if at_hyphens and (_dash_end(kinds, end) or (end > start + 1 and _follows_hyphen(kinds, end))):
                    break
                end += 1
        pieces.append("".join(letters[start:end]))
        start = end
    return pieces


def _ends_sentence(piece: str) -> bool:
    piece = piece[:-1] if piece.endswith(("'", '"')) else piece
    return piece.endswith((".", "!", "?")) and "a" <= piece[-2:-1] <= "z"


class TextWrapper:
    def __init__(
        self,
        width: int = 70,
        initial_indent: str = "",
        subsequent_indent: str = "",
        expand_tabs: bool = True,
        replace_whitespace: bool = True,
        fix_sentence_endings: bool = False,
        break_long_words: bool = True,
        drop_whitespace: bool = True,
        break_on_hyphens: bool = True,
        tabsize: int = 8,
        *,
        max_lines: int | None = None,
        placeholder: str = " [...]",
    ) -> None:
        self.width = width
        self.initial_indent = initial_indent
        self.subsequent_indent = subsequent_indent
        self.expand_tabs = expand_tabs
        self.replace_whitespace = replace_whitespace
        self.fix_sentence_endings = fix_sentence_endings
        self.break_long_words = break_long_words
        self.drop_whitespace = drop_whitespace
        self.break_on_hyphens = break_on_hyphens
        self.tabsize = tabsize
        self.max_lines = max_lines
        self.placeholder = placeholder

    def _stack(self, text: str) -> list[str]:
        """The pieces of the text, the first on top."""
        text = text.expandtabs(self.tabsize) if self.expand_tabs else text
        for space in _SPACES if self.replace_whitespace else "":
            text = text.replace(space, " ")
        pieces = _pieces(text, self.break_on_hyphens)
        for at in range(1, len(pieces) if self.fix_sentence_endings else 0):
            if pieces[at] == " " and _ends_sentence(pieces[at - 1]):
                pieces[at] = "  "
        return pieces[::-1]

    def _take_line(self, stack: list[str], room: int) -> list[str]:
        line, left = [], room
        while stack and len(stack[-1]) <= left:
            left -= len(stack[-1])
            line.append(stack.pop())
        if stack and len(stack[-1]) > room:
            cut = left if room > 0 else 1
            if self.break_long_words and cut > 0:
                word = stack.pop()
                hyphen = word.rfind("-", 0, cut) if self.break_on_hyphens and len(word) > cut else -1
                cut = hyphen + 1 if hyphen > 0 and word[:hyphen].strip("-") else cut
                line.append(word[:cut])
                stack.append(word[cut:])
            elif not line:
                line.append(stack.pop())
        return line[:-1] if line and self._is_dropped(line[-1]) else line

    def _is_dropped(self, piece: str) -> bool:
        return self.drop_whitespace and not piece.strip()

    def _cut_short(self, lines: list[str], margin: str, line: list[str]) -> list[str]:
        """End with the placeholder, after as much of `line` as leaves room for it."""
        for count in range(len(line), 0, -1):
            last = margin + "".join(line[:count]) + self.placeholder
            if line[count - 1].strip() and len(last) <= self.width:
                return [*lines, last]
        if lines and len(lines[-1].rstrip() + self.placeholder) <= self.width:
            return [*lines[:-1], lines[-1].rstrip() + self.placeholder]
        return [*lines, margin + self.placeholder.lstrip()]

    def wrap(self, text: str) -> list[str]:
        if self.width <= 0:
            raise ValueError(f"invalid width {self.width} (must be > 0)")
        if self.max_lines is not None:
            margin = self.subsequent_indent if self.max_lines > 1 else self.initial_indent
            if len(margin + self.placeholder.lstrip()) > self.width:
                raise ValueError("placeholder too large for max width")
        stack = self._stack(text)
        lines: list[str] = []
        while stack:
            margin = self.subsequent_indent if lines else self.initial_indent
            room = self.width - len(margin)
            if lines and self._is_dropped(stack[-1]):
                stack.pop()
            line = self._take_line(stack, room)
            if not line:
                continue
            if self.max_lines is not None and len(lines) + 1 >= self.max_lines:
                is_all = not stack or (len(stack) == 1 and self._is_dropped(stack[0]))
                if not is_all or len("".join(line)) > room:
                    return self._cut_short(lines, margin, line)
            lines.append(margin + "".join(line))
        return lines

    def fill(self, text: str) -> str:
        return "\n".join(self.wrap(text))


def wrap(text: str, width: int = 70, **options: Any) -> list[str]:
    return TextWrapper(width, **options).wrap(text)


def fill(text: str, width: int = 70, **options: Any) -> str:
    return TextWrapper(width, **options).fill(text)


def shorten(text: str, width: int, **options: Any) -> str:
    return TextWrapper(width, max_lines=1, **options).fill(" ".join(text.split()))


def dedent(text: str) -> str:
    lines = text.split("\n")
    written = [line for line in lines if line.strip()] or [""]
    margin = written[0][: len(written[0]) - len(written[0].lstrip(" \t"))]
    for line in written:
        while not line.startswith(margin):
            margin = margin[:-1]
    return "\n".join([line[len(margin) :] if line.strip() else "" for line in lines])


def indent(text: str, prefix: str, predicate: Callable[[str], object] | None = None) -> str:
    lines = text.splitlines(keepends=True)
    return "".join([prefix + line if (predicate(line) if predicate else line.strip()) else line for line in lines])
