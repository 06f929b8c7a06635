"""Keeps mypy's cache between builds as one file with a checksum.

mypy trusts whatever lies in its cache folder, and a damaged file there crashes it or changes a type. So each process
unpacks the checked file into a temporary folder of its own. Builds that run at once then need no lock either.
"""

import contextlib
import functools
import marshal
import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

from mypy.version import __version__ as mypy_version

from gridbuild.support.storage import digest, read_cached, write_cached


class MypyCache:
    def __init__(self, cache: Path) -> None:
        # One for each installation: a cached tree keeps its file's path, and a stub's JavaScript is found by that.
        self._archive = cache / "mypy" / digest(os.fsencode(f"{__file__} {mypy_version}"))[:12]
        self._temporary = tempfile.TemporaryDirectory(prefix="gridbuild-", ignore_cleanup_errors=True)
        self._folder = Path(self._temporary.name)
        # The top-level names of the modules that are worth keeping: typeshed's and the library's, not a game's.
        self._shared: set[str] = set()
        if packed := read_cached(self._archive):
            self._unpack(packed)

    def open(self) -> Path:
        """The folder for mypy to use."""
        # What is not touched for a month is taken to be unused.
        with contextlib.suppress(OSError):
            os.utime(self._archive)
        return self._folder

    def keep(self, modules: Iterable[str]) -> None:
        """Store what mypy has cached of these modules for later processes, with all that was stored before."""
        self._shared |= {name.partition(".")[0] for name in modules}
        files = {}
        for path in self._folder.glob("*/**/*"):
            # The first folder is the version of Python, and the rest spells the module's name.
            name = path.relative_to(self._folder)
            if name.parts[1].partition(".")[0] in self._shared and path.is_file():
                files[str(name)] = (path.stat().st_mtime_ns, path.read_bytes())
        write_cached(self._archive, marshal.dumps((self._shared, files)))

    def _unpack(self, packed: bytes) -> None:
        self._shared, files = marshal.loads(packed)
        for folder in {os.path.dirname(name) for name in files}:
            (self._folder / folder).mkdir(parents=True, exist_ok=True)
        for name, (modified, content) in files.items():
            # A build pays for this a thousand times, and pathlib would double that.
            with open(path := os.path.join(self._folder, name), "wb", buffering=0) as file:
                file.write(content)
            # mypy knows a module's data by its time.
            os.utime(path, ns=(modified, modified))


@functools.cache
def mypy_cache(cache: Path) -> MypyCache:
    return MypyCache(cache)
