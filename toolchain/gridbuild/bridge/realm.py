"""One set of JavaScript's globals and modules, and what it gets from the world outside: files and a console."""

import contextlib
import itertools
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar
from urllib.parse import urlsplit

# The HTTP status, or 0 for no answer at all, and the content.
Download = tuple[int, Path | bytes]


class Realm:
    """This one is for code outside any game. It has an empty page, and loads files by their paths."""

    outside: ClassVar["Realm"]
    current: ClassVar["Realm"]
    _numbers = itertools.count()

    def __init__(self) -> None:
        self.number = next(self._numbers)
        # Whether Python has replaced a member of JavaScript's here, on a subclass or on an object.
        self.has_overrides = False

    @contextlib.contextmanager
    def entered(self) -> Iterator[None]:
        outer, Realm.current = Realm.current, self
        try:
            yield
        finally:
            Realm.current = outer

    def console(self, level: str, text: str) -> None:
        print(text, file=sys.stdout if level in ("log", "info") else sys.stderr)

    def download(self, url: str) -> Download:
        from urllib.request import url2pathname

        if not url.startswith("file:"):
            return 0, b""
        path = Path(url2pathname(urlsplit(url).path))
        return (200, path) if path.is_file() else (404, b"")


Realm.current = Realm.outside = Realm()
