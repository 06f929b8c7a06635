import contextlib
import errno
import shutil
import threading

import pytest
from watchdog.observers import Observer

from gridbuild.server import watcher as watching
from gridbuild.server.watcher import Watcher
from tests.support.dev_games import write
from tests.support.serving import PATIENCE


@pytest.fixture
def games(tmp_path):
    return write(tmp_path / "games", {"a/rules.py": "", "a/old.py": "", "a/__pycache__/keep": ""})


@pytest.fixture
def watcher(games):
    with contextlib.closing(Watcher(pytest.fail)) as watcher:
        watcher.follow({games: True})
        yield watcher


def changes_up_to(watcher, last):
    changed = set()
    while last not in changed:
        assert watcher.wait(PATIENCE)
        changed |= watcher.take()
    return changed


def test_a_change_on_its_way_outlasts_a_change_of_folders(watcher, games, monkeypatch):
    monkeypatch.setattr(watching, "_HANDOVER_SECONDS", PATIENCE)
    # This holds the observer's thread at the first change, so that the second has to queue.
    holding, may_go_on, note = threading.Event(), threading.Event(), watcher.note
    monkeypatch.setattr(watcher, "note", lambda *change: (holding.set(), may_go_on.wait(PATIENCE), note(*change)))
    (games / "a/old.py").unlink()
    assert holding.wait(PATIENCE)
    (games / "a/rules.py").write_text("saved in place")
    watcher.follow({games: True, games.parent: False})
    may_go_on.set()
    assert {path.name for path in changes_up_to(watcher, games / "a/rules.py")} == {"old.py", "rules.py"}


def test_new_renamed_and_deleted_files_count(watcher, games):
    (games / "a/old.py").rename(games / "a/new.py")
    (games / "a/rules.py").unlink()
    (games / "a/last.py").touch()
    changed = changes_up_to(watcher, games / "a/last.py")
    assert {path.name for path in changed} == {"old.py", "new.py", "rules.py", "last.py"}


def test_saving_by_rename_counts_and_its_litter_does_not(watcher, games):
    litter = [".rules.py.swp", "rules.py~", "#rules.py#", "4913", "rules.py___jb_tmp___", "__pycache__/a.pyc", ".git/x"]
    write(games / "a", dict.fromkeys([*litter, "rules.py.tmp"], "x"))
    (games / "a/old.py").read_text()
    (games / "a/rules.py.tmp").replace(games / "a/rules.py")
    assert changes_up_to(watcher, games / "a/rules.py") == {games / "a/rules.py"}


def test_a_folder_moved_in_is_watched(watcher, games, tmp_path):
    write(tmp_path / "b", {"deep/rules.py": ""}).rename(games / "b")
    changes_up_to(watcher, games / "b")
    watcher.follow({games: True})
    (games / "b/deep/new.py").touch()
    assert games / "b/deep/new.py" in changes_up_to(watcher, games / "b/deep/new.py")


def test_a_replaced_folder_is_still_watched(watcher, games):
    folders = {games.parent: False, games: True}
    watcher.follow(folders)
    shutil.rmtree(games)
    games.mkdir()
    changes_up_to(watcher, games)
    watcher.follow(folders)
    (games / "new.py").touch()
    assert games / "new.py" in changes_up_to(watcher, games / "new.py")


def test_files_are_polled_when_the_system_has_no_watches_left(games, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "inotify watch limit reached")

    monkeypatch.setattr(Observer, "schedule", refuse)
    warnings = []
    with contextlib.closing(Watcher(warnings.append)) as watcher:
        watcher.follow({games: True})
        (games / "new.py").touch()
        changes_up_to(watcher, games / "new.py")
    assert len(warnings) == 1 and "polled" in warnings[0]
