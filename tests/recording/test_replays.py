"""Recordings that a test makes, played by `open_game` in either runtime."""

import gzip
import json
from pathlib import Path

import pytest

from gridbuild.testing import PageError

both = pytest.mark.parametrize("runtime", ["cpython", "browser"])
SMALL = (400, 300)


def play(game):
    game.reload()
    game.press("Space")
    game.click("name")
    game.press("h")
    game.press("i")
    game.click("label")
    game.drag((300, 280), (200, 270))
    game.hold("ArrowLeft", 2)
    game.press("Space")
    while game.hud("log").count("timer") < 2:
        game.advance(0.05)


@both
@pytest.mark.parametrize("source", ["cpython", "browser"])
def test_all_that_entered_the_game_enters_it_again(open_game, busy, tmp_path, source, runtime):
    game = open_game("busy", project=busy, size=SMALL, seed=7, runtime=source)
    play(game)
    game.save_recording(tmp_path / "first")
    replayed = open_game("busy", project=busy, runtime=runtime, recording=tmp_path / "first")
    assert (replayed.hud("log"), replayed.read("camera")) == (game.hud("log"), game.read("camera"))
    assert game.hud("log").startswith("run 2 ")
    assert (game.hud("log").count("ticked"), " hi " in game.hud("log"), game.read("camera") > 1) == (1, True, True)

    # The test goes on from there, and so does the recording.
    replayed.hold("ArrowLeft", 0.5)
    replayed.save_recording(tmp_path / "second")
    again = open_game("busy", project=busy, runtime=source, recording=tmp_path / "second")
    assert again.stats()["time"] == pytest.approx(game.stats()["time"] + 0.5)
    replayed.reload()
    assert replayed.hud("log").startswith("run 3 ")


@both
def test_an_asset_that_failed_fails_again(open_game, busy, tmp_path, runtime):
    open_game("busy", project=busy, size=SMALL, block=["*.txt"]).save_recording(tmp_path / "lost")
    assert "could not load" in open_game("busy", project=busy, runtime=runtime, recording=tmp_path / "lost").hud("log")


@both
def test_a_bug_report_fails_until_the_bug_is_mended(open_game, changeable, tmp_path, runtime):
    game = open_game("busy", project=changeable.root, size=SMALL, runtime="cpython")
    game.advance(2)
    with pytest.raises(PageError):
        game.click("crash")
    game.save_recording(tmp_path / "bug")
    with pytest.raises(PageError, match="KeyError: 'gem'"):
        open_game("busy", project=changeable.root, runtime=runtime, recording=tmp_path / "bug")
    mended = changed(changeable, tmp_path, "bag[name]", "bag.get(name, 0)")
    assert open_game("busy", project=mended, runtime=runtime, recording=tmp_path / "bug").hud("log").endswith("2.000 1")


def changed(project, tmp_path, old, new):
    """A copy, since a run of the tests builds each project once."""
    files = {path.relative_to(project.root): path.read_text() for path in project.root.glob("games/**/*.*")}
    copy = type(project)(tmp_path / "changed")
    return copy.write({name: text.replace(old, new) for name, text in files.items()}).root


@both
def test_a_replay_that_drifts_says_at_which_step(open_game, changeable, tmp_path, runtime):
    game = open_game("busy", project=changeable.root, size=SMALL, runtime="cpython")
    game.advance(3)
    game.save_recording(tmp_path / "fall")
    heavier = changed(changeable, tmp_path, "FALL = 0.5", "FALL = 0.6")
    with pytest.raises(PageError, match=r"(?s)replay drifts: .* at step 61\..*changed.*last digit.*order of a set"):
        open_game("busy", project=heavier, runtime=runtime, recording=tmp_path / "fall")


@both
def test_a_recording_of_version_1_plays(open_game, busy, runtime):
    """It was made by a person's kind of play, under `serve --watch`. Never make it anew."""
    game = open_game("busy", project=busy, runtime=runtime, recording=Path(__file__).with_name("version-1.json"))
    assert "ticked" in game.hud("log")


GOOD = json.loads(Path(__file__).with_name("version-1.json").read_text(encoding="utf-8"))
PACKED = gzip.compress(json.dumps(GOOD).encode())


def with_field(**fields):
    return json.dumps(GOOD | fields).encode()


BAD_FILES = {
    "empty": (b"", "is damaged"),
    "cut short": (PACKED[:-20], "is damaged"),
    "a changed byte": (PACKED[:99] + bytes([PACKED[99] ^ 1]) + PACKED[100:], "is damaged"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0", "is damaged, or is not a recording"),
    "other JSON": (b'{"format": "gridbuild saves"}', "is not a recording"),
    "deep": (b"[" * 100_000, "is damaged"),
    "newer": (with_field(version=2, entries=None), "from a newer gridbuild"),
    "another game": (with_field(game="other"), 'another game, whose id is "other"'),
    "a wrong field": (with_field(saves={"a": 1}), "`saves` is missing or wrong"),
    "a wrong call": (with_field(entries=[1, ["call", "constructor", "alert(1)"]]), "entry 2 is wrong"),
    "no end": (with_field(entries=[["call", "advance", 1e300]]), "entry 1 is wrong"),
}


@pytest.mark.parametrize("case", [*BAD_FILES, "too large", "missing"])
def test_a_bad_file_gets_a_clear_error(changeable, case):
    content, words = BAD_FILES.get(case, (None, "cannot read"))
    if case == "too large":
        content, words = gzip.compress(b" " * 100_000_001, 1), "is too large"
    if content is not None:
        changeable.write({"bug.json.gz": content})
    assert words in changeable.fail("replay", "bug.json.gz")


def test_a_file_that_was_unpacked_or_saved_by_an_editor_plays(changeable):
    changeable.write({"bug.json": json.dumps(GOOD, indent=1).replace("\n", "\r\n").encode("utf-8-sig")})
    assert "with no crash" in changeable.succeed("replay", "bug.json")
