"""Reads, checks and writes recordings. They are only ever data. docs/recordings.md has the format."""

import gzip
import json
import math
import shlex
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gridbuild.project import Game, Project
from gridbuild.support.diagnostics import GridbuildError, shown_path
from gridbuild.support.storage import write_whole

FORMAT, VERSION = "gridbuild recording", 1
SUFFIX = ".json.gz"
# Of its JSON. tape.js stops recording before it gets there.
MOST_BYTES = 100_000_000
_GZIP_MARK = b"\x1f\x8b"
_LARGEST_SCREEN = 20_000
_LONGEST_ADVANCE = 1e7


class RecordingError(GridbuildError):
    """A file is no recording that can be played."""


@dataclass(frozen=True)
class Recording:
    # What to call it in a message.
    name: str
    text: str
    game: str
    size: tuple[int, int]
    has_touch: bool
    query: str
    # How the recorded game stopped, if it did.
    crash: str | None

    def game_in(self, project: Project, wanted: Game | None = None) -> Game:
        """The project's game that it was made of. That must be `wanted`, if one is."""
        for game in [wanted] if wanted else project.games:
            if game.id == self.game:
                return game
        ids = ", ".join(json.dumps(game.id) for game in ([wanted] if wanted else project.games))
        raise RecordingError(
            f"{self.name} is a recording of another game, whose id is {json.dumps(self.game[:100])}\n"
            f"hint: an id is set in game.toml, or else is the slug; {'this game has' if wanted else 'here are'} {ids}"
        )


def read_recording(path: Path) -> Recording:
    name = shown_path(path)
    try:
        with path.open("rb") as file:
            # Safari unpacks what it downloads.
            is_packed = file.peek(2).startswith(_GZIP_MARK)
            content = (gzip.GzipFile(fileobj=file) if is_packed else file).read(MOST_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise _damaged(name, str(error)) from None
    except OSError as error:
        raise RecordingError(f"cannot read {name}: {error.strerror}\nhint: check the path of the recording") from None
    return parse_recording(content, name)


def parse_recording(content: bytes, name: str) -> Recording:
    if len(content) > MOST_BYTES:
        raise RecordingError(
            f"{name} is too large: a recording holds up to {MOST_BYTES // 10**6} MB\n"
            "hint: gridbuild did not write this file"
        )
    try:
        data = json.loads(content, parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        raise _damaged(name, f"it is not JSON: {error}") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordingError(f"{name} is not a recording\nhint: recordings are in .gridbuild/, and end in {SUFFIX}")
    if type(version := data.get("version")) is int and version > VERSION:
        raise RecordingError(
            f"{name} is from a newer gridbuild: its version is {version}, and this one reads {VERSION}\n"
            "hint: upgrade gridbuild"
        )
    if problem := _problem(data):
        raise _damaged(name, problem)
    screen = data["screen"]
    size = max(1, screen["width"]), max(1, screen["height"])
    text = json.dumps(data, separators=(",", ":"))
    return Recording(name, text, data["game"], size, screen["touch"], data["query"], data["crash"])


def write_recording(path: Path, text: str) -> None:
    write_whole(path, gzip.compress(text.encode(errors="replace"), 6, mtime=0))


def replay_command(path: Path) -> str:
    return f"gridbuild replay {shlex.quote(shown_path(path))}"


def _refuse_constant(name: str) -> None:
    raise ValueError(f"it holds {name}")


def _damaged(name: str, reason: str) -> RecordingError:
    return RecordingError(
        f"{name} is damaged, or is not a recording ({reason})\nhint: get the file again, or record anew"
    )


def _problem(data: dict[str, Any]) -> str:
    for key in (
        "version",
        "game",
        "seed",
        "sharedSeed",
        "manual",
        "screen",
        "query",
        "saves",
        "asked",
        "crash",
        "checksums",
        "last",
        "entries",
    ):
        if not _is_field(key, data.get(key, ...)):
            return f"its `{key}` is missing or wrong"
    wrong = next((at for at, entry in enumerate(data["entries"], 1) if not _is_entry(entry)), None)
    return f"its entry {wrong} is wrong" if wrong else ""


def _is_field(key: str, value: Any) -> bool:
    match key, value:
        case "screen", {"width": int(width), "height": int(height), "touch": bool()}:
            return 0 <= min(width, height) <= max(width, height) <= _LARGEST_SCREEN
        case "query", str():
            return value[:1] in ("", "?")
        case "saves", dict():
            return all(isinstance(each, str) for each in value.values())
        case "asked" | "checksums", list():
            return all(isinstance(each, str if key == "asked" else int) for each in value)
        case ("version", 1) | ("game" | "crash", str()) | ("seed" | "sharedSeed" | "last", int()) | ("manual", bool()):
            return True
    return (key, type(value)) == ("entries", list) or (value is None and key in ("saves", "crash", "last"))


def _is_entry(entry: object) -> bool:
    match entry:
        case int(number) | ["timer", int(number)]:
            return not isinstance(number, bool) and 0 <= number < 2**53
        case ["call", "advance", int(seconds) | float(seconds)]:
            return 0 <= seconds <= _LONGEST_ADVANCE
        case ["call", "project", *point]:
            return len(point) == 3 and all(isinstance(each, int | float) and abs(each) < math.inf for each in point)
        case ["event", str(), dict(fields)]:
            return not any(isinstance(each, list | dict) for each in fields.values())
        case ["call", "draw"] | ["call", "press" | "release", str()] | ["manual"]:
            return True
        case ["outside", str(), *_] | ["reading", str(), int(), _]:
            return True
    return False
