"""Nothing is lost: other people's files, builds of some games, and builds that do not finish."""

import errno
import json
import re
import shutil
from pathlib import Path

import pytest

from gridbuild.site import publish
from gridbuild.support.content import whole
from gridbuild.support.storage import locked
from tests.support.projects import snapshot


@pytest.fixture
def two(project):
    project.game("one", {"assets/a.txt": "1"}).game("two").succeed("build")
    return project


def edit(project):
    project.game("one", {"assets/a.txt": "edited", "game.toml": 'title = "New"'}).game("two", {"hud.css": "p{top:0}"})


def assert_whole(dist):
    for page in (dist / "index.html", *dist.glob("*/index.html")):
        text = page.read_text(encoding="utf-8")
        assert text.endswith("</html>\n")
        for url in re.findall(r'"((?:\.\./)?static/[^"]+|\w+/index\.html)"', text):
            assert (page.parent / url).is_file(), f"{page} needs {url}"


def assert_same_as_a_clean_build(project):
    project.succeed("build", "--out", "clean")
    assert snapshot(project.dist) == snapshot(project.root / "clean")


def test_old_files_go_and_other_peoples_stay(two):
    mine = {"CNAME": b"a", ".gitkeep": b"", "static/mine.js": b"b", "two/notes.txt": b"c"}
    two.write({f"dist/{name}": content for name, content in mine.items()})
    edit(two)
    shutil.rmtree(two.root / "games/two")
    two.succeed("build")
    two.succeed("build", "--out", "clean")
    assert snapshot(two.dist) == snapshot(two.root / "clean") | mine


def test_naming_a_game_leaves_the_others_and_their_index_entries(two):
    before = two.page("two")
    edit(two)
    two.write({"games/two/main.py": "broken (", "games/two/game.toml": "broken ["}).succeed("build", "one")
    assert two.page("two") == before
    assert re.findall(r'index.html">(\w+)</a>', two.page("")) == ["New", "Two"]
    assert_whole(two.dist)


def test_games_built_one_by_one_make_the_same_site(project):
    project.game("one").game("two", {"game.toml": 'slug = "old"'}).succeed("build", "two")
    assert "one/index.html" not in project.page("")
    project.succeed("build", "one")
    project.game("two").succeed("build", "two")
    assert not (project.dist / "old").exists()
    assert_same_as_a_clean_build(project)


@pytest.mark.parametrize("name", ["index.html", "one/index.html", "one", "static", "index.html/x", "gridbuild.json"])
def test_a_file_that_gridbuild_did_not_write_is_never_overwritten(project, name):
    output = project.game("one").write({f"dist/{name}": "mine"}).fail("build")
    assert f"dist/{name.removesuffix('/x')}" in output


def test_a_page_that_was_edited_is_neither_overwritten_nor_removed(two):
    two.write({"dist/two/index.html": "my work"})
    assert "dist/two/index.html" in two.fail("build")
    shutil.rmtree(two.root / "games/two")
    two.succeed("build")
    assert two.page("two") == "my work"


def test_a_users_own_host_files_are_kept(project):
    project.game("one").write({"dist/_headers": "mine", "dist/404.html": "mine"})
    for _ in range(2):
        assert "dist/_headers:1:1: warning" in project.succeed("build")
        assert (project.dist / "_headers").read_text() == (project.dist / "404.html").read_text() == "mine"


def test_missing_and_damaged_output_is_made_again(two):
    (two.dist / "two/index.html").unlink()
    two.assets("one")["a.txt"].write_text("damaged")
    two.succeed("build")
    assert_same_as_a_clean_build(two)


def test_a_build_does_not_write_through_a_link(project):
    project.game("one").write({"elsewhere/keep": "", "dist/.gitkeep": ""})
    (project.dist / "one").symlink_to(project.root / "elsewhere")
    project.fail("build")
    assert snapshot(project.root / "elsewhere") == {"keep": b""}


def test_a_record_that_points_outside_removes_nothing(two):
    record = json.loads((two.dist / "gridbuild.json").read_text())
    record["parts"][0]["files"]["../victim"] = record["parts"][0]["files"][".nojekyll"]
    two.write({"victim": "", "dist/gridbuild.json": json.dumps(record)}).fail("build")
    assert (two.root / "victim").exists()


@pytest.mark.parametrize("out", ["games/one/assets/site", "games/one/main.py", "notes.txt", "notes.txt/site"])
def test_an_impossible_out_is_refused(project, out):
    project.game("one").write({"notes.txt": "mine"}).fail("build", "--out", out)
    assert (project.root / "notes.txt").read_text() == "mine"


def test_a_disk_that_fills_at_any_write_leaves_the_old_site(two, monkeypatch):
    edit(two)
    copy, room = publish.copy, 0

    def write_until_full(content, file):
        nonlocal room
        if (room := room - 1) < 0:
            file.write(whole(content)[: len(content) // 2])
            raise OSError(errno.ENOSPC, "No space left on device")
        copy(content, file)

    monkeypatch.setattr(publish, "copy", write_until_full)
    # Two manifests, an asset, a stylesheet and three pages.
    for allowed in range(7):
        room = allowed
        assert "free some disk space" in two.fail("build")
    room = 7
    two.succeed("build")


def test_a_rename_that_is_refused_at_first_is_tried_again(two, monkeypatch):
    """As on Windows, while a virus scanner has the file open."""
    edit(two)
    two.succeed("build", "--out", "clean")
    replace, refused = Path.replace, set()

    def refuse_once(path, target):
        if path not in refused:
            refused.add(path)
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refuse_once)
    two.succeed("build")
    assert refused
    assert snapshot(two.dist) == snapshot(two.root / "clean")


DIE_AT_STEP = """
import os, sys
steps = %d
def die(event, arguments):
    global steps
    if event in ("os.rename", "os.remove") and "dist" in str(arguments[0]).split(os.sep):
        steps -= 1
        if steps < 0:
            os._exit(9)
sys.addaudithook(die)
"""


def test_a_build_killed_at_any_step_leaves_a_whole_site_that_the_next_one_tidies(two):
    shutil.copytree(two.dist, two.root / "old")
    edit(two)
    two.succeed("build", "--out", "clean")
    for step in range(20):
        shutil.rmtree(two.dist)
        shutil.copytree(two.root / "old", two.dist)
        status = two.finish("build", before=DIE_AT_STEP % step).status
        assert_whole(two.dist)
        two.succeed("build", "one")
        assert_whole(two.dist)
        two.succeed("build")
        assert snapshot(two.dist) == snapshot(two.root / "clean")
        if status != 9:
            break
    assert (status, step) == (0, 9)


def test_a_second_build_waits_for_the_first(two):
    before = snapshot(two.dist)
    edit(two)
    with locked(two.dist):
        builds = [two.start("build", name) for name in ("one", "two")]
        for build in builds:
            assert "Waiting for another gridbuild" in build.stdout.readline()
        assert snapshot(two.dist) == before
    for build in builds:
        build.communicate()
        assert build.returncode == 0
    assert_same_as_a_clean_build(two)
