import os
import shutil
import sys
import urllib.request

import pytest

from gridbuild.server.static import StaticServer
from tests.support.dev_games import BAG, STAGED_MAIN, add_game, rules, write
from tests.support.serving import GRIDBUILD, PATIENCE, Served, Terminal


def test_a_published_game_has_no_dev_client_and_offers_a_reload_when_it_throws(tmp_path, open_page):
    add_game(tmp_path, "game", {"main.py": STAGED_MAIN, "rules.py": BAG})
    with Served(tmp_path) as server:
        assert server.url.startswith("http://127.0.0.1:")
        page = open_page(f"{server.url}game/?stats")
        page.get_by_text("running").wait_for()
        assert page.evaluate("globalThis.__gridbuild__") is None
        page.keyboard.press("t")
        message = page.get_by_role("alert")
        assert "rules.py" not in message.inner_text()
        assert page.locator("#gridbuild-overlay, #gridbuild-stats, #gridbuild-client").count() == 0
        with page.expect_event("load"):
            message.get_by_role("button", name="Reload").click()
        page.get_by_text("running").wait_for()
        assert message.count() == 0
    assert "taking" not in server.text
    published = [path.read_bytes() for path in (tmp_path / "dist").rglob("*") if path.is_file()]
    assert published and not any(b"WebSocket" in file or b"@gridbuild/" in file for file in published)


def test_without_watch_a_broken_game_is_an_error(tmp_path):
    add_game(tmp_path, "game", {"rules.py": rules(1)})
    with Terminal([GRIDBUILD, "serve", "--port", "0"], tmp_path) as terminal:
        terminal.expect("games/game/rules.py:2:12: error: ")
        assert terminal.process.wait(PATIENCE) == 1
    assert "Traceback" not in terminal.text


@pytest.mark.parametrize("options", [[], ["--watch"]])
def test_a_busy_port_is_an_error(tmp_path, options):
    add_game(tmp_path, "game")
    with (
        StaticServer({}) as busy,
        Terminal([GRIDBUILD, "serve", "--port", str(busy.port), *options], tmp_path) as terminal,
    ):
        terminal.expect(f"port {busy.port} is already in use\nhint: .*--port")
        assert terminal.process.wait(PATIENCE) == 1


def test_ctrl_c_leaves_no_process_and_dist_as_it_was(tmp_path, open_page):
    folder = add_game(tmp_path, "game")
    write(tmp_path, {"dist/index.html": "published"})
    with Served(tmp_path, "--watch") as server:
        open_page(f"{server.url}game/")
        write(folder, {"rules.py": rules("two")})
        server.expect("Rebuilt game")
        write(folder, {"rules.py": rules("three")})
        assert server.stop() == 0
    assert "Traceback" not in server.text
    with pytest.raises(ProcessLookupError):
        os.killpg(server.process.pid, 0)
    assert [path.read_text() for path in (tmp_path / "dist").iterdir()] == ["published"]


def test_open_starts_a_browser_at_the_hosts_address(tmp_path):
    add_game(tmp_path, "game")
    # One write, as the server prints to the same terminal meanwhile.
    browser = f"{sys.executable} -c \"import os; os.write(1, b'opened %s' + os.linesep.encode())\""
    with Served(tmp_path, "--watch", "--open", "--host", "localhost", env={"BROWSER": browser}) as server:
        url = server.expect(r"opened (http://localhost:\d+/)")[1]
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as response:
            assert b"game/" in response.read()


@pytest.mark.parametrize("options", [[], ["--watch"]])
def test_an_unknown_address_shows_the_404_page_which_leads_to_the_index(tmp_path, open_page, options):
    add_game(tmp_path, "game")
    with Served(tmp_path, *options) as server:
        page = open_page(f"{server.url}game/no/such/page")
        assert (page.title(), page.request.get(page.url).status) == ("Page not found", 404)
        page.get_by_role("link", name="See all the games").click()
        page.get_by_role("link", name="game", exact=True).wait_for()


@pytest.mark.parametrize("take_away", [shutil.rmtree, lambda root: root.rename(root.with_name("moved"))])
def test_watching_goes_on_after_the_project_is_taken_away_and_put_back(tmp_path, take_away):
    root = tmp_path / "project"
    add_game(root, "game")
    with Served(root, "--watch") as server:
        take_away(root)
        server.expect("Removed game")
        add_game(root, "game")
        server.expect("uilt game")
        write(root, {"games/game/rules.py": rules(1)})
        server.expect("(?m)^games/game/rules.py:2:12: error: ")
