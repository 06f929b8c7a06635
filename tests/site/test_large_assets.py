"""An asset is never held in memory, and one past the limit is refused unread."""

import hashlib
import tracemalloc
import urllib.request

import pytest

from gridbuild.commands import build
from gridbuild.project import load_project
from gridbuild.server.static import StaticServer
from gridbuild.site.build import build_site
from gridbuild.site.linker import MAX_ASSET_BYTES

SIZE = 40_000_000


def with_asset(project, size):
    project.game("one", {"assets/film.glb": b"glTF\2\0\0\0\0\0\0\0\2\0\0\0JSON{}"})
    with (project.root / "games/one/assets/film.glb").open("r+b") as file:
        file.truncate(size)
    return project


def test_building_packing_and_serving_take_less_memory_than_the_asset(project):
    project.game("one").succeed("build")
    with_asset(project, SIZE)
    with (project.root / "games/one/assets/film.glb").open("rb") as file:
        expected = hashlib.file_digest(file, "md5").digest()
    project.succeed("pack", "one", "--out", "one.zip")
    tracemalloc.start()
    try:
        project.succeed("build")
        project.succeed("build")
        project.succeed("pack", "one", "--out", "one.zip")
        name = project.assets("one")["film.glb"].name
        for site in (project.dist, build_site(load_project(project.root)).files):
            with StaticServer(site) as server, urllib.request.urlopen(f"{server.url}static/{name}") as response:
                assert hashlib.file_digest(response, "md5").digest() == expected
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < SIZE / 2


def test_an_asset_past_the_limit_is_refused(project):
    output = with_asset(project, MAX_ASSET_BYTES + 1).fail("build")
    assert "film.glb:1:1: error: this file is larger than the limit of 2,000,000,000 bytes" in output


def test_one_html_file_takes_no_more_than_a_browser_can_read(project):
    assert "more than 400,000,000 bytes" in with_asset(project, 400_000_001).fail("pack", "one", "--out", "one.html")


@pytest.mark.parametrize("later", ["b", "longer", ""])
def test_an_asset_saved_during_the_build_is_not_published_under_its_old_hash(project, monkeypatch, later):
    def then_save(*arguments, **options):
        site = build_site(*arguments, **options)
        project.write({"games/one/assets/a.txt": later})
        return site

    monkeypatch.setattr(build, "build_site", then_save)
    assert "a.txt changed during the build" in project.game("one", {"assets/a.txt": "a"}).fail("build")
