"""A build redoes only the games whose code changed, and is never stale."""

import os

import pytest

from gridbuild.bundle.tools import node_modules
from gridbuild.site import script_cache
from tests.support.projects import Folder


@pytest.fixture
def compiled(monkeypatch):
    """The games that reach the compiler."""
    names, real = [], script_cache.compile_and_bundle

    def counting(programs, *arguments, **options):
        names.extend(program.entry.parent.name for program in programs)
        return real(programs, *arguments, **options)

    monkeypatch.setattr(script_cache, "compile_and_bundle", counting)
    # These tests write a file and build in the same instant.
    monkeypatch.setattr(script_cache, "_CLOCK_LAG_NS", 0)
    return names


@pytest.fixture
def two(project, compiled):
    project.write({"games/common/words.py": 'WORD = "alpha"\n'})
    project.game("one", {"main.py": "from games.common.words import WORD\nprint(WORD)\n"}).game("two").succeed("build")
    compiled.clear()
    return project


def test_pages_and_assets_change_without_the_compiler(two, compiled):
    two.game("two", {"game.toml": 'title = "New"', "hud.css": "p{top:1px}", "assets/a.txt": ""}).succeed("build")
    assert compiled == []
    assert "<title>New</title>" in two.page("two")
    assert "p{top:1px}" in two.linked("two", ".css")


def test_an_edit_that_keeps_size_and_time_rebuilds_only_the_game_that_imports_it(two, compiled):
    words = two.root / "games/common/words.py"
    stat = words.stat()
    words.write_text('WORD = "omega"\n')
    os.utime(words, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    two.succeed("build")
    assert compiled == ["one"]
    assert "omega" in two.linked("one", ".js")


def test_a_new_package_that_shadows_a_module_is_seen(two):
    two.write({"games/common/words/__init__.py": 'WORD = "shadow"\n'}).succeed("build")
    assert "shadow" in two.linked("one", ".js")


def test_a_deleted_module_is_missed(two):
    (two.root / "games/common/words.py").unlink()
    assert "games/one/main.py:1:" in two.fail("build")


def test_a_save_during_the_build_is_not_lost(two, monkeypatch):
    real = script_cache.compile_and_bundle

    def then_save(*arguments, **options):
        scripts = real(*arguments, **options)
        two.write({"games/common/words.py": 'WORD = "later"\n'})
        return scripts

    with monkeypatch.context() as patch:
        patch.setattr(script_cache, "compile_and_bundle", then_save)
        two.write({"games/common/words.py": 'WORD = "sooner"\n'}).succeed("build")
    two.succeed("build")
    assert "later" in two.linked("one", ".js")


def test_another_gridbuild_or_a_damaged_cache_rebuilds(two, compiled, monkeypatch):
    next(two.root.glob(".gridbuild/scripts/two.*")).write_text('{"sources": 1')
    two.succeed("build")
    assert compiled == ["two"]
    monkeypatch.setattr(script_cache, "toolchain_version", lambda: "newer")
    two.succeed("build")
    assert compiled == ["two", "one", "two"]


def test_names_are_checked_again_when_the_script_is_reused(project, compiled):
    main = 'from gridbuild.engine import Hud\nHud().set_text("score", "")\n'
    project.game("one", {"main.py": main, "hud.html": '<p data-hud="score">'}).succeed("build")
    assert "games/one/main.py:2:" in project.write({"games/one/hud.html": ""}).fail("build")
    assert compiled == ["one"]


def test_a_build_clears_out_what_is_long_unused_but_not_its_own(project, tmp_path, monkeypatch):
    cache, tools = tmp_path / "cache", node_modules().parent
    cache.mkdir()
    (cache / tools.name).symlink_to(tools)
    monkeypatch.setenv("GRIDBUILD_CACHE", str(cache))
    project.game("one", {"main.py": "import heapq\nprint(heapq.nlargest(1, [2]))\n"}).succeed("build")
    own = set(cache.glob("compiler/*/*"))
    others = ["compiler/mypy/gone/3.14/a.ff", "compiler/library/older/a.json", "memos/old", "compiler/mypy/live/a.ff"]
    Folder(cache).write(dict.fromkeys(others, ""))
    for path in [*cache.glob("compiler/**/*"), *cache.glob("memos/*"), cache / "pruned"]:
        os.utime(path, (1, 1))
    (cache / others[-1]).touch()
    project.game("one").succeed("build")
    assert set(cache.glob("compiler/*/*")) == own | {cache / "compiler/mypy/live"}
    assert not (cache / "memos/old").exists()


def test_a_source_map_is_made_only_for_those_who_read_it_and_changes_no_code(two, compiled):
    published = two.linked("one", ".js")
    two.succeed("build", "--report")
    assert compiled == ["one", "two"]
    assert two.linked("one", ".js") == published
    two.succeed("build")
    two.succeed("build", "--report")
    assert compiled == ["one", "two"]
