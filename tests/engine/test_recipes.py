"""Builds each game in the manual's engine pages from the page's own text, and plays it in Chromium."""

import json
from pathlib import Path

import pytest

from gridbuild.project import load_project
from gridbuild.site.build import build_site
from tests.support import media
from tests.support.blind_play import play_blindly, whole_hud
from tests.support.canvas import color_at, set_hidden
from tests.support.manual import recipes_in
from tests.support.projects import Folder

SMALL = (480, 360)
GLTF, GLTF_BUFFER = media.walking_square("robot%20parts.bin", "../skins/green.png")
ASSETS = {
    "sound": {"music.wav": media.wav(0.5), "coin.wav": media.wav(0.25)},
    "levels_textures_fonts_and_images": {
        "brick.png": media.png((200, 60, 20)),
        "logo.png": media.png((0, 0, 255)),
        "pixel.ttf": media.font(),
    },
    "an_animated_model": {
        "robot/robot.gltf": GLTF,
        "robot/robot parts.bin": GLTF_BUFFER,
        "skins/green.png": media.png((0, 255, 0)),
    },
}
SPY_ON_SOUND = """
window.heard = [];
for (const kind of [AudioBufferSourceNode, OscillatorNode]) {
  const { start, stop } = kind.prototype;
  kind.prototype.start = function (...rest) { heard.push(this); start.apply(this, rest); };
  kind.prototype.stop = function (...rest) { this.stopped = true; stop.apply(this, rest); };
}
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (next) { this.next = next; return connect.call(this, next); };
window.loudness = (node) => (node.gain?.value ?? 1) * (node.next ? loudness(node.next) : 1);
"""


def read_recipes():
    return recipes_in("engine.md") | recipes_in("recipes.md")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("recipes")
    files = {}
    for name, texts in read_recipes().items():
        files |= {f"games/{name}/{path}": text.encode() for path, text in {"game.toml": "", **texts}.items()}
        files |= {f"games/{name}/assets/{path}": data for path, data in ASSETS.get(name, {}).items()}
    for path, data in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(data)
    Folder(root).succeed("add", "cannon-es@0.20.0")
    # One build of all the games is much quicker than one of each, and `open_game` finds them in its cache.
    build_site(load_project(root)).require()
    return root


@pytest.fixture
def recipe(request, open_game, project):
    """Opens the recipe that the test is named after: test_<its heading>, or test_<its heading>__<a case>."""
    name = request.node.originalname.removeprefix("test_").partition("__")[0]
    return lambda **options: open_game(name, project=project, size=SMALL, **options)


def test_every_recipe_has_a_test():
    assert [name for name in read_recipes() if f"test_{name}" not in globals()] == []


@pytest.mark.parametrize("name", read_recipes())
def test_a_recipe_shows_the_same_hud_in_both_runtimes(open_game, project, name, tmp_path):
    def opened(runtime, **options):
        return open_game(name, project=project, size=SMALL, runtime=runtime, **options)

    in_browser, under_cpython = opened("browser"), opened("cpython")
    assert play_blindly(under_cpython) == play_blindly(in_browser)
    in_browser.save_recording(tmp_path / "played")
    assert whole_hud(opened("cpython", recording=tmp_path / "played")) == whole_hud(in_browser)


def test_a_whole_game(recipe):
    game = recipe()
    game.hold("KeyD", 1.0)
    assert game.hud("place") == "3.0 m"
    game.press("Space")
    game.hold("KeyD", 1.0)
    assert (game.hud("place"), game.visible("paused")) == ("3.0 m", True)
    assert color_at(game, (3, 0, 0)) != color_at(game, (0, 0, 0))


def test_sound(recipe):
    game = recipe()
    page = game.page
    page.add_init_script(SPY_ON_SOUND)
    game.reload()
    heard = "heard.map((node) => [node.buffer?.duration ?? node.type, node.loop ?? false])"
    assert page.evaluate(heard) == []
    game.press("c")
    game.press("Space")
    assert page.evaluate(heard) == [[0.5, True], [0.25, False], ["square", False]]
    page.wait_for_function("() => heard[0].context.state === 'running'")
    assert page.evaluate("loudness(heard[0])") == 0.5
    game.press("m")
    assert page.evaluate("loudness(heard[0])") == 0
    set_hidden(game, True)
    page.wait_for_function("() => heard[0].context.state === 'suspended'")
    game.press("c")
    assert page.evaluate("heard.length") == 3
    set_hidden(game, False)
    page.wait_for_function("() => heard[0].context.state === 'running'")
    game.press("q")
    assert page.evaluate("heard[0].stopped")


