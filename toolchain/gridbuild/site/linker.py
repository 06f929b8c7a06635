"""Publishes the files that one page uses, and collects the faults met on the way."""

from collections.abc import Collection
from pathlib import Path

from gridbuild.project.game import portable_name
from gridbuild.site import gltf
from gridbuild.site.files import UnusableFileError, check_inside, find_url, is_local, walk
from gridbuild.site.static import StaticFiles
from gridbuild.support.diagnostics import BuildError, Diagnostic
from gridbuild.support.textfiles import TextFile, read_text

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

    def link_folder(self, folder: Path) -> dict[str, str]:
        """Publish every file, and return their links by their names within the folder."""
        paths = dict(walk(folder, self.root)) if self._is_inside(folder) else {}
        links = {name: self.link_file(path) if self._is_inside(path) else "" for name, path in paths.items()}
        for name, path in paths.items():
            if links[name] and path.suffix.lower() in (".gltf", ".glb"):
                self._check_model(path, paths.values())
        return links

    def find(self, url: str, named_in: TextFile) -> tuple[Path, str] | None:
        """The file that a URL names, and the URL's #fragment; or None after a fault."""
        try:
            return find_url(named_in.path.parent, url, self.root)
        except UnusableFileError as error:
            self.diagnostics.append(named_in.fault_on(url, error.message, error.hint))
            return None

    def link_url(self, url: str, named_in: TextFile) -> str:
        if is_local(url) and (found := self.find(url, named_in)):
            return self.link_file(found[0]) + found[1]
        return url

    def link_file(self, path: Path) -> str:
        if path not in self._links:
            self.sources.add(path)
            try:
                self._links[path] = self.static.add(portable_name(path.name), self._content(path))
            except OSError as error:
                self._refuse(
                    path, UnusableFileError(f"cannot read this file: {error.strerror}", "check its permissions")
                )
        return self._links.get(path, "")

    def _content(self, path: Path) -> bytes:
        content = path.read_bytes()
        if content.startswith(_LFS_POINTER):
            self._refuse(
                path, UnusableFileError("this is a Git LFS pointer, not the file itself", "run `git lfs pull`")
            )
        elif len(content) > _HOST_FILE_LIMIT:
            self._warn(path, "this file is over 25 MiB, which Cloudflare Pages refuses", "compress it or split it")
        return content

    def _check_model(self, path: Path, published: Collection[Path]) -> None:
        content = path.read_bytes()
        try:
            needs = gltf.needs(content)
        except ValueError as error:
            self._warn(path, f"this is not a glTF model that a browser can load: {error}", "export it again")
            return
        if needs.decoders:
            message = f"this model is compressed with {' and '.join(needs.decoders)}, which load_model cannot read"
            self._warn(path, message, "export it again with compression turned off")
        model = TextFile(path, content.decode(errors="replace") if path.suffix.lower() == ".gltf" else "")
        for uri in filter(is_local, needs.side_files):
            if (found := self.find(uri, model)) and found[0] not in published:
                self.diagnostics.append(model.fault_on(uri, f'"{uri}" is outside assets/', "move it beside the model"))

    def _is_inside(self, path: Path) -> bool:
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
