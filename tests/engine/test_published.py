"""What a player meets: real frames and no driver, and a message when the game cannot go on."""

import pytest

from gridbuild.project import load_project
from gridbuild.server.static import StaticServer
from gridbuild.site.build import build_site
from gridbuild.testing.browser import launch_options
from tests.support.serving import PATIENCE

FAILURES = {"in a handler": "1", "in a step": "2", "after loading": "3"}
THREE_FRAMES = "async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame); }"


@pytest.fixture(scope="module")
def site_url(fixture_games):
    project = load_project(fixture_games)
    site = build_site(project, project.select(["probe", "broken_start"]))
    site.require()
    with StaticServer(site.files, base="/arcade/") as server:
        yield server.url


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