def test_sound__that_fails_to_load_is_silent(recipe):
    game = recipe(block=["*.wav"])
    game.page.add_init_script(SPY_ON_SOUND)
    game.reload()
    game.press("c")
    game.press("Space")
    assert game.page.evaluate("heard.map((node) => node.type)") == ["square"]


SAVE_KEY = "gridbuild:saving-progress:save:progress"
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def test_saving_progress(recipe):
    game = recipe()
    game.press("Space")
    game.press("Space")
    game.reload()
    assert (game.hud("coins"), game.hud("warning")) == ("Ada has 2", "")
    stored = game.page.evaluate("({ ...localStorage })")
    assert list(stored) == [SAVE_KEY]
    assert json.loads(stored[SAVE_KEY]) == {"version": 1, "value": {"coins": 2, "name": "Ada"}}


def test_saving_progress__to_a_file_and_back(recipe):
    game = recipe()
    game.press("Space")
    with game.page.expect_download() as download:
        game.click("export")
    assert download.value.suggested_filename == "saving-progress-saves.json"
    exported = Path(download.value.path()).read_text(encoding="utf-8")
    game.press("Space")

    def bring(content):
        game.page.evaluate("document.querySelector('[data-hud=note]').textContent = ''")
        with game.page.expect_file_chooser() as chooser:
            game.click("import")
        chooser.value.set_files({"name": "saves.json", "mimeType": "application/json", "buffer": content})
        game.page.wait_for_function("() => document.querySelector('[data-hud=note]').textContent")
        game.advance(0)
        return game.hud("coins"), game.hud("note")

    too_much = json.loads(exported)
    too_much["saves"]["diary"] = json.dumps({"version": 1, "value": "x" * 6_000_000})
    assert bring(json.dumps(too_much).encode()) == ("Ada has 2", "The browser has no room for these saves.")
    assert bring(b"\x89PNG") == ("Ada has 2", "This is not a file of saves, or it is damaged.")
    assert bring(exported.replace("\n", "\r\n").encode("utf-8-sig")) == ("Ada has 1", "Imported")
    game.reload()
    assert game.hud("coins") == "Ada has 1"


def test_saving_progress__with_blocked_storage(recipe):
    game = recipe()
    game.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError'); } })"
    )
    game.reload()
    game.press("Space")
    assert (game.hud("coins"), game.hud("warning")) == ("Ada has 1", "Your save is blocked")


def test_saving_progress__with_damage_and_no_room_for_a_copy(recipe):
    game = recipe()
    damaged = "{" * 500
    game.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVE_KEY, damaged])
    game.page.evaluate(FILL_STORAGE)
    game.reload()
    assert game.hud("warning") == "Your save is unreadable"
    for _ in range(2):
        game.press("Space")
        assert game.hud("warning") == "Your save is full"
        assert game.page.evaluate("(key) => localStorage.getItem(key)", SAVE_KEY) == damaged


def test_a_gamepad(recipe):
    game = recipe()

    def steer(tilt, *down):
        pad = {"axes": [tilt, 0], "buttons": [{"value": int(index in down)} for index in range(16)]}
        game.page.evaluate("(pad) => { navigator.getGamepads = () => [null, pad]; }", pad)
        game.advance(0.1)
        return game.hud("steering")

    assert steer(0.1) == "+0.00 by None"
    assert steer(-0.6) == "-0.50 by gamepad"
    assert steer(0, 15) == "+1.00 by gamepad"
    assert steer(-1, 9) == "+1.00 by gamepad", "Start pauses"
    steer(-1)
    assert steer(-1, 9) == "-1.00 by gamepad", "and resumes"
    game.page.evaluate("() => { navigator.getGamepads = () => { throw new DOMException('no', 'SecurityError'); }; }")
    game.advance(0.1)
    assert game.hud("steering") == "+0.00 by gamepad"


