"""Stores files safely: the user's cache, cached files with a checksum, locks, and writes that are never partial."""

import contextlib
import functools
import hashlib
import os
import shutil
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

import platformdirs

from gridbuild.support.diagnostics import GridbuildError
from gridbuild.support.package import PACKAGE

_DAY = 24 * 60 * 60
_DAYS_KEPT = 30
_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6, 1.0, 1.0)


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

    Call it after compiling, which touches this installation's share of mypy's cache. What npm fetched stays,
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


def write_cached(path: Path, content: bytes) -> None:
    """Keep content for `read_cached`. A cache that cannot be written only makes the next build slower."""
    with contextlib.suppress(OSError):
        write_whole(path, _checksum(path, content) + content)


def read_cached(path: Path) -> bytes | None:
    """Exactly what `write_cached` was given, or None if the file is missing or damaged."""
    with contextlib.suppress(OSError), open(path, "rb", buffering=0) as file:
        checksum, content = file.read(len(_checksum(path, b""))), file.read()
        if checksum == _checksum(path, content):
            return content
    return None


def _checksum(path: Path, content: bytes) -> bytes:
    return b"%08x\n" % zlib.crc32(content, zlib.crc32(os.fsencode(path.name)))


class Memo:
    """One slot of the user's cache. It holds a result, and gives it back only for the same input."""

    def __init__(self, slot: str, given: str) -> None:
        self._path = user_cache() / "memos" / digest(ascii(slot).encode())[:24]
        self._stamp = digest(ascii(given).encode()).encode()

    def recall(self) -> bytes | None:
        stamp, _, result = (read_cached(self._path) or b"").partition(b"\n")
        return result if stamp == self._stamp else None

    def keep(self, result: bytes) -> None:
        write_cached(self._path, self._stamp + b"\n" + result)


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
    with replacing(path) as partial:
        partial.write_bytes(content)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a file to write. A reader of `path` sees the old file or the new one, even if the process dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(6).hex()}.partial")
    try:
        yield partial
        patiently(partial.replace, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        partial.unlink(missing_ok=True)


def patiently(change: Callable[..., object], *arguments: object) -> None:
    """Rename or remove a file. Windows refuses that while a virus scanner, an indexer or a server has it open."""
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            change(*arguments)
            return
        time.sleep(pause)
    change(*arguments)


@functools.cache
def toolchain_version() -> str:
    """Changes whenever gridbuild is installed anew or, in a checkout, edited."""
    stamps, folders = [], [str(PACKAGE)]
    while folders:
        for entry in os.scandir(folders.pop()):
            if not entry.is_dir():
                stamps.append(f"{entry.path} {entry.stat().st_size} {entry.stat().st_mtime_ns}")
            elif entry.name not in ("__pycache__", "node_modules"):
                folders.append(entry.path)
    return digest(os.fsencode("\n".join(sorted(stamps))))
