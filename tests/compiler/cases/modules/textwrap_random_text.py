"""Random text wrapped with random options."""
# since: 3.14

import textwrap
from random import Random
from typing import Any

PARTS = ["a", "to", "long", "bridge", "é🐍", "7", "-", "-", "--", " ", " ", " ", "  ", "\n", "\t", ".", '"', "(", "\xa0"]
SWITCHES = ["expand_tabs", "replace_whitespace", "break_long_words", "drop_whitespace", "break_on_hyphens"]


def run() -> str:
    dice = Random(7)
    out: list[str] = []
    for _ in range(1500):
        text, width = "".join(dice.choices(PARTS, k=dice.randrange(20))), dice.randrange(3, 16)
        options: dict[str, Any] = {name: False for name in SWITCHES if dice.random() < 0.15}
        options.update(initial_indent=dice.choice(["", "* "]), fix_sentence_endings=dice.random() < 0.3)
        out.append(f"{text!r} {width} {options} {textwrap.wrap(text, width, **options)}")
        try:
            out.append(repr(textwrap.fill(text, width, max_lines=2, subsequent_indent=">", placeholder=" ..", **options)))
            out.append(repr(textwrap.shorten(text, width=width)))
        except ValueError:
            out.append("ValueError")
        block = "".join(dice.choices([" ", " ", "\t", "x", "\n", "\n "], k=12))
        out.append(repr([textwrap.dedent(block), textwrap.indent(block, "#"), textwrap.indent(block, "#", bool)]))
    wrapper = textwrap.TextWrapper(width=9)
    return "\n".join([*out, wrapper.fill("well-known far--off places"), *wrapper.wrap("a b")])
