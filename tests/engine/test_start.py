"""The WebGL context that a page makes while its script downloads, and the frames and texts that spare garbage."""

import pytest

from gridbuild.project import load_project
from gridbuild.server.static import StaticServer
from gridbuild.site.build import build_site
from tests.support.projects import Folder
from tests.support.serving import PATIENCE

GAME = """\
from gridbuild.engine import Frame, Hud, Loop, Stage, expose
from gridbuild.three import PerspectiveCamera, Scene

loop, hud = Loop(), Hud()
kept: list[Frame] = []
later: list[Frame] = []

def draw(frame: Frame) -> None:
    kept.append(frame)
    hud.set_text("note", "same")
    if 0.25 < frame.time < 0.4:
        hud.element("note").append("!")

loop.after(0.25, lambda: loop.on_draw(later.append))
expose("times", lambda: [[round(frame.time, 2) for frame in frames if frame.dt > 0.01] for frames in (kept, later)])
Stage(Scene(), PerspectiveCamera(), {options}).run(loop, draw)
"""
# Printing a value of any type makes it box each whole float in a list, the engine's lists too.
BOXING = """\
from typing import TypeVar
from gridbuild.engine import Loop, Stage
from gridbuild.three import PerspectiveCamera, Scene

T = TypeVar("T")

def shown(items: list[T]) -> str:
    return str(items)

print(shown([1.0]), shown(["a"]))
loop = Loop()
loop.paused = True
Stage(Scene(), PerspectiveCamera()).run(loop)
"""
OPTIONS = {"usual": "", "coarse": "max_pixel_ratio=1", "jagged": "antialias=False"}
CANVAS = """() => {
  const canvas = document.querySelector("#stage canvas"), gl = canvas.getContext("webgl2");
  return { isEarly: gl === early, ...gl.getContextAttributes(), size: [gl.drawingBufferWidth, gl.drawingBufferHeight] };
}"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("start")
    games = {name: GAME.format(options=options) for name, options in OPTIONS.items()}
    games |= {"stageless": "print(1)", "boxing": BOXING}
    for name, code in games.items():
        Folder(root / "games" / name).write({"game.toml": "", "main.py": code, "hud.html": '<p data-hud="note"></p>'})
    return root


@pytest.fixture(scope="module")
def server(root):
    site = build_site(load_project(root))
    site.require()
    with StaticServer(site.files) as server:
        yield server


@pytest.fixture
def start(gridbuild_browser, server):
    """Opens a game whose script arrives only after the page has made a context, and describes the stage's."""
    with gridbuild_browser.new_context(viewport={"width": 200, "height": 100}, device_scale_factor=3) as context:
        context.set_default_timeout(PATIENCE * 1000)

        def start(slug, meanwhile=""):
            page, held = context.new_page(), []
            page.route("**/*.js", lambda route: held.append(route))
            page.goto(f"{server.url}{slug}/", wait_until="commit")
            page.wait_for_function("() => Boolean(globalThis.early = globalThis.gridbuildContext)", polling=20)
            page.evaluate(f"() => {{ {meanwhile} }}")
            held[0].continue_()
            page.get_by_text("same").wait_for()
            return page.evaluate(CANVAS)

        yield start


def test_the_stage_takes_the_early_context_which_is_as_three_js_would_make_it(start):
    early = start("usual")
    assert (early["isEarly"], early["size"]) == (True, [400, 200])
    assert start("usual", "early.getExtension('WEBGL_lose_context').loseContext()") == early | {"isEarly": False}


@pytest.mark.parametrize(
    ("slug", "expected"), [("coarse", (True, True, [200, 100])), ("jagged", (False, False, [400, 200]))]
)
def test_the_options_of_the_stage_still_hold(start, slug, expected):
    found = start(slug)
    assert (found["isEarly"], found["antialias"], found["size"]) == expected


def test_no_stack_is_read_at_the_start_since_that_parses_the_script_again(gridbuild_browser, server):
    with gridbuild_browser.new_page(viewport={"width": 200, "height": 100}) as page:
        page.add_init_script("globalThis.stacks = []; Error.prepareStackTrace = (_, calls) => stacks.push(`${calls}`)")
        page.goto(f"{server.url}usual/")
        page.get_by_text("same").wait_for(timeout=PATIENCE * 1000)
        stacks = page.evaluate("new Error().stack, stacks")
    assert stacks
    assert [stack for stack in stacks if "/static/" in stack] == []


def test_a_game_with_no_stage_makes_no_context(server):
    assert [b"getContext" in server.site[f"{slug}/index.html"] for slug in ("usual", "stageless")] == [True, False]


@pytest.mark.parametrize("runtime", ["browser", "cpython"])
def test_a_kept_frame_never_changes_and_a_text_is_put_right(open_game, root, runtime):
    game = open_game("usual", project=root, runtime=runtime)
    texts = []
    for _ in range(3):
        game.advance(0.15)
        texts.append(game.hud("note"))
    assert texts == ["same", "same!", "same"]
    kept, later = game.read("times")
    assert kept == sorted(set(kept))
    assert {0.15, 0.3, 0.45} <= set(kept)
    assert later == [time for time in kept if time >= 0.25]


def test_a_driver_is_given_plain_numbers_by_a_game_that_boxes_its_floats(gridbuild_browser, server):
    with gridbuild_browser.new_context(viewport={"width": 200, "height": 100}) as context:
        page = context.new_page()
        page.add_init_script("globalThis.__gridbuild__ = {}")
        page.goto(f"{server.url}boxing/")
        page.wait_for_function("() => Boolean(__gridbuild__.game)", polling=20, timeout=PATIENCE * 1000)
        assert page.evaluate("() => __gridbuild__.game.stats().time") == 0
