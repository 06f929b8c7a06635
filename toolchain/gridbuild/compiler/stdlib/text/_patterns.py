"""Translates a pattern of the re module into one for JavaScript's RegExp with the flags `s` and `u`.

The compiler calls this for a constant pattern, and a game carries it only if it computes one. A mistake raises
`re.error`. What JavaScript would match differently raises NotImplementedError.
"""

import re
from typing import NoReturn, final

from gridbuild.compiler.stdlib.text._pattern_classes import CharacterSet, category

_IGNORECASE = 2
_MULTILINE = 8
_DOTALL = 16
_UNICODE = 32
_VERBOSE = 64
_ASCII = 256
_FLAGS = {"i": _IGNORECASE, "m": _MULTILINE, "s": _DOTALL, "u": _UNICODE, "x": _VERBOSE, "a": _ASCII}
_CONTROLS = {"a": 7, "b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13}
_DIGITS = "0123456789"
_MANY = 2**32 - 1


@final
class _Part:
    """Some of a pattern, translated."""

    def __init__(self, source: str, least: int, most: int) -> None:
        self.source = source
        # How many characters it can match.
        self.least = least
        self.most = most
        # The groups in it that take part whenever it matches.
        self.sure: list[int] = []
        # What a quantifier may not follow.
        self.is_anchor = False
        self.is_repeated = False
        # Whether it may match nothing where it could match more.
        self.prefers_empty = False


@final
class Group:
    def __init__(self, number: int, name: str) -> None:
        self.number = number
        # Its number in JavaScript, where an atomic group takes a number too.
        self.slot = 0
        self.name = name
        # Its place in the order of the closing brackets, from 1, and what it holds.
        self.rank = 0
        self.part: _Part | None = None
        # JavaScript clears a group at each round of a repetition around it, where Python keeps the last text: doubt 1.
        # And Python makes a last round that matches nothing, where JavaScript does not: doubt 2.
        self.doubt = 0


def _unsupported(what: str) -> NoReturn:
    raise NotImplementedError(f"the browser cannot match {what} as Python does")


@final
class Translation:
    def __init__(self, pattern: str, flags: int) -> None:
        self._letters = list(pattern)
        self._at = 0
        self._atomics = 0
        self._closed = 0
        self._referred: list[int] = []
        # The groups that are sure to have matched at this point, and whether it is inside a look-behind.
        self._sure: list[int] = []
        self._is_behind = False
        self.flags = flags
        self.groups: list[Group] = []
        self._read_global_flags()
        if self.flags & ~sum(_FLAGS.values()) or (self.flags & _ASCII and self.flags & _UNICODE):
            raise ValueError("these flags cannot be used with a str pattern")
        self.flags |= 0 if self.flags & _ASCII else _UNICODE
        whole = self._choice(self.flags)
        self.source, self.prefers_empty = whole.source, whole.prefers_empty
        if self._peek():
            self._fail("unbalanced parenthesis")
        self._number_groups()

    def group_table(self) -> str:
        """The groups in JSON, as `Pattern` in runtime/text/regex.js takes them."""
        rows = [f'[{each.slot},"{each.name}",{each.rank},{each.doubt}]' for each in self.groups]
        return f"[{','.join(rows)}]"

    def _number_groups(self) -> None:
        """So far each has a name in JavaScript. It keeps that only if something refers to it."""
        self.source, *pieces = self.source.split("(?<g")
        slots = self.source.count("(?<a")
        for group, piece in zip(self.groups, pieces, strict=True):
            self.source += f"(?<g{piece}" if group.number in self._referred else "(" + piece.partition(">")[2]
            group.slot = slots + 1
            slots += 1 + piece.count("(?<a")

    def _fail(self, message: str) -> NoReturn:
        raise re.error(f"{message} at position {self._at}")

    def _peek(self, ahead: int = 0) -> str:
        return self._letters[self._at + ahead] if self._at + ahead < len(self._letters) else ""

    def _take(self) -> str:
        letter = self._peek() or self._fail("unexpected end of pattern")
        self._at += 1
        return letter

    def _accept(self, text: str) -> bool:
        is_next = "".join(self._letters[self._at : self._at + len(text)]) == text
        self._at += len(text) if is_next else 0
        return is_next

    def _run_of(self, letters: str, limit: int = _MANY) -> str:
        text = ""
        while len(text) < limit and self._peek() and self._peek() in letters:
            text += self._take()
        return text

    def _until(self, end: str) -> str:
        text = ""
        while not self._accept(end):
            text += self._take()
        return text

    def _skip_comments(self, flags: int) -> None:
        while True:
            if self._accept("(?#"):
                while not self._accept(")"):
                    self._accept("\\")
                    self._take()
            elif flags & _VERBOSE and self._accept("#"):
                while self._peek() and not self._accept("\n"):
                    self._accept("\\")
                    self._take()
            elif not (flags & _VERBOSE and self._run_of(" \t\n\r\v\f")):
                return

    def _flag_letters(self) -> int:
        return sum([_FLAGS[letter] for letter in dict.fromkeys(self._run_of("imsuxa"))])

    def _read_global_flags(self) -> None:
        while True:
            self._skip_comments(self.flags)
            start = self._at
            flags = self._flag_letters() if self._accept("(?") else 0
            if not flags or not self._accept(")"):
                self._at = start
                return
            self.flags |= flags

    def _choice(self, flags: int) -> _Part:
        before = self._sure
        branches = [self._sequence(flags)]
        while self._accept("|"):
            branches[-1].prefers_empty |= branches[-1].least == 0
            self._sure = before
            branches.append(self._sequence(flags))
        if len(branches) == 1:
            return branches[0]
        self._sure = before
        source = "|".join([each.source for each in branches])
        whole = _Part(source, min([each.least for each in branches]), max([each.most for each in branches]))
        whole.prefers_empty = any(each.prefers_empty for each in branches)
        return whole

    def _sequence(self, flags: int) -> _Part:
        whole, before = _Part("", 0, 0), self._sure
        self._skip_comments(flags)
        while self._peek() not in ("", "|", ")"):
            first_group = len(self.groups)
            if self._bounds():
                self._fail("nothing to repeat")
            part = self._atom(flags)
            self._skip_comments(flags)
            while bounds := self._bounds():
                part = self._repeated(part, bounds[0], bounds[1], first_group)
                self._skip_comments(flags)
            whole.source += part.source
            whole.least, whole.most = min(whole.least + part.least, _MANY), min(whole.most + part.most, _MANY)
            whole.sure += part.sure
            whole.prefers_empty |= part.prefers_empty
            self._sure = before + whole.sure
        return whole

    def _bounds(self) -> tuple[int, int] | None:
        start = self._at
        if sign := self._run_of("*+?", 1):
            return int(sign == "+"), 1 if sign == "?" else _MANY
        if self._peek(1) != "}" and self._accept("{"):
            low = self._run_of(_DIGITS)
            high = self._run_of(_DIGITS) if self._accept(",") else low
            if self._accept("}"):
                return int(low or "0"), int(high) if high else _MANY
        self._at = start
        return None

    def _repeated(self, part: _Part, low: int, high: int, first_group: int) -> _Part:
        if part.is_anchor or part.is_repeated or low > high:
            self._fail("bad repeat")
        mode = self._run_of("?+", 1)
        has_empty_round = part.least == 0 and high > max(low, 1)
        if has_empty_round and part.prefers_empty:
            _unsupported("a repetition of something that first tries to match nothing")
        if part.least == 0 and low == 0 and high == 1:
            # With `?`, JavaScript would not let it match nothing.
            source = f"(?:|{part.source})" if mode == "?" else f"(?:{part.source}|)"
        else:
            count = str(low) if low == high else f"{low},{high}" if high < _MANY else f"{low},"
            quantifier = {"0,": "*", "1,": "+", "0,1": "?"}.get(count, "{" + count + "}")
            body = self._atomic(part.source) if mode == "+" and part.source.endswith(")") else part.source
            source = (f"(?:{body})" if body.startswith(("(?=", "(?!", "(?<=", "(?<!")) else body) + quantifier
            source += "?" if mode == "?" else ""
        for group in self.groups[first_group:]:
            group.doubt = max(group.doubt, 2 if has_empty_round else int(high > 1 and group.number not in part.sure))
        least, most = min(part.least * float(low), _MANY), min(part.most * float(high), _MANY)
        whole = _Part(self._atomic(source) if mode == "+" else source, int(least), int(most))
        whole.sure = part.sure if low and not has_empty_round else []
        whole.prefers_empty = part.prefers_empty or (mode == "?" and low < high)
        whole.is_repeated = True
        return whole

    def _atomic(self, source: str) -> str:
        """A look-ahead is never gone back into, and a reference then steps over what it matched."""
        if self._is_behind:
            _unsupported("an atomic group in a look-behind")
        self._atomics += 1
        return f"(?:(?=(?<a{self._atomics}>{source}))\\k<a{self._atomics}>)"

    def _atom(self, flags: int) -> _Part:
        letter = self._take()
        if letter == "(":
            return self._bracket(flags)
        if letter == "[":
            return self._class(flags)
        if letter == ".":
            return _Part("." if flags & _DOTALL else "[^\\n]", 1, 1)
        if letter in "^$" or (letter == "\\" and self._peek() in ("A", "Z", "z", "b", "B")):
            part = _Part(_anchor(self._take() if letter == "\\" else letter, flags), 0, 0)
            part.is_anchor = True
            return part
        if letter == "\\" and self._peek() and self._peek() in "123456789" and not self._is_octal():
            return self._reference(int(self._run_of(_DIGITS, 2)), flags)
        self._at -= 1
        members = CharacterSet(bool(flags & _ASCII))
        if (code := self._member(members)) >= 0:
            members.ranges.append((code, code))
        return _one_of(members, flags, False)

    def _is_octal(self) -> bool:
        return all("0" <= self._peek(ahead) <= "7" for ahead in range(3))

    def _member(self, members: CharacterSet) -> int:
        """The code of the next character, or -1 for a category, which is added to the set."""
        if not self._accept("\\"):
            return ord(self._take())
        if digits := self._run_of("01234567", 3):
            return int(digits, 8) if int(digits, 8) < 256 else self._fail("octal escape out of range")
        letter = self._take()
        if letter in "dswDSW":
            members.categories.append(letter)
            return -1
        if letter in "xuU":
            size = 2 << "xuU".index(letter)
            digits = self._run_of("0123456789abcdefABCDEF", size)
            return int(digits, 16) if len(digits) == size and int(digits, 16) <= 0x10FFFF else self._fail("bad escape")
        if letter == "N":
            _unsupported("a character by its name")
        if letter not in _CONTROLS and (letter in _DIGITS or "a" <= letter <= "z" or "A" <= letter <= "Z"):
            self._fail(f"bad escape \\{letter}")
        return _CONTROLS.get(letter, ord(letter))

    def _class(self, flags: int) -> _Part:
        members, is_negated = CharacterSet(bool(flags & _ASCII)), self._accept("^")
        start = self._at
        while self._at == start or not self._accept("]"):
            low = high = self._member(members)
            if self._peek(1) != "]" and self._accept("-"):
                high = self._member(members)
                if not 0 <= low <= high:
                    self._fail("bad character range")
            if low >= 0:
                members.ranges.append((low, high))
        return _one_of(members, flags, is_negated)

    def _reference(self, number: int, flags: int) -> _Part:
        part = self.groups[number - 1].part if 0 < number <= len(self.groups) else None
        if not part:
            self._fail("invalid group reference")
        if number not in self._sure:
            _unsupported("a reference to a group that may not have matched")
        if flags & _IGNORECASE or self._is_behind:
            _unsupported("a reference under IGNORECASE or in a look-behind")
        self._referred.append(number)
        return _Part(f"\\k<g{number}>", part.least, part.most)

    def _inside(self, opening: str, flags: int) -> _Part:
        inner = self._choice(flags)
        if not self._accept(")"):
            self._fail("missing ), unterminated subpattern")
        part = _Part(f"{opening}{inner.source})", inner.least, inner.most)
        part.sure, part.prefers_empty = inner.sure, inner.prefers_empty
        return part

    def _bracket(self, flags: int) -> _Part:
        if not self._accept("?"):
            return self._group("", flags)
        if self._accept("P<"):
            name = self._until(">")
            if not name.isidentifier() or any(group.name == name for group in self.groups):
                self._fail("bad group name")
            return self._group(name, flags)
        if self._accept("P="):
            name = self._until(")")
            numbers = [at + 1 for at, group in enumerate(self.groups) if name and group.name == name]
            return self._reference(sum(numbers), flags)
        for sign in ("=", "!", "<=", "<!"):
            if self._accept(sign):
                return self._look(sign, flags)
        if self._accept(">"):
            part = self._inside("(?:", flags)
            part.source = self._atomic(part.source)
            return part
        if self._accept("("):
            _unsupported("a conditional group")
        added = self._flag_letters()
        has_minus = self._accept("-")
        removed, kinds = self._flag_letters(), _ASCII | _UNICODE
        if not self._accept(":") or has_minus != bool(removed) or removed & (added | kinds) or added & kinds == kinds:
            self._fail("unknown extension, or flags that are wrong or not at the start")
        return self._inside("(?:", (flags & ~kinds if added & kinds else flags) & ~removed | added)

    def _group(self, name: str, flags: int) -> _Part:
        group = Group(len(self.groups) + 1, name)
        self.groups.append(group)
        part = group.part = self._inside(f"(?<g{group.number}>", flags)
        self._closed += 1
        group.rank = self._closed
        part.sure = [*part.sure, group.number]
        return part

    def _look(self, sign: str, flags: int) -> _Part:
        was_behind = self._is_behind
        self._is_behind = was_behind or sign[0] == "<"
        inner = self._inside(f"(?{sign}", flags)
        self._is_behind = was_behind
        if sign[0] == "<" and inner.least != inner.most:
            self._fail("look-behind requires fixed-width pattern")
        part = _Part(inner.source, 0, 0)
        part.sure = inner.sure if sign[-1] == "=" else []
        return part


def _one_of(members: CharacterSet, flags: int, is_negated: bool) -> _Part:
    if flags & _IGNORECASE:
        members.ignore_case()
    return _Part(members.source(is_negated), 1, 1)


def _anchor(letter: str, flags: int) -> str:
    if letter in "bB":
        word = f"[{category('w', False)}]"
        after, otherwise = ("!", "=") if letter == "b" else ("=", "!")
        return "\\" + letter if flags & _ASCII else f"(?:(?<={word})(?{after}{word})|(?<!{word})(?{otherwise}{word}))"
    if flags & _MULTILINE and letter in "^$":
        return "(?<![^\\n])" if letter == "^" else "(?![^\\n])"
    return "^" if letter in "^A" else "(?=\\n?$)" if letter == "$" else "$"
