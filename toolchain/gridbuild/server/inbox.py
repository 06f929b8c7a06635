"""Takes the recordings that open pages send, part by part, and keeps them under .gridbuild/recordings/."""

import contextlib
import threading
from collections.abc import Mapping
from pathlib import Path

from gridbuild.recording.file import (
    MOST_BYTES,
    SUFFIX,
    RecordingError,
    parse_recording,
    replay_command,
    write_recording,
)
from gridbuild.site.script_cache import work_folder
from gridbuild.support.storage import digest

_KEPT = 100


class Inbox:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._lock = threading.Lock()
        self._parts: dict[object, bytearray] = {}

    def take(self, sender: object, slug: str, report: Mapping[str, object]) -> str:
        """What to tell the author, which is nothing until the last part has come."""
        content = self._parts.setdefault(sender, bytearray())
        if len(content) <= MOST_BYTES:
            content += str(report.get("part")).encode(errors="replace")
        if not report.get("isLast"):
            return ""
        self.forget(sender)
        try:
            with self._lock:
                path = self._keep(slug, parse_recording(bytes(content), "the page's recording").text)
        except (RecordingError, OSError) as error:
            return f"The recording could not be saved: {error}"
        return f"To replay it: {replay_command(path)}"

    def forget(self, sender: object) -> None:
        self._parts.pop(sender, None)

    def _keep(self, slug: str, text: str) -> Path:
        folder = work_folder(self._root) / "recordings"
        path = folder / f"{slug}-{digest(text.encode())[:8]}{SUFFIX}"
        write_recording(path, text)
        # Only names that were made here: a file that the author has renamed stays.
        with contextlib.suppress(OSError):
            made = sorted(folder.glob(f"*-{'[0-9a-f]' * 8}{SUFFIX}"), key=lambda each: each.stat().st_mtime)
            for old in made[:-_KEPT]:
                old.unlink()
        return path
