"""Finds the project above a folder, lists its games, and picks those that a command names."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gridbuild.project.game import SETTINGS_FILE, Game, load_game, meant_name
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import GridbuildError
from gridbuild.support.suggestions import did_you_mean

TEMPLATE_FOLDER = "site_template"


@dataclass(frozen=True)
class Project:
    root: Path
    games: tuple[Game, ...]

    def select(self, names: Sequence[str]) -> list[Game]:
        """The games with these folder names or slugs; all of them if no name is given."""
        chosen = [self._named(name) for name in names]
        return [game for game in self.games if not names or game in chosen]

    def _named(self, name: str) -> Game:
        known = {game.slug: game for game in self.games} | {game.name: game for game in self.games}
        # A shell completes a game's name to "games/name/".
        path = Path(unicodedata.normalize("NFC", name))
        if path.name in known and path.parent.name in ("", "games"):
            return known[path.name]
        if os.path.isfile(self.root / "games" / path.name / "main.py"):
            raise GridbuildError(
                f"games/{path.name} is not a game, because it has no {SETTINGS_FILE}\nhint: add one; it may be empty"
            )
        listed = ", ".join(game.name for game in self.games)
        raise GridbuildError(f'there is no game "{name}"\nhint: {did_you_mean(name, known)}The games are: {listed}')


def find_root(start: Path) -> Path | None:
    """The nearest folder, from `start` upward, that holds a game."""
    start = start.resolve()
    return next((folder for folder in (start, *start.parents) if _game_folders(folder)), None)


def find_project(start: Path | None = None) -> Project:
    start = start or Path.cwd()
    if root := find_root(start):
        return load_project(root)
    raise GridbuildError(
        f"no project here: neither {start} nor a folder above it holds games/<name>/{SETTINGS_FILE}\n"
        "hint: change to your project's folder, or start one with `gridbuild new NAME`"
    )


def load_project(root: Path) -> Project:
    """A fault in one game's settings is kept with that game, so that it hides no other."""
    root = root.resolve()
    games = [load_game(folder) for folder in _game_folders(root)]
    return Project(root, tuple(_with_clashes(game, games) for game in games))


def _game_folders(root: Path) -> list[Path]:
    try:
        folders = sorted((root / "games").iterdir(), key=lambda folder: folder.name)
    except OSError:
        return []
    return [folder for folder in folders if _is_game(folder)]


def _is_game(folder: Path) -> bool:
    try:
        has_settings = any(meant_name(path.name) == SETTINGS_FILE and not path.is_dir() for path in folder.iterdir())
        return has_settings and not folder.name.startswith(".")
    except OSError:
        return False


def _with_clashes(game: Game, games: Sequence[Game]) -> Game:
    faults = []
    for other in games:
        if other is game:
            continue
        # Windows and macOS would put slugs that differ only in case into one folder.
        if other.slug.casefold() == game.slug.casefold():
            message = f'games/{game.name} and games/{other.name} have the same slug, "{game.slug}"'
            faults.append(game.fault("slug", message, f"give one of them another `slug` in its {SETTINGS_FILE}"))
        elif other.id == game.id:
            message = f'games/{game.name} and games/{other.name} have the same id, "{game.id}", so they share saves'
            warning = game.fault("id", message, f"give the newer one another `id` in its {SETTINGS_FILE}")
            faults.append(replace(warning, severity="warning"))
    return replace(game, diagnostics=(*game.diagnostics, *faults))
