"""Reads one game's folder and checks its game.toml. Out comes a `Game`, with any faults among its diagnostics."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import field
from pathlib import Path
from typing import Any

from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import BuildError, Diagnostic
from gridbuild.support.suggestions import did_you_mean
from gridbuild.support.textfiles import TextFile, read_text

SETTINGS_FILE = "game.toml"

_IMAGE = r"(?i).+\.(png|jpe?g|webp|avif|gif|svg|ico)"
# Key -> the form of its value, and that form in words.
KEYS = {
    "title": (r"(?s).*\S.*", 'some text, such as "Star Catcher"'),
    "description": (r"(?s).*", 'some text, such as "Catch the falling stars."'),
    "slug": (r"[^\W_][\w-]{0,99}", 'a plain name of letters, digits, - and _, such as "star-catcher"'),
    "id": (r"[\w.-]{1,100}", 'a name of letters, digits, dots, - and _, such as "star-catcher-4f9a2c"'),
    "color": (r"#([0-9a-fA-F]{3}){1,2}", 'a colour such as "#38bdf8"'),
    "picture": (_IMAGE, 'the path of an image in the game\'s folder, such as "picture.jpg"'),
    "icon": (_IMAGE, 'the path of an image in the game\'s folder, such as "icon.png"'),
    "language": (r"[A-Za-z]{2,3}(-[A-Za-z0-9]+)*", 'a language tag such as "en" or "pt-BR"'),
    "url": (
        r"https?://[^\s/?#]+(/[^\s?#]*)?",
        'the address of the published page, such as "https://example.com/game/"',
    ),
}
# The settings that are true or false.
SWITCHES = ("big_ints", "recordings", "optimize", "offline")
# The settings that are lists, with the form of an item.
LISTS = {
    "connect": (
        r"(?i)(https?|wss?)://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?/?",
        'origins with no path, such as ["https://scores.example.com", "wss://play.example.com:8443"]',
    )
}
_FOUND_BY_NAME = (SETTINGS_FILE, "hud.html", "hud.css", "assets")
# The site's own files, names that hosts drop, and names that Windows gives to devices.
_RESERVED_SLUG = re.compile(r"(?i)static|index|404|vendor|node_modules|con|prn|aux|nul|(com|lpt)\d")


@dataclass(frozen=True)
class Game:
    """A setting that is at fault has its default here, and a line in `diagnostics`."""

    folder: Path
    name: str
    slug: str
    id: str
    title: str
    settings: TextFile = field(repr=False)
    description: str = ""
    color: str = "#38bdf8"
    picture: str = ""
    icon: str = ""
    language: str = "en"
    url: str = ""
    big_ints: bool = False
    recordings: bool = False
    optimize: bool = False
    offline: bool = False
    connect: tuple[str, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()

    @property
    def entry(self) -> Path:
        return self.folder / "main.py"

    def fault(self, key: str, message: str, hint: str) -> Diagnostic:
        """A fault on the line of game.toml that sets `key`."""
        return _fault(self.settings, key, message, hint)


def load_game(folder: Path) -> Game:
    name = portable_name(folder.name)
    entries = os.listdir(folder)
    settings = TextFile(folder / SETTINGS_FILE, "")
    try:
        # Without it, a file whose name is nearly right has made this folder a game.
        if SETTINGS_FILE in entries:
            settings = read_text(settings.path)
        values, faults = _checked(settings, _parse(settings))
    except BuildError as error:
        values, faults = {}, error.diagnostics

    slug = values.setdefault("slug", re.sub(r"[_ ]", "-", name))
    if problem := slug_problem(slug):
        faults.append(_fault(settings, "slug", problem, f"set `slug` in {SETTINGS_FILE} to {KEYS['slug'][1]}"))
        values["slug"] = "game-" + re.sub(r"[\W_]+", "-", slug)
    values.setdefault("id", slug)
    values.setdefault("title", title_from(name))
    if "main.py" not in entries or not (folder / "main.py").is_file():
        hint = f"write main.py, where the game starts; or remove {SETTINGS_FILE} if this folder is only shared code"
        faults.append(Diagnostic(settings.path, 1, 1, f"games/{name} has a {SETTINGS_FILE} but no main.py", hint))
    return Game(
        folder=folder, name=name, settings=settings, diagnostics=(*faults, *_misnamed(folder, entries)), **values
    )


def meant_name(entry: str) -> str:
    """A file's name without the usual slips: capitals, spaces, and a suffix added where suffixes are hidden."""
    return re.sub(r"(\.\w+)(\.txt|\1)$", r"\1", entry.lower().strip())


