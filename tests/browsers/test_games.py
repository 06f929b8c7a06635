"""Each published game is played in real time, by real keys and clicks, with no driver in the page."""

from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from gridbuild.project import load_project
from gridbuild.server.static import StaticServer
from gridbuild.site.build import build_site
from tests.support.serving import PATIENCE

COLOURS = """
const [screenshot, done] = arguments;
const bytes = Uint8Array.from(atob(screenshot), (letter) => letter.charCodeAt(0));
createImageBitmap(new Blob([bytes])).then((image) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  const context = canvas.getContext("2d");
  context.drawImage(image, 0, 0);
  const middle = context.getImageData(image.width / 4, image.height * 0.4, image.width / 2, image.height / 4);
  done(new Set(new Uint32Array(middle.data.buffer)).size);
});
"""


@pytest.fixture(scope="module")
def site():
    with StaticServer(build_site(load_project(Path(__file__).parents[2])).files) as server:
        yield server.url


def element(browser, name):
    return browser.find_element(By.CSS_SELECTOR, f"[data-hud={name}]")


def wait_for(browser, name, test):
    WebDriverWait(browser, PATIENCE, 0.05).until(lambda _: test(element(browser, name).text), f"waiting for {name}")


def wait_for_focus(browser, name):
    WebDriverWait(browser, PATIENCE, 0.05).until(lambda _: browser.switch_to.active_element == element(browser, name))


def open_game(browser, url):
    browser.get(url)
    WebDriverWait(browser, PATIENCE, 0.05).until(lambda _: browser.find_elements(By.TAG_NAME, "canvas"))


def assert_drawn(browser):
    """The middle of the window, where no HUD is, shows a lit scene."""
    assert browser.execute_async_script(COLOURS, browser.get_screenshot_as_base64()) > 100


def test_grid_clash(browser, site):
    open_game(browser, f"{site}grid-clash/")
    # Well inside the middle tile: the board floats, and the middle of the window is at times between two tiles.
    canvas = browser.find_element(By.TAG_NAME, "canvas")
    ActionChains(browser).move_to_element_with_offset(canvas, 0, 40).click().perform()
    # It is for screen readers, and WebDriver's `text` has only what can be seen.
    WebDriverWait(browser, PATIENCE, 0.05).until(lambda _: element(browser, "reply").get_property("textContent"))
    assert_drawn(browser)
    for cell in range(9):
        wait_for(browser, "status", lambda text: "thinking" not in text)
        ActionChains(browser).send_keys(str(cell + 1)).perform()
        # Until the game has taken the key, the status is that of the turn before.
        wait_for_focus(browser, f"cell-{cell}")
    wait_for(browser, "status", lambda text: "win" in text or "Draw" in text)
    element(browser, "restart").click()
    wait_for(browser, "status", lambda text: text.startswith("Your turn"))


def test_snake(browser, site):
    open_game(browser, f"{site}3d-snake/")
    element(browser, "pause").click()
    wait_for(browser, "notice", lambda text: text == "Paused")
    assert_drawn(browser)
    element(browser, "pause").click()
    ActionChains(browser).send_keys("a").perform()
    wait_for(browser, "final-score", bool)
    ActionChains(browser).send_keys(Keys.ENTER).perform()
    wait_for(browser, "final-score", lambda text: not text)


def test_grid_thirty(browser, site):
    open_game(browser, f"{site}grid-thirty/")
    ActionChains(browser).key_down("w").perform()
    wait_for(browser, "speed", lambda text: int(text or 0) > 40)
    ActionChains(browser).key_up("w").perform()
    assert_drawn(browser)


def test_cloud_hopper(browser, site):
    open_game(browser, f"{site}cloud-hopper/")
    wait_for(browser, "name-0", bool)
    ActionChains(browser).send_keys(Keys.ENTER).key_down("w").perform()
    wait_for(browser, "coins", lambda text: text[:1] not in ("", "0"))
    ActionChains(browser).key_up("w").perform()
    assert_drawn(browser)
