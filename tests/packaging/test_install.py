"""gridbuild installed outside the checkout builds a user's project, to the same bytes.

These install from the package index. GRIDBUILD_TEST_PYTHONS lists further interpreters to try, as PATH lists folders.
"""

import functools
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support.manual import REPOSITORY
from tests.support.projects import Folder, copy_sources, snapshot

PYTHONS = [sys.executable, *filter(None, os.environ.get("GRIDBUILD_TEST_PYTHONS", "").split(os.pathsep))]
# Constants and tables whose text might differ from one Python to the next.
RULES = """from dataclasses import dataclass
from enum import Enum


class Suit(Enum):
    HEARTS = "♥"
    SPADES = "♠"


@dataclass(frozen=True, order=True)
class Card:
    rank: int
    suit: str


cards = {Card(rank, suit.value) for rank in range(2**2) for suit in Suit}
print(f"{sum([0.1] * 10):.17f} {1e22} {min(cards)!r:>30}", "é" in {"a", "é", "z"})
"""


def run(*command, folder):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the package as it is now, committed or not."""
    folder = tmp_path_factory.mktemp("source")
    for name in ("toolchain", "site_template", "games", "tests/games"):
        copy_sources(REPOSITORY / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(REPOSITORY / name, folder)
    run("git", "init", folder=folder)
    run("git", "add", ".", folder=folder)
    author = "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"
    run("git", *author, "commit", "--message=Test", folder=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    out = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", out, folder=source)
    return next(out.glob("*.whl"))


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("expected"))
    project.succeed("new", "My Game")
    project.game("cards", {"main.py": RULES}).write({"games/my_game/game.toml": ""}).succeed("build")
    return snapshot(project.dist)


@pytest.fixture(scope="module")
def scripts_of(tmp_path_factory):
    """One virtual environment for each Python, so that the dependencies are installed only once."""

    @functools.cache
    def make(python):
        venv = tmp_path_factory.mktemp("venv")
        # As when it lies in a project that also uses npm.
        (venv / "package.json").write_text('{"type": "commonjs"}')
        run(python, "-m", "venv", venv, folder=venv)
        return venv / ("Scripts" if os.name == "nt" else "bin")

    return make


def build_with(scripts, requirement, folder):
    run(scripts / "python", "-m", "pip", "uninstall", "--yes", "gridbuild", folder=folder)
    run(scripts / "python", "-m", "pip", "install", "--no-compile", requirement, folder=folder)
    project = Folder(folder / "mes jeux é")
    run(scripts / "gridbuild", "new", "My Game", folder=project.root)
    project.game("cards", {"main.py": RULES}).write({"games/my_game/game.toml": ""})
    run(scripts / "gridbuild", "build", folder=project.root)
    # The user's cache is shared with the checkout, and must not lead this installation to the checkout's files.
    for cached in project.root.glob(".gridbuild/scripts/*"):
        assert str(REPOSITORY) not in cached.read_text(encoding="utf-8")
    return snapshot(project.dist)


def test_the_wheel_holds_the_package_and_nothing_else(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert {name.split("/")[0].partition("-")[0] for name in names} == {"gridbuild"}
    assert {"gridbuild/py.typed", "gridbuild/site_template/game.html"} < set(names)


@pytest.mark.parametrize("python", PYTHONS, ids=range(len(PYTHONS)))
def test_from_a_wheel(python, wheel, scripts_of, expected, tmp_path):
    assert build_with(scripts_of(python), wheel, tmp_path) == expected


def test_the_wheel_starts_the_same_platformer(wheel, project, tmp_path):
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    other = Folder(tmp_path / "other")
    code = f"import sys; sys.path.insert(0, {str(tmp_path / 'site')!r}); from gridbuild.cli import main; main()"
    run(sys.executable, "-c", code, "new", "Hop", "--template", "platformer", folder=other.root)
    project.succeed("new", "Hop", "--template", "platformer")
    # Each has a random id.
    ours, theirs = (snapshot(each.write({"games/hop/game.toml": ""}).root) for each in (project, other))
    assert ours == theirs


def test_from_a_git_url(source, scripts_of, expected, tmp_path):
    assert build_with(scripts_of(sys.executable), f"git+{source.as_uri()}", tmp_path) == expected
