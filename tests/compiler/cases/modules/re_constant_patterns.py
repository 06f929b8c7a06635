"""Patterns that are translated when the game is built, and all that a Pattern and a Match have."""
# since: 3.14

import re
from typing import Any

TOKEN = r"""(?P<number>\d+(\.\d*)?) | (?P<name>[^\W\d]\w*)  # a word
    | (?P<sign>[-+*/]) | \s+"""
DICE: re.Pattern[str] = re.compile(r"(?P<count>\d+)?d(?P<sides>\d+)", re.I | re.ASCII)


def shout(found: re.Match[str]) -> str:
    return found[0].upper()


def run() -> str:
    out: list[object] = [[(m.lastgroup, m.lastindex, m.span()) for m in re.finditer(TOKEN, "🐍x1 + ٣.5*é", re.VERBOSE)]]
    found = DICE.search("roll 🐍 D20 or 2d6", 2, endpos=10)
    assert found
    out += [found, DICE, found.group(), found.group(1, "sides"), found.groups("1"), found.groupdict(), found.start(1)]
    out += [found.end("sides"), found.pos, found.endpos, found.string, found.re is DICE, found.expand(r"\g<sides>\n\1\0")]
    out += [DICE.pattern, DICE.flags, DICE.groups, dict(DICE.groupindex), DICE.findall("d4 3d8"), DICE.split("a d4 b")]
    out += [re.match("a$", "a\n"), re.fullmatch("a|ab", "ab"), re.search(r"^b.", "a\nb\n", flags=re.M | re.S), DICE.match("x")]
    out += [re.sub(r"\b\w", shout, "où est l'été"), re.subn("x*", "-", "axb", count=2), re.split(r"(,)|;", "a,b;c", maxsplit=2)]
    out += [re.findall(r"(\w)\1", "hello aa"), re.findall("|a", "aa"), re.sub("(?i)k", r"[\g<0>]", "kKK"), DICE.fullmatch("d4")]
    out += [re.escape("".join(map(chr, range(130)))), DICE.sub("?", "d4"), DICE.subn("?", ""), list(DICE.finditer("d1"))]
    flags = [re.A, re.DOTALL, re.IGNORECASE, re.MULTILINE, re.NOFLAG, re.U, re.UNICODE, re.X]
    loose: Any = DICE
    out += [[int(flag) for flag in flags], loose.search("3d4").group("count"), loose.split("ad1b", maxsplit=1), loose.groups]
    out += [loose.match("d4").groups(), isinstance(loose, re.Pattern), re.findall(loose, "d4"), loose == re.compile(loose)]
    both = flags[0] | re.I
    out += [flags, both, both.name, both.value, re.I in both, both & re.A, re.match('A', 'a', both), 0 | re.M == 8]
    out.append(list(map(re.Match.group, DICE.finditer("d1 2d3"))))
    re.purge()
    for template in (r"\3", r"\q", r"\g<no>", r"\g<", "\\", r"\-\101\08", r"\477"):
        try:
            out.append(found.expand(template))
        except (re.error, IndexError) as error:
            out.append(type(error).__name__)
    return "\n".join(map(str, out))
