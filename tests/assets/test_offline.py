"""`offline = true`, in a browser whose server comes and goes."""

import json
import re
import struct

import pytest

from gridbuild.project import load_project
from gridbuild.server.static import StaticServer
from gridbuild.site.build import build_site
from tests.support.media import png
from tests.support.serving import PATIENCE
from tests.support.small_games import WORKERS

MAIN = """from gridbuild.dom import document
from gridbuild.engine import load_text


def show(text):
    document.title = f"script %s, {text}"


load_text("word.txt").then(show)
"""
KEPT = "async () => (await caches.open((await caches.keys())[0])).keys()"


class Host(StaticServer):
    """Nothing that it serves may be cached, so only the service worker can make a game play without it."""

    lacking = None

    def answer(self, request, name):
        if self.lacking and re.search(self.lacking, name):
            request.close_connection = True
        else:
            super().answer(request, name)


@pytest.fixture
def host(project):
    with Host(project.dist, base="/some one/arcade/") as server:
        yield server


@pytest.fixture
def page(gridbuild_browser):
    with gridbuild_browser.new_context() as context:
        context.set_default_timeout(PATIENCE * 1000)
        yield context.new_page()


def release(project, number, settings="offline = true"):
    files = {"main.py": MAIN % number, "assets/word.txt": f"word {number}", "assets/later.txt": f"0123456789 {number}"}
    project.game("één", {"game.toml": settings, **files}).succeed("build")


def visit(page, host, ending=""):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.url}één/{ending}")
    page.wait_for_function("() => document.title.startsWith('script')")
    return page.title()


def until(page, question):
    for _ in range(PATIENCE * 10):
        if page.evaluate(question):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"this never held: {question}")


def install(page, host):
    visit(page, host)
    page.wait_for_function("() => navigator.serviceWorker.controller")


def test_a_game_plays_with_no_network_after_one_visit(project, host, page):
    release(project, 1)
    install(page, host)
    host.lacking = ".*"
    for ending in ("", "index.html", "?from=a-link"):
        assert visit(page, host, ending) == "script 1, word 1"
    later = f"../static/{project.assets('één')['later.txt'].name}"
    ask = "(url) => fetch(url, { headers: { Range: 'bytes=2-4' } }).then(async (got) => [got.status, await got.text()])"
    assert page.evaluate(ask, later) == [206, "234"]


def test_workers_run_with_no_network(project, host, page):
    project.game("één", {**WORKERS, "game.toml": "offline = true\ntitle = 'script'"}).succeed("build")
    install(page, host)
    host.lacking = ".*"
    visit(page, host)
    page.wait_for_function("() => globalThis.answers?.length === 2")


def test_a_new_release_arrives_whole_or_not_at_all(project, host, page):
    release(project, 1)
    install(page, host)
    release(project, 2)
    host.lacking = "later"
    assert visit(page, host) == "script 1, word 1"
    host.lacking = ".*"
    assert visit(page, host) == "script 1, word 1"
    host.lacking = None
    assert visit(page, host) == "script 2, word 2"
    until(page, f"async () => (await ({KEPT})()).filter((each) => each.url.includes('word')).length === 1")
    host.lacking = ".*"
    assert visit(page, host) == "script 2, word 2"


def test_an_open_game_keeps_its_files_when_another_tab_gets_the_new_release(project, host, page):
    release(project, 1)
    install(page, host)
    later = f"../static/{project.assets('één')['later.txt'].name}"
    release(project, 2)
    other = page.context.new_page()
    assert [visit(other, host), visit(other, host)] == ["script 2, word 2"] * 2
    assert page.evaluate("(url) => fetch(url).then((got) => got.text())", later) == "0123456789 1"


def test_turning_it_off_releases_the_player(project, host, page):
    release(project, 1)
    install(page, host)
    release(project, 2, "")
    assert visit(page, host) == "script 2, word 2"
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.evaluate("caches.keys()") == []


@pytest.mark.parametrize("icon", ["", 'icon = "icon.png"'])
def test_a_browser_finds_the_game_installable(project, host, page, icon):
    project.write({"games/één/icon.png": png((255, 0, 0))})
    release(project, 1, f"offline = true\ntitle = 'A \"</script>\" game'\n{icon}")
    install(page, host)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == f"{page.url}index.html"
    assert found["manifest"]["scope"] == page.url
    manifest = json.loads(found["data"])
    assert manifest["name"] == 'A "</script>" game'
    images = [(project.dist / "static" / each["src"]).read_bytes() for each in manifest["icons"]]
    assert [struct.unpack(">II", image[16:24]) for image in images] == [(192, 192), (512, 512)]


def test_an_icon_that_cannot_be_resized_gets_a_warning(project):
    files = {"game.toml": 'offline = true\nicon = "a.ico"', "a.ico": b"\0\0\1\0"}
    assert "game.toml:2:1: warning: this icon cannot be resized" in project.game("one", files).succeed("build")


@pytest.mark.parametrize("target", ["dev", "html"])
def test_the_dev_server_and_a_single_file_install_nothing(project, target):
    project.game("one", {"game.toml": "offline = true"})
    (built,) = build_site(load_project(project.root), target=target).games
    assert not [name for name in built.files if name.endswith(("sw.js", ".webmanifest"))]
    assert b"serviceWorker" not in built.files[built.page]
