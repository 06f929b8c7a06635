"""The user's cache, locks between processes, and writing a file whole or not at all."""

import contextlib
import functools
import hashlib
import json
import os
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from gridbuild.support.diagnostics import GridbuildError

_DAY = 24 * 60 * 60
_DAYS_KEPT = 30


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def user_cache() -> Path:
    """The folder for what all of a user's projects share. It is safe to delete."""
    folder = Path(os.environ.get("GRIDBUILD_CACHE") or platformdirs.user_cache_path("gridbuild", appauthor=False))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GridbuildError(
            f"cannot make the cache folder {folder}: {error.strerror}\n"
            "hint: set GRIDBUILD_CACHE to a folder that you can write to"
        ) from error
    return folder.resolve()


def prune_user_cache() -> None:
    """Once a day, remove what other installations and versions have not written to for a month.

    Call it after compiling, which writes to this installation's share of mypy's cache. What npm fetched stays,
    because it takes a network to get back.
    """
    cache, now = user_cache(), time.time()
    stamp = cache / "pruned"
    # Another build may be tidying up too.
    with contextlib.suppress(OSError):
        if stamp.exists() and now - stamp.stat().st_mtime < _DAY:
            return
        stamp.touch()
        for entry in [*cache.glob("compiler/*/*"), *cache.glob("memos/*")]:
            written = max(path.stat().st_mtime for path in (entry, *entry.glob("*")))
            if now - written < _DAYS_KEPT * _DAY or entry.name == toolchain_version():
                continue
            if entry.is_dir():
                shutil.rmtree(entry, ignore_errors=True)
            else:
                entry.unlink()


class Memo:
    """One slot of the user's cache. It holds a result, and gives it back only for the same input."""

    def __init__(self, slot: str, given: str) -> None:
        self._path = user_cache() / "memos" / digest(ascii(slot).encode())[:24]
        self._stamp = digest(ascii(given).encode()).encode()

    def recall(self) -> bytes | None:
        with contextlib.suppress(OSError):
            stamp, _, result = self._path.read_bytes().partition(b"\n")
            if stamp == self._stamp:
                return result
        return None

    def keep(self, result: bytes) -> None:
        with contextlib.suppress(OSError):
            write_whole(self._path, self._stamp + b"\n" + result)


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other gridbuild processes out of a folder. The system frees the lock if this process is killed."""
    import filelock

    name = digest(os.fsencode(os.path.normcase(folder.resolve())))[:16]
    lock = filelock.FileLock(user_cache() / "locks" / f"{name}.lock")
    try:
        lock.acquire(timeout=1)
    except filelock.Timeout:
        print(f"Waiting for another gridbuild to finish with {folder}", file=sys.stderr)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def write_whole(path: Path, content: bytes) -> None:
    """A reader sees the old file or the new one, even if the disk fills or the process dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(6).hex()}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        partial.unlink(missing_ok=True)


@functools.cache
def toolchain_version() -> str:
    """Changes whenever gridbuild is installed anew or, in a checkout, edited."""
    stamps = []
    for folder, folders, names in os.walk(Path(__file__).resolve().parent.parent):
        folders[:] = sorted(set(folders) - {"__pycache__", "node_modules"})
        for path in (os.path.join(folder, name) for name in sorted(names)):
            stat = os.stat(path)
            stamps.append((path, stat.st_size, stat.st_mtime_ns))
    return digest(json.dumps(stamps).encode())
