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

_STARTER = Path(__file__).parent.parent / "_starter"
_PYTEST_SETTINGS = ("pytest.toml", "pytest.ini", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg")
_LONGEST_NAME = 60


def run(typed: str) -> None:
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

    def filled(template: str) -> str:
        return Template((_STARTER / f"{template}.in").read_text(encoding="utf-8")).substitute(values)

    folder = root / "games" / name
    sources = sorted(path for path in (_STARTER / "game").iterdir() if path.is_file())
    files = {folder / path.name: path.read_text(encoding="utf-8") for path in sources}
    files[folder / SETTINGS_FILE] = filled(SETTINGS_FILE)
    files[_test_path(root, name)] = filled("test_game.py")

    settings = [root / file for file in _PYTEST_SETTINGS if (root / file).is_file()]
    extras = {} if found else {root / ".gitignore": filled("gitignore")}
    if not settings and not found:
        extras[root / "pyproject.toml"] = filled("pyproject.toml")
    elif not any(b"pythonpath" in path.read_bytes() for path in settings):
        extras[root / "conftest.py"] = filled("conftest.py")
    files |= {path: text for path, text in extras.items() if not os.path.lexists(path)}

    _create(files)
    say("".join(f"  {shown_path(path)}\n" for path in files) + f"Started {title}.\n")
    say("Play it:  gridbuild serve --watch --open\nTest it:  pytest")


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


def _create(files: dict[Path, str]) -> None:
    """All the files or, after a failure, none: half a game would be in the way of a second try."""
    with contextlib.ExitStack() as undo:
        for path, text in files.items():
            for folder in reversed(path.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            with path.open("x", encoding="utf-8", newline="\n") as stream:
                undo.callback(path.unlink)
                stream.write(text)
        undo.pop_all()
