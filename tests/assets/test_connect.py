"""`connect` in game.toml."""

import pytest

from gridbuild.server.static import StaticServer
from gridbuild.testing import PageError

FILES = {
    "main.py": """from gridbuild.engine import Loop, Stage
from gridbuild.three import PerspectiveCamera, Scene

Stage(Scene(), PerspectiveCamera()).run(Loop())
"""
}
ASK = "(url) => fetch(url, { mode: 'no-cors' }).then(() => 'answered', () => 'refused')"


def test_a_game_reaches_the_origins_that_it_names_and_no_other(project, open_game):
    with StaticServer({"a": b""}) as named, StaticServer({"a": b""}) as other:
        project.game("one", FILES | {"game.toml": f'connect = ["{named.url}"]'})
        game = open_game("one", project=project.root)
        assert game.page.evaluate(ASK, f"{named.url}a") == "answered"
        game.advance(0.1)
        assert game.page.evaluate(ASK, f"{other.url}a") == "refused"
        with pytest.raises(PageError, match="server in `connect`"):
            game.advance(0.1)


def test_the_policy_opens_only_connections(project):
    project.game("one", {"game.toml": 'connect = ["HTTPS://*.example.com/", "wss://play.example.com:8443"]'})
    project.game("two").succeed("build")
    policy = "connect-src 'self' data: blob: https://*.example.com wss://play.example.com:8443;"
    assert project.page("one").replace(f"{policy} ", "").count("example.com") == 0
    assert policy in project.page("one")
    assert "connect-src" not in project.page("two")


@pytest.mark.parametrize(
    "value", ['["example.com"]', '["https://a.com/scores"]', '["https://a.com; script-src *"]', '["*"]', "[1]", "true"]
)
def test_what_is_no_origin_is_refused(project, value):
    assert "game.toml:1:1: error: `connect` cannot hold" in project.game(
        "one", {"game.toml": f"connect = {value}"}
    ).fail("build")
