"""Each kind of file is drawn in Chromium, from every kind of build, and loads under CPython."""

import zipfile
from functools import partial
from types import SimpleNamespace

import pytest

from gridbuild.server.static import StaticServer
from gridbuild.testing.browser_tab import driver_script
from tests.assets.gallery import NAMES, make_gallery, wrongly_drawn
from tests.support.canvas import color_at


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    return make_gallery(tmp_path_factory.mktemp("gallery"))


def test_each_is_drawn_the_right_way_up_by_the_time_that_a_test_looks(open_game, gallery):
    game = open_game("gallery", project=gallery.root, size=(1000, 100))
    assert game.read("shown") == sorted(NAMES)
    assert wrongly_drawn(partial(color_at, game)) == {}


def test_each_loads_under_cpython(open_game, gallery):
    assert open_game("gallery", project=gallery.root, runtime="cpython").read("shown") == sorted(NAMES)


def test_the_build_has_no_complaint_and_allows_no_eval(gallery):
    assert "warning" not in gallery.succeed("build")
    assert "script-src 'self' 'wasm-unsafe-eval';" in gallery.page("gallery")
    assert "Basis Universal" in (gallery.dist / "gallery/licenses.txt").read_text()


@pytest.mark.parametrize("kind", ["zip", "html"])
def test_each_is_drawn_from_a_pack(gridbuild_browser, gallery, tmp_path, kind):
    out = tmp_path / f"index.{kind}"
    gallery.succeed("pack", "gallery", "--out", out)
    if kind == "zip":
        zipfile.ZipFile(out).extractall(tmp_path)

    errors = []
    with (
        StaticServer(tmp_path, base="/html/1234/") as server,
        gridbuild_browser.new_page(viewport={"width": 1000, "height": 100}) as page,
    ):
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.add_init_script(driver_script(0))
        page.goto(server.url if kind == "zip" else out.as_uri())
        assert page.evaluate("__gridbuild__.call('read', ['shown'])")["value"] == sorted(NAMES)
        assert errors == []
        assert wrongly_drawn(partial(color_at, SimpleNamespace(page=page))) == {}


@pytest.mark.parametrize(
    ("assets", "expected"),
    [
        ("plain.glb paint.png", set()),
        ("meshopt.glb", {"meshopt"}),
        ("draco.glb", {"draco"}),
        ("basis.glb sky.hdr", {"basis", "hdr"}),
    ],
)
def test_a_game_ships_only_the_decoders_that_its_files_need(project, files, assets, expected):
    main = "from gridbuild.engine import load_model, load_texture\nprint(load_model, load_texture)"
    project.game("one", {"main.py": main, **{f"assets/{name}": files[name] for name in assets.split()}}).succeed(
        "build"
    )
    script = project.linked("one", ".js")
    marks = {
        "meshopt": "meshopt_decodeVertex",
        "draco": "THREE.DRACOLoader",
        "basis": "THREE.KTX2Loader",
        "hdr": "RGBE",
    }
    assert {name for name, mark in marks.items() if mark in script} == expected
    wasm = list(project.dist.glob("static/*.wasm"))
    assert {path.name.partition("-")[0] for path in wasm} == expected & {"draco", "basis"}
    assert len(wasm) <= 1
    assert ("wasm-unsafe-eval" in project.page("one")) == bool(expected)
