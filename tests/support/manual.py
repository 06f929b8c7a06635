"""The code blocks of the manual, so that tests run the very text that people copy."""

import re
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]


def blocks(page):
    """Each block's language, the file named in its title, and its text."""
    text = (REPOSITORY / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r'(?ms)^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', text)


def files_in(page):
    return {name: text for _, name, text in blocks(page) if name}


def recipes_in(page):
    """The files of each section that has some, by its heading: "A whole game" gives a_whole_game."""
    recipes = {}
    for section in (REPOSITORY / "docs" / page).read_text(encoding="utf-8").split("\n## "):
        if files := dict(re.findall(r'(?ms)^```\w+ title="(.+?)"\n(.*?)^```$', section)):
            recipes[re.sub(r"\W+", "_", section.partition("\n")[0].lower())] = files
    return recipes
