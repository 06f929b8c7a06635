"""Decoders, physics and offline play, which lean on what browsers differ in: workers, WebAssembly and caches."""

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from gridbuild.server.static import StaticServer
from tests.assets.gallery import NAMES, make_gallery, wrongly_drawn
from tests.kit.recipes import RECIPES
from tests.support.serving import PATIENCE

PIXELS = """
const [screenshot, count, done] = arguments;
const bytes = Uint8Array.from(atob(screenshot), (letter) => letter.charCodeAt(0));
createImageBitmap(new Blob([bytes])).then((image) => {
  const { width, height } = image;
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  pen.drawImage(image, 0, 0);
  const at = (x, y) => [...pen.getImageData(((x + 0.5) / count) * width, y * height, 1, 1).data.slice(0, 3)];
  done(Array.from({ length: count }, (_, x) => [at(x, 0.35), at(x, 0.65)]));
});
"""


def until(browser, test):
    WebDriverWait(browser, PATIENCE, 0.2).until(lambda _: test())


def test_each_kind_of_file_is_drawn(browser, tmp_path):
    project = make_gallery(tmp_path)
    project.succeed("build")

    def faults():
        pixels = browser.execute_async_script(PIXELS, browser.get_screenshot_as_base64(), len(NAMES))
        return wrongly_drawn(lambda point: pixels[point[0]][point[1] < 0])

    with StaticServer(project.dist) as server:
        browser.get(f"{server.url}gallery/")
        try:
            until(browser, lambda: not faults())
        finally:
            assert faults() == {}


def test_a_game_with_physics_plays_offline(browser, project):
    project.game("one", RECIPES["crates"] | {"game.toml": "offline = true"}).succeed("build")
    with StaticServer(project.dist, base="/deep/") as server:
        browser.get(f"{server.url}one/")
        until(browser, lambda: browser.execute_script("return navigator.serviceWorker.controller !== null"))
    browser.get("about:blank")
    browser.get(f"{server.url}one/")
    until(browser, lambda: browser.find_elements(By.TAG_NAME, "canvas"))
    ActionChains(browser).send_keys(Keys.SPACE).perform()
    until(browser, lambda: "down" in browser.find_element(By.CSS_SELECTOR, "[data-hud=score]").text)
