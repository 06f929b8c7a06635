"""Writes into a single-file page the SVG files that its <use> elements name. Browsers refuse a data: URL there."""

import re
from pathlib import Path

from gridbuild.site.linker import Linker

_ID = re.compile(r"""(\sid\s*=\s*["']|href\s*=\s*["']#|url\(\s*["']?#)""")
# In a page these would apply to all of it.
_UNSAFE = re.compile(r"(?i)<(style|script|foreignObject)\b")


class Sprites:
    def __init__(self, linker: Linker) -> None:
        self._linker = linker
        self._prefixes: dict[Path, str] = {}
        self._markup = ""

    def link(self, path: Path, fragment: str) -> str:
        if path not in self._prefixes:
            self._prefixes[path] = f"gridbuild-svg{len(self._prefixes)}-"
            self._add(path, self._prefixes[path])
        return f"#{self._prefixes[path]}{fragment[1:]}"

    def markup(self) -> str:
        # With `display: none`, gradients would not be drawn.
        return self._markup and f'<svg width="0" height="0" style="position:absolute" inert>{self._markup}</svg>'

    def _add(self, path: Path, prefix: str) -> None:
        file = self._linker.read(path)
        if unsafe := _UNSAFE.search(file.text):
            message = f"a single file cannot hold an SVG that has <{unsafe[1]}> and that <use> names"
            hint = "export it with presentation attributes, show it with <img>, or pack a .zip"
            self._linker.diagnostics.append(file.fault_at(unsafe.start(), len(unsafe[0]), message, hint))
        elif svg := re.search(r"(?s)<svg\b.*", file.text):
            renamed = _ID.sub(lambda found: found[1] + prefix, svg[0])
            self._markup += f'<defs><g id="{prefix}">{renamed}</g></defs>'
