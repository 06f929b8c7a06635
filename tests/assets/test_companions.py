"""Workers, the files that JavaScript names beside itself, and SVG sprites: from a site and from a single file."""

import pytest

from gridbuild.server.static import StaticServer
from gridbuild.testing import PageError
from tests.support.serving import PATIENCE
from tests.support.small_games import WORKERS

SPRITES = """<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><linearGradient id="stage"/>
<symbol id="star"><rect width="30" height="20" fill="url(#stage)"/></symbol></svg>"""
HUD = '<svg><use id="icon" href="assets/sprites.svg#star"/></svg>'


@pytest.mark.parametrize("kind", ["site", "html"])
def test_workers_and_sprites_work(project, open_page, kind):
    project.game("one", {**WORKERS, "hud.html": HUD, "assets/sprites.svg": SPRITES})
    arguments = ["build"] if kind == "site" else ["pack", "one", "--out", "one.html"]
    assert "warning" not in project.succeed(*arguments)
    with StaticServer(project.dist, base="/deep/") as server:
        page = open_page(f"{server.url}one/" if kind == "site" else (project.root / "one.html").as_uri())
        page.wait_for_function("() => globalThis.answers?.length === 2")
        assert sorted(page.evaluate("answers")) == ["42 apples", "plain"]
        page.wait_for_function("() => icon.getBBox().width === 30")
        assert page.locator("#stage").count() == 1


def test_a_package_may_name_files_too(project, open_page):
    package = {f"node_modules/jobs/{name}": text for name, text in WORKERS.items() if name.startswith("work/")}
    project.write(package | {"node_modules/jobs/index.js": WORKERS["jobs.js"]})
    game = {name: text for name, text in WORKERS.items() if not name.startswith("work/")}
    project.game("one", game | {"jobs.js": 'export * from "jobs";'}).succeed("build")
    with StaticServer(project.dist) as server:
        open_page(f"{server.url}one/").wait_for_function("() => globalThis.answers?.includes('42 apples')")


def test_workers_work_under_cpython(project, open_game):
    game = open_game("one", project=project.game("one", WORKERS).root, runtime="cpython")
    for _ in range(PATIENCE * 100):
        if len(game.read("answers")) == 2:
            break
    assert sorted(game.read("answers")) == ["42 apples", "plain"]


def test_a_changed_file_of_a_worker_is_published_though_the_script_is_cached(project):
    project.game("one", WORKERS).succeed("build")
    project.write({"games/one/work/fruit.txt": "pears"}).succeed("build")
    assert [path.read_text() for path in project.dist.glob("static/fruit-*")] == ["pears"]


def test_a_traceback_keeps_its_line_after_a_named_file(project, open_game):
    main = WORKERS["main.py"] + "\nraise ValueError('late')"
    with pytest.raises(PageError, match=f'main.py", line {len(main.splitlines())}'):
        open_game("one", project=project.game("one", WORKERS | {"main.py": main}).root)


@pytest.mark.parametrize(("url", "words"), [("./lost.txt", "no file"), ("../../.env", "hidden")])
def test_a_file_that_cannot_be_published_gets_a_warning(project, url, words):
    script = f'export const start = () => fetch(new URL("{url}", import.meta.url)), answered = () => [];'
    output = project.game("one", WORKERS | {"jobs.js": script}).write({".env": "secret"}).succeed("build")
    assert "jobs.js:1:43: warning: " in output
    assert words in output
    assert not list(project.dist.glob("static/*env*"))


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"hud.html": HUD, "assets/sprites.svg": "<svg><style/></svg>"}, "an SVG that has <style>"),
        ({"hud.html": '<script src="assets/a.js"></script>', "assets/a.js": ""}, "cannot run a script"),
        (WORKERS | {"jobs.js": WORKERS["jobs.js"].replace("new Worker(new", "sound.addModule(new")}, "a worklet"),
    ],
)
def test_pack_says_what_a_single_file_cannot_hold(project, files, words):
    assert words in project.game("one", files).fail("pack", "one", "--out", "one.html")
    project.succeed("pack", "one", "--out", "one.zip")
