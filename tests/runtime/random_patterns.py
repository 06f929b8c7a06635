"""Game code for test_patterns.py: one line for each random pattern and text."""
# since: 3.14

import re
from random import Random

dice = Random(14)
LETTERS = "aaabbAB1_ \n\r-é🐍ſİıK٣ς\x1c"  # noqa: RUF001
ATOMS = r"a a a b b A k s i É Σ 🐍 . - \n \d \D \w \W \s \S \x41 \u00e9 \0 \141 \. [ab] [^a] [a-z] [^A-Z] [\w-] []a]"
RARE = r"[^\W\d] [\S\n] [^\s\S] [à-ÿ] [\b] ^ $ \b \B \A \Z \1 \1 \2 (?P=n) (?#c) { } ] {,} \q ( ) [ * [b-a] \8 # \\"
OPENINGS = ["(", "(", "(", "(?:", "(?:", "(?P<n>", "(?=", "(?!", "(?<=", "(?<!", "(?>", "(?i:", "(?s-i:", "(?a:"]
QUANTIFIERS = ["*", "+", "?", "?", "*?", "+?", "??", "{2}", "{1,2}", "{,2}", "{2,}?", "*+", "?+", "++", "{0}", " +"]


def pattern(depth: int) -> str:
    text = ""
    for _ in range(dice.choice([0, 1, 1, 1, 2, 2, 2, 3])):
        if depth and dice.random() < 0.4:
            text += dice.choice(OPENINGS) + pattern(depth - 1) + ")"
        else:
            text += dice.choice((RARE if dice.random() < 0.15 else ATOMS).split())
        text += dice.choice(QUANTIFIERS) if dice.random() < 0.3 else ""
    return f"{text}|{pattern(depth)}" if dice.random() < 0.2 else text


def shown(found: re.Match[str] | None) -> object:
    return found and [found.groups(), [found.span(at) for at in range(found.re.groups + 1)], found.lastindex]


def outcome(source: str, flags: int, text: str, start: int) -> object:
    try:
        compiled = re.compile(source, flags)
        matches = [compiled.match(text, start), compiled.fullmatch(text), compiled.search(text, start, start + 4)]
        return [[shown(each) for each in [*matches, *compiled.finditer(text)]], compiled.sub("<>", text)]
    except re.error:
        return "error"
    except NotImplementedError:
        return "unsupported"


def run() -> str:
    lines = []
    for _ in range(4000):
        source = dice.choice(["", "", "", "(?i)", "(?ms)"]) + pattern(2)
        flags = dice.choice([0, 0, 0, re.I, re.M, re.S, re.A, re.A | re.I, re.X])
        for _ in range(3):
            text = "".join(dice.choices(dice.choice([LETTERS, "ab"]), k=dice.randrange(8)))
            start = dice.randrange(3)
            lines.append(f"{source!r} {int(flags)} {text!r} {start} {outcome(source, flags, text, start)}")
    return "\n".join(lines)
