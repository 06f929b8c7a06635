"""What a player meets: real frames and no driver, and a message when the game cannot go on."""

import re

import pytest

from gridbuild.project import load_project
from gridbuild.server.static import StaticServer
from gridbuild.site.build import build_site
from gridbuild.testing.browser import launch_options
from tests.support.serving import PATIENCE

FAILURES = {"in a handler": "1", "in a step": "2", "after loading": "3", "in a promise": "6"}
THREE_FRAMES = "async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame); }"


@pytest.fixture(scope="module")
def files(fixture_games):
    project = load_project(fixture_games)
    site = build_site(project, project.select(["probe", "broken_start"]))
    site.require()
    return site.files


@pytest.fixture
def server(files):
    with StaticServer(dict(files), base="/arcade/") as server:
        yield server


@pytest.fixture
def site_url(server):
    return server.url


@pytest.fixture
def page(gridbuild_browser):
    with gridbuild_browser.new_context(viewport={"width": 400, "height": 300}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        yield context.new_page()


def wait_until_running(page):
    page.wait_for_function("() => /[1-9]/.test(document.querySelector('[data-hud=text]').textContent)")


@pytest.mark.parametrize("when", FAILURES)
def test_an_error_stops_the_game_and_offers_a_reload(page, site_url, when):
    page.goto(site_url + "probe/")
    wait_until_running(page)
    assert page.evaluate("'__gridbuild__' in window") is False
    page.keyboard.press(FAILURES[when])
    assert "Something went wrong" in page.get_by_role("alert").inner_text()
    stopped_at = page.locator("[data-hud=text]").first.inner_text()
    page.evaluate(THREE_FRAMES)
    assert page.locator("[data-hud=text]").first.inner_text() == stopped_at
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    wait_until_running(page)
    assert page.get_by_role("alert").count() == 0


def test_quit_ends_the_game_quietly(page, site_url):
    errors = []
    page.on("pageerror", errors.append)
    page.goto(site_url + "probe/")
    wait_until_running(page)
    page.keyboard.press("9")
    page.evaluate(THREE_FRAMES)
    stopped_at = page.locator("[data-hud=text]").first.inner_text()
    page.evaluate(THREE_FRAMES)
    assert page.locator("[data-hud=text]").first.inner_text() == stopped_at
    assert (page.get_by_role("alert").count(), errors) == (0, [])


def test_an_error_in_the_first_lines_shows_the_message_too(page, site_url):
    page.goto(site_url + "broken-start/")
    assert "Something went wrong" in page.get_by_role("alert").inner_text()


@pytest.mark.parametrize("when", FAILURES)
def test_a_driver_is_told_once_and_the_player_is_not(page, site_url, when):
    page.add_init_script("window.told = []; window.__gridbuild__ = { onError: (error) => told.push(String(error)) }")
    page.goto(site_url + "probe/")
    page.keyboard.press(FAILURES[when])
    page.wait_for_function("() => told.length > 0")
    page.keyboard.press("1")
    page.evaluate(THREE_FRAMES)
    assert page.evaluate("told") == ["ValueError: on request"]
    assert page.get_by_role("alert").count() == 0


def test_without_webgl_the_player_is_told_what_to_try(gridbuild_browser, site_url):
    with gridbuild_browser.browser_type.launch(**launch_options(["--disable-3d-apis"])) as browser:
        page = browser.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(site_url + "probe/")
        assert "This game needs WebGL" in page.get_by_role("alert").inner_text()


OTHERS_FAULTS = """async () => {
  const ours = document.querySelector("script[src]").src;
  for (const stack of ["run@webkit-masked-url://hidden/:1:2", `at chrome-extension://a/b.js:1:2\\nat ${ours}:1:2`]) {
    const error = Object.assign(new Error("not the game's"), { stack });
    dispatchEvent(new ErrorEvent("error", { error }));
    Promise.reject(error);
  }
  Promise.reject("no error at all");
  setTimeout(() => { throw new TypeError("another script's"); });
  await new Promise((resolve) => setTimeout(resolve, 50));
}"""


def is_running(page):
    before = page.locator("[data-hud=text]").first.inner_text()
    page.evaluate(THREE_FRAMES)
    return page.locator("[data-hud=text]").first.inner_text() != before and page.get_by_role("alert").count() == 0


def embedded(page, server, attributes):
    """The game's frame, in a page of another origin."""
    server.site["outer.html"] = f'<iframe src="{server.url}probe/" {attributes}></iframe>'.encode()
    page.goto(server.url.replace("127.0.0.1", "localhost") + "outer.html")
    return page.frames[1]


def publish_again(server, pattern):
    """As a new release does: the probe's file of that name gets another hash, and the old one is gone."""
    page = server.site["probe/index.html"].decode()
    old = re.search(rf"static/{pattern}", page)[0]
    new = re.sub(r"-\w{10}\.", "-0123456789.", old)
    server.site[new] = server.site.pop(old)
    server.site["probe/index.html"] = page.replace(old, new).encode()


def reload(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()


def test_the_faults_of_extensions_and_other_scripts_stop_nothing(page, site_url):
    page.goto(site_url + "probe/")
    page.evaluate(OTHERS_FAULTS)
    assert is_running(page)


def test_refused_requests_stop_nothing(page, server):
    warnings = []
    page.on("console", lambda message: "refused a request" in message.text and warnings.append(message.text))
    frame = embedded(page, server, 'sandbox="allow-scripts allow-same-origin"')
    wait_until_running(frame)
    with page.expect_console_message(lambda message: len(warnings) == 3):
        frame.press("body", "7")
    assert is_running(frame)


@pytest.mark.parametrize(
    ("suffix", "content", "words"),
    [(".js", None, "could not be loaded"), (".css", None, "could not be loaded"), (".js", b"class {", "newer browser")],
)
def test_a_script_or_stylesheet_that_fails_gets_a_message(page, server, files, suffix, content, words):
    (name,) = [name for name in files if name.startswith("static/probe-") and name.endswith(suffix)]
    server.site[name] = content
    page.goto(server.url + "probe/")
    assert words in page.get_by_role("alert").inner_text()
    server.site[name] = files[name]
    reload(page)
    wait_until_running(page)
    assert is_running(page)


def test_a_sandbox_that_keeps_the_script_out_gets_a_message(page, server):
    frame = embedded(page, server, 'sandbox="allow-scripts"')
    assert "could not be loaded" in frame.get_by_role("alert").inner_text()
    with frame.expect_navigation():
        frame.get_by_role("button", name="Reload").click()


def test_a_cached_page_whose_script_is_gone_offers_the_new_version(page, server, files):
    publish_again(server, r"probe-\w+\.js")
    stale = files["probe/index.html"]
    page.route("**/probe/", lambda route: route.fulfill(body=stale, content_type="text/html"), times=1)
    page.goto(server.url + "probe/")
    assert "new version" in page.get_by_role("alert").inner_text()
    reload(page)
    wait_until_running(page)


def test_an_asset_that_a_new_release_has_taken_offers_it_unless_the_game_copes(page, server):
    page.goto(server.url + "probe/")
    publish_again(server, r"broken-\w+\.json")
    with page.expect_console_message(lambda message: "broken.json" in message.text and "new version" in message.text):
        page.keyboard.press("4")
    assert is_running(page)
    publish_again(server, r"note-\w+\.txt")
    page.keyboard.press("8")
    assert "new version" in page.get_by_role("alert").inner_text()


def test_an_asset_that_is_missing_from_an_unchanged_site_is_no_new_version(page, server, files):
    page.goto(server.url + "probe/")
    del server.site[next(name for name in files if name.startswith("static/note-"))]
    page.keyboard.press("8")
    assert "Something went wrong" in page.get_by_role("alert").inner_text()


def test_a_cached_404_is_asked_for_again(page, server, monkeypatch):
    def answer(request, name, usual=server.answer):
        if "note-" not in name or gone:
            return usual(request, name)
        gone.append(name)
        request.send_response(404)
        request.send_header("Cache-Control", "public, max-age=31536000, immutable")
        request.send_header("Content-Length", "0")
        request.end_headers()

    gone = []
    monkeypatch.setattr(server, "answer", answer)
    page.goto(server.url + "probe/")
    page.keyboard.press("8")
    page.get_by_text("hello").wait_for()
    assert gone
