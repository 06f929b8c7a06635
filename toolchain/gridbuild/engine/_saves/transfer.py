"""Lets the player take a game's saves away as a file, and bring them back. docs/saves.md has the format.

{"format": "gridbuild saves", "version": 1, "game": "my-game", "saves": {"slot": "<the stored text>"}}
"""

import json
from collections.abc import Callable
from typing import Any, Final

from gridbuild.engine._host import host
from gridbuild.engine._host.inputs import FileChosen, Input
from gridbuild.engine._owners.handles import run_as
from gridbuild.engine._saves.codec import kind_of

_FORMAT: Final = "gridbuild saves"
_VERSION: Final = 1
# Several times what a browser stores for a site.
_MOST_BYTES: Final = 50_000_000
_NOT_SAVES: Final = "This is not a file of saves, or it is damaged."

# The handler of the latest `import_saves`. A dialog that the player cancels is never heard of again.
_done: Callable[[str | None], object] | None = None


def export_saves(filename: str | None = None) -> None:
    """Offer all the game's saves as a file. Call it from the handler of a click."""
    host.offer_file(filename or f"{host.game_id()}-saves.json", pack_saves())


def import_saves(done: Callable[[str | None], object]) -> None:
    """Ask for a file from `export_saves`, and store its saves. `done` gets None, or a sentence for the player."""
    global _done
    if _done is None:
        run_as(None, lambda: host.receive(_receive))
    _done = done
    host.choose_file(_MOST_BYTES, host.outside("file", _post_file, False))


def _post_file(text: str | None) -> None:
    host.post(FileChosen(text))


def _receive(record: Input) -> None:
    if isinstance(record, FileChosen) and _done is not None:
        _done(_NOT_SAVES if record.text is None else unpack_saves(record.text))


def pack_saves() -> str:
    saves = {key: host.read_stored("save", key) for key in sorted(host.stored_keys("save"))}
    return json.dumps({"format": _FORMAT, "version": _VERSION, "game": host.game_id(), "saves": saves}, indent=2)


def unpack_saves(text: str) -> str | None:
    """Store all of the file's saves, or else none, and say why."""
    try:
        file: dict[str, Any] = json.loads(text)
        if file["format"] != _FORMAT:
            return _NOT_SAVES
        if file["game"] != host.game_id():
            return "These saves are from another game."
        if file["version"] != _VERSION:
            return "These saves are from a newer version of the game."
        if kind_of(file["saves"]) != "dict" or not all(isinstance(each, str) for each in file["saves"].values()):
            return _NOT_SAVES
        saves: dict[str, str] = file["saves"]
    except Exception:
        return _NOT_SAVES  # Damage takes many forms.
    before = {key: host.read_stored("save", key) for key in saves}
    if "full" not in [host.write_stored("save", key, stored) for key, stored in saves.items()]:
        return None
    # Removing them all first makes room for what was there.
    for key in before:
        host.write_stored("save", key, None)
    for key, earlier in before.items():
        host.write_stored("save", key, earlier)
    return "The browser has no room for these saves."
