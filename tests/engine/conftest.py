from pathlib import Path

import pytest

from gridbuild.project import load_project
from gridbuild.site.build import build_site
from tests.support.projects import copy_sources


@pytest.fixture(scope="session")
def fixture_games(tmp_path_factory):
    """A project of the games under fixtures/, copied so that building them leaves nothing in the repository."""
    root = tmp_path_factory.mktemp("engine")
    copy_sources(Path(__file__).parent / "fixtures" / "games", root / "games")
    build_site(load_project(root)).require()
    return root


@pytest.fixture
def probe(open_game, fixture_games):
    """A game that reports what the engine tells it, on a touch screen."""
    return open_game("probe", project=fixture_games, size="landscape")


@pytest.fixture
def gadgets(open_game, fixture_games):
    """A game with one of each device and control, on a touch screen."""
    return open_game("gadgets", project=fixture_games, size="landscape")
