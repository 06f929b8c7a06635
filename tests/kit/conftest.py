"""The games in docs/kit.md, built once. A section with titled code blocks is a game, named after its heading.

The games under fixtures/ are built with them.
"""

from pathlib import Path

import pytest

from gridbuild.project import load_project
from gridbuild.site.build import build_site
from tests.kit.recipes import ASSETS, RECIPES, SMALL
from tests.support.projects import Folder, copy_sources


@pytest.fixture(scope="session")
def recipes(tmp_path_factory):
    root = tmp_path_factory.mktemp("kit")
    copy_sources(Path(__file__).parent / "fixtures", root / "games")
    for name, texts in RECIPES.items():
        Folder(root / "games" / name).write({"game.toml": "", **texts})
    for name, files in ASSETS.items():
        Folder(root / "games" / name / "assets").write(files)
    # One build of all the games is much quicker than one of each, and `open_game` finds them in its cache.
    build_site(load_project(root)).require()
    return root


@pytest.fixture
def recipe(request, open_game, recipes):
    """Opens the recipe that the test is named after: test_<its heading>, or test_<its heading>__<a case>."""
    name = request.node.originalname.removeprefix("test_").partition("__")[0]
    return lambda **options: open_game(name, **{"project": recipes, "size": SMALL, **options})
