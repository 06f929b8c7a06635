"""Collects the files of static/, each named by its content so that browsers may keep it for ever.

assets/Red Car.glb    ->    static/red-car-1f2e3d4c5b.glb
"""

import re
import unicodedata
from pathlib import PurePosixPath

from gridbuild.support.content import Content, digest_of, whole
from gridbuild.support.diagnostics import GridbuildError
from gridbuild.support.mime import data_url

STATIC = "static/"
# In base64 this is just under the longest string that Chrome can make.
_MOST_INLINED = 400_000_000


class StaticFiles:
    """Collects a page's files. A link is a file's name within the folder, or a data: URL when `inline`."""

    def __init__(self, *, to_root: str, inline: bool = False) -> None:
        self.files: dict[str, Content] = {}
        self._to_root = to_root
        self.inline = inline
        self._inlined = 0

    def add(self, name: str, content: Content) -> str:
        if self.inline:
            self._inlined += len(content)
            if self._inlined > _MOST_INLINED:
                raise GridbuildError(
                    f"with {name}, one HTML file would hold more than {_MOST_INLINED:,} bytes of assets, "
                    "which browsers cannot read\nhint: remove or compress some, or publish the site instead"
                )
            return data_url(name, whole(content))
        link = hashed_name(name, content)
        self.files[STATIC + link] = content
        return link

    def from_page(self, link: str) -> str:
        """A stylesheet uses a link as it is, since it lies in the folder. A page lies outside it."""
        return link if not link or link.startswith("data:") else self._to_root + STATIC + link


def hashed_name(name: str, content: Content) -> str:
    """A name that needs no quoting in a URL and that no host drops."""
    path = PurePosixPath(name)
    stem, suffix = _plain(path.stem)[:40] or "file", _plain(path.suffix)
    return f"{stem}-{digest_of(content)[:10]}" + (f".{suffix}" if suffix else "")


def _plain(text: str) -> str:
    unaccented = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "-", unaccented.lower()).strip("-")
