"""Edits to a game that is being played under `serve --watch`. Each test adds a game of its own to one server."""

import pytest

from tests.support.dev_games import add_game, write
from tests.support.serving import Served

NOTICE, OVERLAY = "#gridbuild-notice", "#gridbuild-overlay"
MAIN = """\
from dataclasses import dataclass

from gridbuild.engine import Actions, Hud, Loop, Mixer, Save, Stage, expose, load_text, start_sequence
from gridbuild.three import BoxGeometry, Mesh, MeshBasicMaterial, PerspectiveCamera, Scene

from . import rules


@dataclass
class Purse:
    coins: int = 0


scene, camera, box = Scene(), PerspectiveCamera(60), Mesh(BoxGeometry(), MeshBasicMaterial())
scene.add(box)
actions, hud, hero, mixer = Actions({"jump": ["KeyJ"], "pay": ["KeyP"], "wave": ["KeyW"]}), Hud(), rules.Hero(), Mixer()
save = Save("purse", Purse())
loop = Loop(actions)


def pay() -> None:
    purse = save.load()
    purse.coins += 1
    save.store(purse)
    mixer.tone(440, 5)


def update(dt: float) -> None:
    box.position.x = hero.x
    hud.set_text("word", hero.word())


actions.on_press("jump", hero.jump)
actions.on_press("pay", pay)
actions.on_press("wave", lambda: start_sequence(loop, hero.wave()))
load_text("name.txt").then(hero.rename)
loop.on_step(update)
expose("x", lambda: hero.x)
expose("name", lambda: hero.name)
expose("coins", lambda: save.load().coins)
Stage(scene, camera).run(loop)
"""
RULES = """\
from collections.abc import Iterator

JUMP = 1
START = 0


class Hero:
    def __init__(self) -> None:
        self.x = START
        self.name = ""

    def rename(self, name: str) -> None:
        self.name = name

    def jump(self) -> None:
        self.x += JUMP

    def word(self) -> str:
        return "one"

    def wave(self) -> Iterator[float]:
        self.name = "waving"
        yield 1000.0

    def share(self, among: int) -> int:
        return self.x // among
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("live")
    add_game(root, "steady")
    return root


@pytest.fixture(scope="module")
def server(root):
    with Served(root, "--watch") as server:
        yield server


class Played:
    def __init__(self, folder, page):
        self.folder, self.page = folder, page

    def edit(self, old, new, name="rules.py"):
        text = (self.folder / name).read_text()
        assert text.count(old) == 1
        self.page.evaluate("globalThis.isOld = true; document.getElementById('gridbuild-notice')?.remove()")
        write(self.folder, {name: text.replace(old, new)})

    def notice(self, words):
        return self.page.locator(NOTICE, has_text=words).inner_text()

    def read(self, name):
        return self.page.evaluate("name => __gridbuild__.game.read(name)", name)

    def press(self, keys):
        for key in keys:
            self.page.keyboard.press(key)

    def until(self, seconds):
        self.page.wait_for_function("seconds => __gridbuild__.game?.stats().time > seconds", arg=seconds, polling=50)

    @property
    def time(self):
        return self.page.evaluate("__gridbuild__.game.stats().time")

    @property
    def has_reloaded(self):
        return not self.page.evaluate("globalThis.isOld")


@pytest.fixture
def play(root, server, open_page):
    def play(query=""):
        name = f"game{len(list((root / 'games').iterdir()))}"
        folder = add_game(root, name, {"main.py": MAIN, "rules.py": RULES, "assets/name.txt": "Ann"})
        server.expect(f"Rebuilt .*{name}")
        game = Played(folder, page := open_page(f"{server.url}{name}/{query}"))
        page.set_viewport_size({"width": 200, "height": 150})
        page.wait_for_function("__gridbuild__.game?.read('name')")
        game.until(game.time + 0.3)
        return game

    return play


def test_constants_and_bodies_are_patched_and_tracebacks_follow(play, server):
    game = play()
    game.press("jj")
    requests = []
    game.page.on("request", requests.append)
    game.edit("JUMP = 1", "JUMP = 10")
    assert "Patched JUMP." in game.notice("Not run since: Hero.jump")
    game.press("j")
    assert (game.read("x"), game.has_reloaded) == (12, False)

    game.edit('return "one"', '# Longer.\n\n        return "two"')
    game.notice("Patched Hero.word.")
    game.page.locator("[data-hud=word]:text-is('two')").wait_for()
    assert (game.read("x"), game.has_reloaded) == (12, False)

    assert [each.url for each in requests if "patch-" in each.url] == []

    game.edit("self.x += JUMP", "self.x += self.share(0)")
    game.notice("Patched Hero.jump.")
    game.press("j")
    lines = game.page.locator(f"{OVERLAY} pre").text_content().splitlines()
    assert [line.partition("rules.py")[2] or line for line in lines[1:-1]] == [
        *('", line 16, in jump', "    self.x += self.share(0)"),
        *('", line 28, in share', "    return self.x // among"),
    ]

    crashed_at = game.time
    game.edit("share(0)", "share(1) + 1")
    game.notice("replayed")
    assert game.read("x") == 15 and game.time >= crashed_at


def test_work_done_at_start_up_is_replayed_to_the_same_moment_in_silence(play):
    game = play()
    game.press("jpjp")
    game.until(game.time + 0.2)
    before = game.time
    game.page.add_init_script("""
        globalThis.heard = globalThis.drawn = 0;
        const { connect } = AudioNode.prototype, { drawElements } = WebGL2RenderingContext.prototype;
        const isReplaying = () => __gridbuild__.recorder.replay;
        AudioNode.prototype.connect = function (to) {
          if (to instanceof AudioDestinationNode && isReplaying()) heard++;
          return connect.call(this, to);
        };
        WebGL2RenderingContext.prototype.drawElements = function (...given) {
          if (isReplaying()) drawn++;
          drawElements.apply(this, given);
        };
    """)
    game.edit("self.name = name", "self.name = name.upper()")
    assert "came out the same.\nHero.rename ran at start-up." in game.notice("replayed")
    assert game.has_reloaded and game.time >= before
    assert [game.read(name) for name in ("x", "coins", "name")] == [2, 2, "ANN"]
    assert game.page.evaluate("[heard, drawn]") == [0, 0]

    game.press("jp")
    game.edit("START = 0", "START = 50")
    assert "came out differently" in game.notice("Hero.__init__ ran at start-up")
    assert [game.read("x"), game.read("coins")] == [53, 3]

    game.edit("Ann", "Bo", "assets/name.txt")
    game.notice("came out the same")
    game.edit("<p", "<b>new</b><p", "hud.html")
    game.notice("replayed")
    assert [game.read("x"), game.read("name"), game.page.inner_text("#hud b")] == [53, "BO", "new"]

    with game.page.expect_event("load"):
        game.press(["F4"])
    assert [game.read("x"), game.read("coins")] == [50, 3]


def test_a_generator_is_patched_unless_it_is_suspended(play):
    game = play()
    game.edit('"waving"', '"bowing"')
    game.notice("Patched Hero.wave.")
    game.press("w")
    game.page.wait_for_function("__gridbuild__.game.read('name') == 'bowing'")
    game.edit('"bowing"', '"nodding"')
    game.notice("Hero.wave was suspended")
    assert game.read("name") == "nodding"


def test_a_closure_that_has_lost_its_code_sets_off_a_replay_if_it_still_runs(play):
    game = play()
    game.edit("    mixer.tone(440, 5)", '    actions.on_press("wave", lambda: hero.jump())', "main.py")
    game.notice("Patched pay.")
    game.press("p")
    game.edit('actions.on_press("wave", lambda: hero.jump())', "hero.word()", "main.py")
    game.notice("Patched pay.")
    game.press("w")
    game.notice("still in use")
    assert game.read("x") == 0


def test_an_error_leaves_the_game_waiting_and_a_crash_in_a_replay_loses_nothing(play):
    game = play()
    game.press("jp")
    game.edit('"one"', "1")
    game.page.locator(OVERLAY).wait_for()
    waiting_at = game.time
    game.page.wait_for_timeout(300)
    assert game.time == waiting_at
    game.edit("return 1", 'return "two"')
    game.until(waiting_at)
    assert not game.has_reloaded

    game.edit("self.name = name", "self.share(0)")
    assert "ZeroDivisionError" in game.page.locator(f"{OVERLAY} pre").text_content()
    game.edit("self.share(0)", "self.name = name")
    game.notice("replayed")
    assert [game.read("x"), game.read("coins")] == [1, 1] and game.time > waiting_at


def test_a_long_replay_shows_its_progress_and_can_be_skipped(play):
    game = play()
    game.press("jp")
    game.until(game.time + 0.5)
    slow = "def stall(dt: float) -> None:\n    hero.name = max(str(each) for each in range(3_000_000))\n"
    game.edit("loop.on_step(update)", f"{slow}\nloop.on_step(stall)", "main.py")
    game.page.locator(f"{NOTICE} progress").wait_for()
    with game.page.expect_event("load"):
        game.page.get_by_text("Skip").dispatch_event("click")
    assert [game.read("x"), game.read("coins")] == [0, 1]


def test_the_setting_starts_afresh(play):
    game = play("?fresh")
    game.press("j")
    with game.page.expect_event("load"):
        game.edit("START = 0", "START = 50")
    assert game.read("x") == 50