# In one go, because locking the pointer can move it, at a moment of the browser's choosing.
LOOK_LEFT = """() => [0, -200].map((movementX) => {
  dispatchEvent(new PointerEvent("pointermove", { movementX }));
  __gridbuild__.game.advance(0);
  return document.querySelector("[data-hud=view]").textContent;
})"""


def test_looking_around_with_the_mouse(recipe):
    game = recipe()
    mouse = game.page.mouse
    mouse.move(300, 200)
    mouse.down()
    mouse.move(200, 200, steps=4)
    mouse.up()
    mouse.move(300, 200)
    game.page.evaluate("window.scrolled = new Promise((done) => addEventListener('wheel', () => done())); null")
    mouse.wheel(0, 200)
    game.page.evaluate("scrolled")
    game.advance(0)
    assert game.hud("view") == "heading 0.25, field 70"
    mouse.click(300, 200, button="right")
    game.page.wait_for_function("() => document.pointerLockElement")
    game.advance(0)
    assert not game.visible("hint")
    before, after = game.page.evaluate(LOOK_LEFT)
    assert after == f"heading {float(before.split()[1].rstrip(',')) + 0.5:.2f}, field 70"


def test_levels_textures_fonts_and_images(recipe):
    game = recipe()
    game.advance(0.1)
    game.advance(0.1)
    assert game.hud("title") == "The gate"
    assert color_at(game, (-1, 0, -5)) == pytest.approx((200, 60, 20), abs=2)
    assert color_at(game, (0, 0, -5)) == (0, 0, 0)
    assert game.page.evaluate("document.querySelector('#hud img').naturalWidth") == 4
    assert game.page.evaluate("document.fonts.load('16px Pixel', 'A').then(([font]) => font.status)") == "loaded"


def test_an_animated_model(recipe):
    game = recipe()
    red, green, _ = color_at(game, (0, 0, -4))
    assert green > 200 > 60 > red
    game.advance(1.5)
    assert color_at(game, (0, 0, -4)) == (0, 0, 0)
    assert color_at(game, (1.5, 0, -4))[1] > 200


@pytest.mark.parametrize(("blocked", "reason"), [("*.gltf", "Failed to fetch"), ("*.bin", "robot parts.bin")])
def test_an_animated_model__that_fails_says_why(recipe, blocked, reason):
    note = recipe(block=[blocked]).hud("note")
    assert note.startswith("could not load robot/robot.gltf: ")
    assert reason in note


def test_waves_and_cut_scenes(recipe):
    game = recipe()
    banners = [game.hud("banner")]
    for seconds, fire in [(1, False), (5, False), (0.1, True), (3, False), (0.1, True), (0.1, True)]:
        if fire:
            game.press("Space")
        game.advance(seconds)
        banners.append(game.hud("banner"))
    assert banners == ["3", "2", "Wave 1: 1 left", "3", "Wave 2: 2 left", "Wave 2: 1 left", "Victory"]


def test_an_inventory(recipe):
    game = recipe()
    rows = game.page.locator("#hud li")
    assert rows.all_inner_texts() == ["2 Potion Use", "1 Key Use", "3 Fish & <chips> Use"]
    for _ in range(2):
        rows.nth(1).locator("button").click()
        game.advance(0)
    assert rows.all_inner_texts() == ["2 Potion Use", "2 Fish & <chips> Use"]
    game.click("Use")
    assert game.rows("bag") == [{"count": "1", "item": "Potion"}, {"count": "2", "item": "Fish & <chips>"}]


def test_orbit_controls_bloom_and_a_rounded_box(recipe):
    game = recipe()
    assert color_at(game, (0, 0.5, 0))[2] > 40, "the glow reaches past the box"
    assert game.stats()["draw_calls"] > 5
    project_corner = "__gridbuild__.game.project(1, 0, 0).x"
    before = game.page.evaluate(project_corner)
    game.page.mouse.move(200, 180)
    game.page.mouse.down()
    game.page.mouse.move(290, 180, steps=3)
    game.advance(0)
    assert before > 290
    assert game.page.evaluate(project_corner) == pytest.approx(240, abs=2)


def test_calling_javascript(recipe):
    assert recipe().hud("offer") == "4 words for €1,234.50"


def test_a_library_from_npm(recipe):
    game = recipe()
    game.advance(1)
    assert game.hud("height") == "15 m"
