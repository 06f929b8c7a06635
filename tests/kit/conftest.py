"""The games in docs/kit.md, built once. A section with titled code blocks is a game, named after its heading."""

import pytest

from gridbuild.project import load_project
from gridbuild.site.build import build_site
from tests.kit.recipes import ASSETS, RECIPES, SMALL


@pytest.fixture(scope="session")
def recipes(tmp_path_factory):
    root = tmp_path_factory.mktemp("kit")
    for name, texts in RECIPES.items():
        files = {path: text.encode() for path, text in {"game.toml": "", **texts}.items()}
        files |= {f"assets/{path}": data for path, data in ASSETS.get(name, {}).items()}
        for path, data in files.items():
            (root / "games" / name / path).parent.mkdir(parents=True, exist_ok=True)
            (root / "games" / name / path).write_bytes(data)
    # One build of all the games is much quicker than one of each, and `open_game` finds them in its cache.
    build_site(load_project(root)).require()
    return root


@pytest.fixture
def recipe(request, open_game, recipes):
    """Opens the recipe that the test is named after: test_<its heading>, or test_<its heading>__<a case>."""
    name = request.node.originalname.removeprefix("test_").partition("__")[0]
    return lambda **options: open_game(name, **{"project": recipes, "size": SMALL, **options})
