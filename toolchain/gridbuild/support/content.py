"""The content of a site's file: bytes, or for an asset the file where it lies, so that none is held in memory."""

import hashlib
import io
from pathlib import Path
from typing import IO, BinaryIO

from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import GridbuildError, shown_path
from gridbuild.support.storage import digest

CHUNK = 2**20


@dataclass(frozen=True)
class OnDisk:
    path: Path
    size: int
    digest: str

    @classmethod
    def of(cls, path: Path) -> "OnDisk":
        with path.open("rb") as file:
            content_hash = hashlib.file_digest(file, "sha256").hexdigest()
            return cls(path, file.tell(), content_hash)

    def __len__(self) -> int:
        return self.size


Content = bytes | OnDisk


def digest_of(content: Content) -> str:
    return digest(content) if isinstance(content, bytes) else content.digest


def opened(content: Content) -> BinaryIO:
    return io.BytesIO(content) if isinstance(content, bytes) else content.path.open("rb")


def whole(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.path.read_bytes()


def copy(content: Content, target: IO[bytes]) -> None:
    """A file that has changed since it was hashed is refused: browsers would keep it for ever under the wrong name."""
    if isinstance(content, bytes):
        target.write(content)
        return
    copied = hashlib.sha256()
    with opened(content) as source:
        while chunk := source.read(CHUNK):
            copied.update(chunk)
            target.write(chunk)
    if copied.hexdigest() != content.digest:
        raise GridbuildError(f"{shown_path(content.path)} changed during the build\nhint: build again once it is saved")