def _misnamed(folder: Path, entries: list[str]) -> Iterator[Diagnostic]:
    for entry in sorted(entries):
        meant = meant_name(entry)
        if meant not in _FOUND_BY_NAME or meant == entry:
            continue
        hint = f'rename it to "{meant}"'
        if entry.lower() == meant:
            # Windows and macOS would find it, and the machine that publishes would not.
            message = f'"{entry}" differs in letter case from the name that gridbuild looks for'
            yield Diagnostic(folder / entry, 1, 1, message, hint)
        elif meant not in entries:
            message = f'"{entry}" is not read, as gridbuild looks for "{meant}"'
            is_needed = meant == SETTINGS_FILE
            hint += "; your file manager may be hiding the end of its name"
            yield Diagnostic(folder / entry, 1, 1, message, hint, severity="error" if is_needed else "warning")


def has_big_ints(module: Path, root: Path | None) -> bool:
    """Whether the module is part of a game that has asked for ints of any size."""
    folders = [folder for folder in module.parents if root and folder.parent == root / "games"]
    return any((folder / SETTINGS_FILE).is_file() and load_game(folder).big_ints for folder in folders)


def slug_problem(slug: str) -> str | None:
    if not re.fullmatch(KEYS["slug"][0], slug):
        return f'the slug "{slug}" is not a plain name'
    if _RESERVED_SLUG.fullmatch(slug):
        return f'the slug "{slug}" is reserved: the site, some hosts or Windows have their own use for it'
    return None


def title_from(name: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in re.split(r"[\s_-]+", name)).strip()


def portable_name(name: str) -> str:
    """A file's name as the same text on every system, whatever its locale and its way of storing accents."""
    return unicodedata.normalize("NFC", name.encode(errors="surrogateescape").decode(errors="replace"))


def _parse(settings: TextFile) -> dict[str, object]:
    try:
        return tomllib.loads(settings.text)
    except RecursionError:
        raise BuildError(
            [settings.fault("the values are nested too deeply", "no setting is a table, or a list of lists")]
        ) from None
    except ValueError as error:
        reason, _, where = str(error).rpartition(" (at ")
        place = re.match(r"line (\d+), column (\d+)", where)
        line, column = (int(place[1]), int(place[2])) if place else (settings.text.rstrip().count("\n") + 1, 1)
        hint = 'write each setting once, on a line of its own and with straight quotes: title = "Star Catcher"'
        if "\\" in settings.fault("", "", line=line).source:
            hint = "in TOML a backslash starts an escape: write / between folders, or \\\\ for a backslash itself"
        if odd := re.search(r"[^\S \t\n]|[\u200b\ufeff]", settings.fault("", "", line=line).source):
            hint = f"this line holds an invisible character, U+{ord(odd[0]):04X}: type a plain space in its place"
        fault = settings.fault(f"this is not valid TOML: {reason or error}", hint, line=line, column=column)
        raise BuildError([fault]) from None


def _checked(settings: TextFile, table: dict[str, object]) -> tuple[dict[str, Any], list[Diagnostic]]:
    values: dict[str, Any] = {}
    faults = []
    for key, value in table.items():
        if key in SWITCHES:
            if isinstance(value, bool):
                values[key] = value
            else:
                faults.append(_fault(settings, key, f"`{key}` cannot be {value!r:.80}", "make it true or false"))
            continue
        if key in LISTS:
            form, in_words = LISTS[key]
            items = value if isinstance(value, list) else [value]
            if bad := [item for item in items if not (isinstance(item, str) and re.fullmatch(form, item, re.ASCII))]:
                faults.append(_fault(settings, key, f"`{key}` cannot hold {bad[0]!r:.80}", f"list {in_words}"))
            else:
                values[key] = tuple(str(item).lower().removesuffix("/") for item in items)
            continue
        if key not in KEYS:
            known = [*KEYS, *SWITCHES, *LISTS]
            advice = "remove this line: the settings stand in no table. " if isinstance(value, dict) else ""
            hint = f"{advice or did_you_mean(key, known)}The keys are: {', '.join(known)}"
            faults.append(_fault(settings, key, f'unknown key "{key}"', hint))
            continue
        form, in_words = KEYS[key]
        if isinstance(value, str) and re.fullmatch(form, text := unicodedata.normalize("NFC", value)):
            values[key] = text
        else:
            faults.append(_fault(settings, key, f"`{key}` cannot be {value!r:.80}", f"make it {in_words}"))
    return values, faults


def _fault(settings: TextFile, key: str, message: str, hint: str) -> Diagnostic:
    found = re.search(rf"""(?m)^[ \t]*\[*["']?({re.escape(key)})["']?[ \t]*[=.\]]""", settings.text)
    if not found:
        return Diagnostic(settings.path, 1, 1, message, hint)
    return settings.fault_at(found.start(1), len(key), message, hint)
