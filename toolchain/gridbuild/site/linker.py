"""Publishes the files that one page uses, and collects the faults met on the way."""

import functools
from pathlib import Path

from gridbuild.project.game import portable_name
from gridbuild.site.files import UnusableFileError, check_inside, entries, find_url, is_local
from gridbuild.site.static import StaticFiles
from gridbuild.support.content import OnDisk
from gridbuild.support.diagnostics import BuildError, Diagnostic
from gridbuild.support.textfiles import TextFile, read_text

# A browser can hold no more in one buffer.
MAX_ASSET_BYTES = 2_000_000_000
# Cloudflare Pages takes no larger file.
_HOST_FILE_LIMIT = 25 * 2**20
_LFS_POINTER = b"version https://git-lfs.github.com/spec/"


class Linker:
    def __init__(self, root: Path, static: StaticFiles) -> None:
        self.root = root
        self.static = static
        self.diagnostics: list[Diagnostic] = []
        self.sources: set[Path] = set()
        self._links: dict[Path, str] = {}
        # A stylesheet may name thousands of files in one folder.
        self._listing = functools.cache(entries)
        self._usable: dict[Path, bool] = {}

    def read(self, path: Path) -> TextFile:
        """The text of a file, or after a fault no text."""
        self.sources.add(path)
        try:
            if path.is_relative_to(self.root) and path.is_symlink():
                check_inside(path, self.root)
            return read_text(path)
        except UnusableFileError as error:
            self._refuse(path, error)
        except BuildError as error:
            self.diagnostics += error.diagnostics
        return TextFile(path, "")

    def find(self, url: str, named_in: TextFile) -> tuple[Path, str] | None:
        """The file that a URL names, and the URL's #fragment; or None after a fault."""
        try:
            return find_url(named_in.path.parent, url, self.root, self._listing)
        except UnusableFileError as error:
            self.diagnostics.append(named_in.fault_on(url, error.message, error.hint))
            return None

    def link_url(self, url: str, named_in: TextFile) -> str:
        if is_local(url) and (found := self.find(url, named_in)):
            return self.link_file(found[0]) + found[1]
        return url

    def link_file(self, path: Path) -> str:
        """The link, or "" if the file is refused."""
        if path not in self._links and self.is_usable(path):
            self._links[path] = self.static.add(portable_name(path.name), OnDisk.of(path))
        return self._links.get(path, "")

    def link_instead(self, path: Path, name: str, content: bytes) -> None:
        self._links[path] = self.static.add(portable_name(name), content)

    def is_usable(self, path: Path) -> bool:
        if path not in self._usable:
            self.sources.add(path)
            self._usable[path] = False
            try:
                self._check_file(path)
                self._usable[path] = True
            except UnusableFileError as error:
                self._refuse(path, error)
            except OSError as error:
                self._refuse(
                    path, UnusableFileError(f"cannot read this file: {error.strerror}", "check its permissions")
                )
        return self._usable[path]

    def _check_file(self, path: Path) -> None:
        size = path.stat().st_size
        if size > MAX_ASSET_BYTES:
            message = f"this file is larger than the limit of {MAX_ASSET_BYTES:,} bytes"
            raise UnusableFileError(message, "compress it or split it, or move it out of assets/")
        with path.open("rb") as file:
            if file.read(len(_LFS_POINTER)) == _LFS_POINTER:
                raise UnusableFileError("this is a Git LFS pointer, not the file itself", "run `git lfs pull`")
        if size > _HOST_FILE_LIMIT:
            self._warn(path, "this file is over 25 MiB, which Cloudflare Pages refuses", "compress it or split it")

    def is_inside(self, path: Path) -> bool:
        try:
            if path.exists() or path.is_symlink():
                check_inside(path, self.root)
        except UnusableFileError as error:
            self._refuse(path, error)
            return False
        return True

    def _refuse(self, path: Path, error: UnusableFileError) -> None:
        self.diagnostics.append(Diagnostic(path, 1, 1, error.message, error.hint))

    def _warn(self, path: Path, message: str, hint: str) -> None:
        self.diagnostics.append(Diagnostic(path, 1, 1, message, hint, severity="warning"))
