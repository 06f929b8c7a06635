"""A real `gridbuild serve --watch` and real pages. Each test adds a game of its own to one running server."""

import json
import shutil

import pytest

from gridbuild.support.sourcemaps import SourceMap
from tests.support.dev_games import BAG, STAGED_MAIN, add_game, rules, write
from tests.support.serving import Served

OVERLAY = "#gridbuild-overlay"
TRACEBACK = """\
Traceback (most recent call last):
  File "games/thrown/main.py", line 18, in update
    bag.take(["<b>gem</b>"])
  File "games/thrown/rules.py", line 7, in take
    return [self.count(name) for name in names]
  File "games/thrown/rules.py", line 10, in count
    return self.counts[name]
KeyError: '<b>gem</b>'
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("my projéct")
    add_game(root, "steady")
    add_game(root, "unfinished", {"rules.py": "def word(:\n"})
    return root


@pytest.fixture(scope="module")
def server(root):
    with Served(root, "--watch") as server:
        yield server
    assert not (root / "dist").exists()


@pytest.fixture
def play(root, server, open_page):
    def play(name, files=None, query=""):
        folder = add_game(root, name, files)
        server.expect(f"Rebuilt .*{name}")
        return folder, open_page(f"{server.url}{name}/{query}")

    return play


def shows(page, word):
    page.locator(f"[data-hud=word]:text-is({json.dumps(word)})").wait_for()


def mark(page):
    """Leave something in the page that a reload would remove."""
    page.evaluate("globalThis.marked = true")


def is_marked(page):
    return page.evaluate("globalThis.marked === true")


def test_an_edit_reloads_every_page_of_that_game_and_no_other(play, server, open_page):
    folder, first = play("edited")
    # More than the connections that a browser keeps to one host.
    pages = [first, *(open_page(first.url) for _ in range(6))]
    other = open_page(f"{server.url}steady/")
    mark(other)
    write(folder, {"rules.py.new": rules("two")})
    (folder / "rules.py.new").replace(folder / "rules.py")
    for page in pages:
        shows(page, "two")
    assert is_marked(other)


def test_a_css_edit_applies_without_a_reload(play):
    folder, page = play("styled")
    shows(page, "one")
    mark(page)
    for size in ("41px", "42px"):
        write(folder, {"hud.css": f"p {{ font-size: {size} }}"})
        page.wait_for_function("size => getComputedStyle(document.querySelector('p')).fontSize === size", arg=size)
    assert is_marked(page)


def test_a_build_error_shows_as_text_until_it_is_fixed(play, server, open_page):
    folder, page = play("broken")
    shows(page, "one")
    write(folder, {"rules.py": rules(["<img src=x>"])})
    printed = server.expect(r"games/broken/rules.py:2:12: error: .*\n    return \['<img src=x>'\]\n +\^+\nhint: .*\n")[
        0
    ]
    assert page.locator(f"{OVERLAY} pre").text_content() == printed
    assert page.locator("img").count() == 0
    late = open_page(page.url)
    assert late.locator(f"{OVERLAY} pre").text_content() == printed
    shows(open_page(f"{server.url}steady/"), "one")

    write(folder, {"rules.py": rules("one")})
    for fixed in (page, late):
        shows(fixed, "one")
        fixed.locator(OVERLAY).wait_for(state="detached")


def test_a_game_plays_on_once_a_build_error_is_closed(play):
    folder, page = play("resumed", {"main.py": STAGED_MAIN, "rules.py": BAG})
    shows(page, "running")
    write(folder, {"rules.py": "class Bag(:"})
    page.locator(OVERLAY).wait_for()
    frames = page.evaluate("__gridbuild__.game.stats().frames")
    page.keyboard.press("Escape")
    page.wait_for_function("frames => __gridbuild__.game.stats().frames > frames + 2", arg=frames)


def test_the_server_starts_with_a_broken_game(root, server, open_page):
    assert "games/unfinished/rules.py:1:" in server.text
    page = open_page(f"{server.url}unfinished/")
    assert "def word(:" in page.locator(OVERLAY).inner_text()
    page.keyboard.press("Escape")
    page.locator(OVERLAY).wait_for(state="hidden")
    write(root, {"games/unfinished/rules.py": rules("finished")})
    shows(page, "finished")


def test_an_exception_shows_once_as_a_python_traceback_and_stops_the_loop(play, server, open_page):
    folder, first = play("thrown", {"main.py": STAGED_MAIN, "rules.py": BAG})
    for page in (first, open_page(first.url)):
        shows(page, "running")
        page.keyboard.press("t")
        assert page.locator(f"{OVERLAY} pre").text_content() == TRACEBACK
        assert page.locator("#gridbuild-message").count() == 0
        page.evaluate("async () => { for (let n = 0; n < 5; n++) await new Promise(requestAnimationFrame) }")
        page.evaluate("console.log('looked')")
        server.expect("looked\n")
    assert server.text.count(TRACEBACK) == 1
    assert server.text.count("taking\n") == 2
    assert "console error" not in server.text

    write(folder, {"rules.py": BAG.replace("self.counts[name]", "self.counts.get(name, 0)")})
    first.locator(OVERLAY).wait_for(state="detached")
    shows(first, "running")


def test_print_and_an_exception_at_start_reach_the_terminal(play, server):
    text = 'print("héllo", 1.0, "\\x1b[2J")\n' + rules("one") + 'raise ValueError("early") from KeyError(7)\n'
    _, page = play("early", {"rules.py": text})
    server.expect(r"héllo 1\.0 \\x1b\[2J\n")
    server.expect("KeyError: 7\n\nThe above exception was the direct cause of the following exception:\n\n")
    server.expect(
        r'"games/early/rules.py", line 4, in <module>\n    raise ValueError\("early"\).*\nValueError: early\n'
    )
    assert "ValueError: early" in page.locator(OVERLAY).inner_text()


def test_games_come_and_go(root, server, open_page):
    index = open_page(server.url)
    page = open_page(f"{server.url}added/")
    assert "no game at this address" in page.locator(OVERLAY).inner_text()
    folder = add_game(root, "added")
    shows(page, "one")
    link = index.locator("a[href^='added/']").first
    link.wait_for()

    shutil.rmtree(folder)
    server.expect("Removed added")
    link.wait_for(state="detached")
    page.locator(OVERLAY).get_by_text("no game at this address").wait_for()
    assert index.request.get(page.url).status == 404


def test_a_module_outside_games_is_followed(root, play):
    write(root, {"library/words.py": rules("far")})
    _, page = play("borrower", {"rules.py": "from library.words import word as word\n"})
    shows(page, "far")
    write(root, {"library/words.py": rules("farther")})
    shows(page, "farther")


def test_stats_show_by_flag_or_key(play):
    _, page = play("measured", {"main.py": STAGED_MAIN, "rules.py": BAG}, "?stats")
    panel = page.locator("#gridbuild-stats")
    panel.get_by_text("draw calls").wait_for()
    rows = dict(row.split("  ", 1) for row in panel.inner_text().split("\n"))
    assert int(rows["draw calls"]) == 1
    assert rows["frame"].endswith(" ms") and rows["step"].endswith(" ms")
    page.keyboard.press("F2")
    panel.wait_for(state="detached")
    assert "stats" not in page.evaluate("location.search")
    page.keyboard.press("F2")
    panel.wait_for()
    mark(page)
    # The page reloads itself, as after a save. The browser learns of a changed address only a little later.
    with page.expect_event("load"):
        page.evaluate("setTimeout(() => location.reload())")
    assert not is_marked(page)
    assert panel.count() == 1


def test_a_debugger_can_break_on_a_python_line(play):
    _, page = play("debugged", {"main.py": STAGED_MAIN, "rules.py": BAG})
    shows(page, "running")
    scripts, pauses = [], []
    devtools = page.context.new_cdp_session(page)
    devtools.on("Debugger.scriptParsed", lambda script: scripts.append(script))
    devtools.on("Debugger.paused", lambda pause: (pauses.append(pause), devtools.send("Debugger.resume")))
    devtools.send("Debugger.enable")
    (script,) = [script for script in scripts if "/debugged-" in script["url"]]
    mapping = SourceMap(page.request.get(f"{script['url'].rpartition('/')[0]}/{script['sourceMapURL']}").text())
    line = next(
        number
        for number in range(script["endLine"])
        if (origin := mapping.find(number + 1, 1)) and (origin.text, origin.line) == (BAG, 10)
    )
    devtools.send("Debugger.setBreakpoint", {"location": {"scriptId": script["scriptId"], "lineNumber": line}})
    page.keyboard.press("t")
    page.locator(OVERLAY).wait_for()
    assert [pause["callFrames"][0]["functionName"] for pause in pauses] == ["count"]


def test_reports_are_taken_only_from_the_servers_own_pages(server, open_page):
    page = open_page(f"{server.url}steady/")
    url = f"{server.url}@gridbuild/socket/steady/index.html"
    upgrade = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "a2V5",
    }
    assert page.request.get(url, headers={**upgrade, "Origin": "http://other.invalid"}).status == 403
    assert page.request.get(url, headers=upgrade).status == 403
    assert page.request.get(url, headers={"Origin": server.url.rstrip("/")}).status == 400
    for private in ("games/steady/rules.py", "steady/rules.py", ".gridbuild/x"):
        assert page.request.get(server.url + private).status == 404


def test_a_page_reconnects_after_a_restart(tmp_path, open_page):
    folder = add_game(tmp_path, "game")
    with Served(tmp_path, "--watch") as first:
        page = open_page(f"{first.url}game/")
        shows(page, "one")
    write(folder, {"rules.py": rules("two")})
    with Served(tmp_path, "--watch", port=first.port):
        shows(page, "two")
        write(folder, {"rules.py": rules("three")})
        shows(page, "three")
