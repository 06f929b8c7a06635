"""What is rebuilt, and when. The tests report each change themselves, so none depends on the clock."""

import contextlib
import shutil
import threading

import pytest

from gridbuild.server import loop, snapshot
from gridbuild.server.dev import DevServer
from gridbuild.server.watcher import Watcher
from tests.support.dev_games import add_game, rules, write

PRINTING_MAIN = "from . import rules\n\nprint(rules.word())\n"


class DeafWatcher(Watcher):
    def follow(self, folders):
        self.folders = folders
        return set()


class Session:
    def __init__(self, root):
        self.root, self.said, self.built, self.served_when_said = root, [], [], None
        self.server = DevServer(root, self.say, host="127.0.0.1", port=0)
        self.watcher = DeafWatcher(pytest.fail)
        self.loop = loop.DevLoop(root, self.server, self.watcher)
        self.after_build = []

    def say(self, line):
        self.said.append(line)
        self.served_when_said = self.server.snapshot

    def save(self, name, text):
        write(self.root, {name: text})
        self.watcher.note(self.root / name)

    def handle(self):
        """The names of the games in each build that follows."""
        self.said.clear()
        self.built.clear()
        self.loop.handle_burst()
        return self.built

    def script(self, name):
        built = self.server.snapshot.games[self.root / "games" / name]
        return built.files[built.script].decode()


@pytest.fixture
def session(tmp_path, monkeypatch):
    def build_site(project, games, *arguments, **options):
        site = real_build(project, games, *arguments, **options)
        session.built.append([game.name for game in games])
        while session.after_build:
            session.after_build.pop()()
        return site

    real_build = snapshot.build_site
    monkeypatch.setattr(snapshot, "build_site", build_site)
    monkeypatch.setattr(loop, "_LONGEST_BURST", float("inf"))
    add_game(tmp_path, "a", {"main.py": PRINTING_MAIN})
    add_game(tmp_path, "b", {"main.py": "from library.words import word\n\nprint(word())\n"})
    write(tmp_path, {"library/words.py": rules("shared")})
    session = Session(tmp_path)
    with contextlib.closing(session.server):
        session.loop.start()
        yield session


def test_a_game_built_again_without_its_neighbour_does_not_reload(session):
    together = session.server.snapshot.pages["b/index.html"].version
    shutil.rmtree(session.root / ".gridbuild", ignore_errors=True)
    session.save("library/words.py", rules("shared"))
    assert session.handle() == [["b"]]
    assert session.server.snapshot.pages["b/index.html"].version == together


def test_only_the_games_that_a_change_concerns_are_built(session):
    assert session.watcher.folders[session.root / "library"]
    for name, text, builds in [
        ("games/a/rules.py", rules("two"), [["a"]]),
        ("library/words.py", rules("three"), [["b"]]),
        ("site_template/game.css", "body { color: red }", [["a", "b"]]),
        ("notes.txt", "", [[]]),
    ]:
        session.save(name, text)
        assert session.handle() == builds
    assert session.said == []
    assert "two" in session.script("a") and "three" in session.script("b")


def test_a_patch_is_bundled_only_when_a_page_asks_for_the_game(session, monkeypatch):
    monkeypatch.setattr(session.server, "open_pages", lambda: {"a/index.html"})
    session.save("games/a/rules.py", rules("two"))
    assert session.handle() == []
    patched = session.server.snapshot
    assert "two" not in session.script("a") and patched.codes[session.root / "games/a"].patch.names == ["word"]

    session.server.on_waiting = lambda: threading.Thread(target=session.loop.handle_burst).start()
    page = session.server.find("a/index.html").decode()
    built = session.server.snapshot.games[session.root / "games/a"]
    assert "two" in session.script("a") and built.script in page
    assert session.server.snapshot.pages == patched.pages


def test_fresh_reaches_the_pages(session):
    with contextlib.closing(DevServer(session.root, print, host="127.0.0.1", port=0, fresh=True)) as fresh:
        fresh.publish(session.server.snapshot, [])
        assert [b"data-fresh" in each.find("a/index.html") for each in (session.server, fresh)] == [False, True]


def test_a_burst_of_saves_is_one_rebuild(session):
    for number in range(10):
        session.save("games/a/rules.py", rules(f"save {number}"))
    assert session.handle() == [["a"]]
    assert "save 9" in session.script("a")


def test_a_save_during_a_rebuild_is_kept_and_only_the_outcome_is_shown(session):
    session.save("games/a/rules.py", "def half_written(")
    session.after_build.append(lambda: session.save("games/a/rules.py", rules("whole")))
    session.handle()
    assert "whole" in session.script("a")
    assert [line.split(" in ")[0] for line in session.said] == ["Rebuilt a"]
    assert session.served_when_said is session.server.snapshot


def test_making_a_missing_module_mends_the_game(session):
    session.save("games/a/rules.py", "from games.common.words import word as word\n")
    session.handle()
    assert "Cannot build a" in session.said[-1]
    session.save("games/common/words.py", rules("found"))
    session.handle()
    assert "found" in session.script("a")


def test_a_build_that_cannot_finish_is_reported_and_its_changes_are_kept(session):
    def fill_the_disk():
        raise OSError("No space left on device")

    session.save("games/a/rules.py", rules("two"))
    session.after_build.append(fill_the_disk)
    session.handle()
    assert session.server.snapshot.pages["a/index.html"].errors == ("error: No space left on device",)
    session.save("notes.txt", "")
    session.handle()
    assert "two" in session.script("a")
    assert session.server.snapshot.pages["a/index.html"].errors == ()
