"""Keeps mypy's cache between builds as one SQLite file with a checksum.

mypy trusts whatever lies in its cache, and damage there crashes it or changes a type. So each process works on a
checked copy in a temporary folder of its own. Builds that run at once then need no lock either.
"""

import contextlib
import functools
import os
import sqlite3
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mypy.options import Options
from mypy.version import __version__ as mypy_version

from gridbuild.support.storage import digest, read_cached, write_cached

# Fixed, so that every Python builds the same bytes.
PYTHON_VERSION = (3, 14)


class MypyCache:
    def __init__(self, cache: Path) -> None:
        # One for each installation: a cached tree keeps its file's path, and a stub's JavaScript is found by that.
        self._archive = cache / "mypy" / digest(os.fsencode(f"{__file__} {mypy_version} sqlite"))[:12]
        self._copy()

    def _copy(self) -> None:
        self._temporary = tempfile.TemporaryDirectory(prefix="gridbuild-", ignore_cleanup_errors=True)
        self._database = Path(self._temporary.name, "{}.{}".format(*PYTHON_VERSION), "cache.db")
        # Megabytes are read, checked and written, for which Python need not wait.
        self._copying = ThreadPoolExecutor(1).submit(self._fill)

    def _fill(self) -> None:
        if content := read_cached(self._archive):
            self._database.parent.mkdir()
            self._database.write_bytes(content)

    def configure(self, options: Options) -> None:
        self._copying.result()
        # What is not touched for a month is taken to be unused.
        with contextlib.suppress(OSError):
            os.utime(self._archive)
        options.python_version, options.cache_dir = PYTHON_VERSION, self._temporary.name
        options.sqlite_cache, options.sqlite_num_shards = True, 1

    def abandon(self) -> None:
        """After an error that stops it, mypy leaves its database open, and perhaps locked."""
        self._temporary.cleanup()
        self._copy()

    def keep(self, modules: Iterable[str]) -> None:
        """Store what mypy has cached of these modules for later processes, with all that was stored before."""
        with contextlib.closing(sqlite3.connect(self._database, isolation_level=None)) as database:
            # The top-level names of the modules that are worth keeping: typeshed's and the library's, not a game's.
            database.execute("CREATE TABLE IF NOT EXISTS shared (name TEXT UNIQUE)")
            names = {(name.partition(".")[0],) for name in modules}
            database.executemany("INSERT OR IGNORE INTO shared VALUES (?)", names)
            database.create_function("top", 1, lambda path: Path(path).parts[0].partition(".")[0])
            database.execute("DELETE FROM files2 WHERE top(path) NOT IN shared")
            database.execute("VACUUM")
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        write_cached(self._archive, self._database.read_bytes())


@functools.cache
def mypy_cache(cache: Path) -> MypyCache:
    return MypyCache(cache)
