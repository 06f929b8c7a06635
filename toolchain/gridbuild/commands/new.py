"""`gridbuild new`: a small playable game with its tests, and the rest of a project where there is none."""

import contextlib
import json
import keyword
import os
import re
import secrets
import unicodedata
from pathlib import Path
from string import Template

from gridbuild.commands.report import say
from gridbuild.project import find_root, load_project
from gridbuild.project.game import SETTINGS_FILE, portable_name, slug_problem, title_from
from gridbuild.support.diagnostics import GridbuildError, shown_path
from gridbuild.support.package import PACKAGE

_STARTER = PACKAGE / "_starter"
# A template is one of the repository's games, with its tests. A wheel carries them, as pyproject.toml says.
_TEMPLATES = {"platformer": "cloud_hopper"}
_PACKED = _STARTER.with_name("_templates")
_REPOSITORY = _PACKED if _PACKED.is_dir() else _STARTER.parents[2]
_PYTEST_SETTINGS = ("pytest.toml", "pytest.ini", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg")
_LONGEST_NAME = 60


def run(typed: str, template: str | None = None) -> None:
    found = find_root(Path.cwd())
    root = found or Path.cwd()
    typed = portable_name(typed).strip()
    name, slug = _names(typed)
    _check_free(root, name, slug)
    title = title_from(typed) if typed == typed.lower() else typed
    values = {
        "name": name,
        "slug": slug,
        "id": f"{slug}-{secrets.token_hex(4)}",
        # A JSON string is a TOML string too.
        "title": json.dumps(title, ensure_ascii=False),
    }

    def filled(file: str) -> bytes:
        return Template((_STARTER / f"{file}.in").read_text(encoding="utf-8")).substitute(values).encode()

    folder = root / "games" / name
    if template:
        files = _copy_of(_TEMPLATES[template], root, values)
    else:
        sources = sorted(path for path in (_STARTER / "game").iterdir() if path.is_file())
        files = {folder / path.name: path.read_text(encoding="utf-8").encode() for path in sources}
        files[folder / SETTINGS_FILE] = filled(SETTINGS_FILE)
        files[_test_path(root, name)] = filled("test_game.py")

    settings = [root / file for file in _PYTEST_SETTINGS if (root / file).is_file()]
    extras = {} if found else {root / ".gitignore": filled("gitignore")}
    if not settings and not found:
        extras[root / "pyproject.toml"] = filled("pyproject.toml")
    elif not any(b"pythonpath" in path.read_bytes() for path in settings):
        extras[root / "conftest.py"] = filled("conftest.py")
    files |= {path: data for path, data in extras.items() if not os.path.lexists(path)}

    _create(files)
    say("".join(f"  {shown_path(path)}\n" for path in files) + f"Started {title}.\n")
    say("Play it:  gridbuild serve --watch --open\nTest it:  pytest")


def _copy_of(game: str, root: Path, values: dict[str, str]) -> dict[Path, bytes]:
    """That game's files and its tests, under the new name."""
    source, name = _REPOSITORY / "games" / game, values["name"]
    folder = root / "games" / name
    own = [path.relative_to(source) for path in sorted(source.rglob("*")) if path.is_file()]
    places = {folder / path: source / path for path in own if not re.search(r"(^|/)(\.|__pycache__)", path.as_posix())}
    places[_test_path(root, name)] = _REPOSITORY / "tests" / "games" / f"test_{game}.py"
    files = {place: path.read_bytes() for place, path in places.items()}
    files |= {
        place: data.replace(game.encode(), name.encode()) for place, data in files.items() if place.suffix == ".py"
    }
    kept = [line for line in files[folder / SETTINGS_FILE].decode().splitlines() if not re.match("(title|id) ", line)]
    lines = [f"title = {values['title']}", f'slug = "{values["slug"]}"', f'id = "{values["id"]}"', *kept]
    return files | {folder / SETTINGS_FILE: "".join(f"{line}\n" for line in lines).encode()}


def _names(typed: str) -> tuple[str, str]:
    """A folder name that Python can import, and a slug."""
    hint = 'hint: choose a name such as "star_catcher" or "Star Catcher"'
    if re.search(r"[/\\]", typed) or not typed.isprintable():
        raise GridbuildError(f"{typed!r} is not a name: it holds a slash or a control character\n{hint}")
    # Latin letters lose their accents. Other scripts stay as they are.
    letters = re.sub(r"(?<=[a-z])[\u0300-\u036f]+|['\u2019]", "", unicodedata.normalize("NFKD", typed).casefold())
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", letters))
    name, slug = "_".join(words), "-".join(words)
    if not words or not f"game_{name}".isidentifier():
        raise GridbuildError(f"{typed!r} has no letters or digits to make a folder name from\n{hint}")
    if len(name) > _LONGEST_NAME:
        raise GridbuildError(f"the name is longer than {_LONGEST_NAME} letters\n{hint}; the title can be longer")
    if slug_problem(slug):
        return f"{name}_game", f"{slug}-game"
    return name if name.isidentifier() and not keyword.iskeyword(name) else f"game_{name}", slug


def _test_path(root: Path, name: str) -> Path:
    return root / "tests" / f"test_{name}.py"


def _check_free(root: Path, name: str, slug: str) -> None:
    hint = "hint: choose another name; nothing was written"
    for path in (root / "games" / name, root / "games" / f"{name}.py", _test_path(root, name)):
        if os.path.lexists(path):
            raise GridbuildError(f"{shown_path(path)} already exists\n{hint}")
    for game in load_project(root).games:
        if game.slug.casefold() == slug:
            raise GridbuildError(f'games/{game.name} already has the slug "{game.slug}"\n{hint}')


def _create(files: dict[Path, bytes]) -> None:
    """All the files or, after a failure, none: half a game would be in the way of a second try."""
    with contextlib.ExitStack() as undo:
        for path, data in files.items():
            for folder in reversed(path.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            with path.open("xb") as stream:
                undo.callback(path.unlink)
                stream.write(data)
        undo.pop_all()
