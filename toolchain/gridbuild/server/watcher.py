"""Collects the paths that change in a set of folders."""

import re
import threading
import time
from collections.abc import Callable, Mapping
from os import fsdecode
from pathlib import Path
from stat import S_ISDIR

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver
from watchdog.observers.polling import PollingObserver

# Hidden files, caches, and what editors write beside a file while they save it. 4913 is Vim's probe.
_NOISE = re.compile(r"[.#].*|__pycache__|4913|.*(~|___jb_\w+___|\.(pyc|sw[a-px]|crswap|tmp|bak|orig))", re.DOTALL)

# Not opening and closing, or a build's own reading would start the next one.
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileAttribEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirCreatedEvent,
    events.DirMovedEvent,
    events.DirDeletedEvent,
]
# An observer that stops drops what it has not yet reported, and after a rename it holds all back for half a second.
_HANDOVER_SECONDS = 1.0


class Watcher:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._condition = threading.Condition()
        self._changed: set[Path] = set()
        self._last_change = 0.0
        self._is_woken = False
        self._folders: dict[Path, bool] = {}
        self._identities: dict[Path, tuple[int, int] | None] = {}
        self._observer: BaseObserver | None = None
        self._polling = False
        self._tree_changed = False

    def follow(self, folders: Mapping[Path, bool]) -> set[Path]:
        """Watch these folders, each with or without those below it, and no others. Returns the newly watched ones."""
        identities = {folder: _identity(folder) for folder in folders}
        existing = {folder: deep for folder, deep in folders.items() if identities[folder]}
        self._note_replaced(identities)
        self._identities = identities
        added = {folder for folder, _ in existing.items() - self._folders.items()}
        # A watch does not survive its folder being replaced, nor reach into every folder that is moved in.
        if existing != self._folders or self._tree_changed:
            self._tree_changed = False
            # The new one starts before the old one stops, so that nothing falls between them.
            observer = self._start(existing)
            if self._observer is not None:
                retirement = threading.Timer(_HANDOVER_SECONDS, self._observer.stop)
                retirement.daemon = True
                retirement.start()
            self._observer, self._folders = observer, existing
        return added

    def wait(self, seconds: float) -> bool:
        """Wait for a change, or to be woken. False if neither came."""
        self._note_replaced({folder: _identity(folder) for folder in self._identities})
        with self._condition:
            return self._condition.wait_for(lambda: bool(self._changed) or self._is_woken, seconds)

    def wake(self) -> None:
        with self._condition:
            self._is_woken = True
            self._condition.notify_all()

    def settle(self, quiet: float, deadline: float) -> None:
        """Wait until nothing has changed for `quiet` seconds, or until `deadline` on the monotonic clock."""
        while (left := min(self._last_change + quiet, deadline) - time.monotonic()) > 0:
            time.sleep(left)

    def take(self) -> set[Path]:
        with self._condition:
            changed, self._changed, self._is_woken = self._changed, set(), False
        return changed

    def note(self, path: Path, is_folder: bool = False) -> None:
        with self._condition:
            self._changed.add(path)
            self._tree_changed |= is_folder
            self._last_change = time.monotonic()
            self._condition.notify_all()

    def close(self) -> None:
        if self._observer is not None:
            self._observer.stop()
            self._observer = None

    def _note_replaced(self, identities: Mapping[Path, tuple[int, int] | None]) -> None:
        """No watch reports that the topmost folder has been moved away, or is back."""
        for folder, identity in identities.items():
            if self._identities.get(folder, identity) != identity:
                self._identities[folder] = identity
                self.note(folder, is_folder=True)

    def _start(self, folders: Mapping[Path, bool]) -> BaseObserver:
        observer = PollingObserver(timeout=0.3) if self._polling else Observer()
        observer.start()
        for folder, deep in folders.items():
            try:
                observer.schedule(_Handler(self, folder), str(folder), recursive=deep, event_filter=_CHANGES)
            except (FileNotFoundError, NotADirectoryError):
                self.note(folder, is_folder=True)
            except OSError as error:
                if self._polling:
                    self._warn(f"Cannot watch {folder}: {error.strerror}.")
                    continue
                self._warn(f"The system cannot report changes ({error.strerror}), so files are polled instead.")
                self._polling = True
                observer.stop()
                return self._start(folders)
        return observer


def _identity(folder: Path) -> tuple[int, int] | None:
    try:
        stat = folder.stat()
    except OSError:
        return None
    return (stat.st_dev, stat.st_ino) if S_ISDIR(stat.st_mode) else None


class _Handler(events.FileSystemEventHandler):
    def __init__(self, watcher: Watcher, folder: Path) -> None:
        self._watcher = watcher
        self._folder = folder

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        for name in filter(None, (event.src_path, event.dest_path)):
            path = Path(fsdecode(name))
            if not any(map(_NOISE.fullmatch, path.parts[len(self._folder.parts) :])):
                self._watcher.note(path, event.is_directory)
