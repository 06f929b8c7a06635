"""Reads a HUD's HTML: lists its `data-hud` names, warns of stray end tags, and points its links at the published files.

<img src="assets/a.png">    ->    <img src="../static/a-1f2e3d4c5b.png">
"""

import html
import re
from dataclasses import replace
from html.parser import HTMLParser

from gridbuild.site.files import is_local
from gridbuild.site.linker import Linker
from gridbuild.site.sprites import Sprites
from gridbuild.site.styles import relink_css, stylesheet
from gridbuild.support.edits import Edit, edited
from gridbuild.support.textfiles import TextFile

_Attributes = list[tuple[str, str | None]]
_LOADS_HREF = ("link", "image", "use", "feimage")
# The end tag of one of these also closes the elements that are still open inside it.
_SECTION = re.compile(r"article|aside|button|details|dialog|div|fieldset|footer|header|li|main|nav|section|svg|table")
_CANDIDATE = re.compile(r"(?P<url>[^\s,](?:\S*[^\s,])?)(?P<size>\s+[^,]*)?")


class _Parser(HTMLParser):
    def parse_marked_section(self, i: int, report: object = 1) -> int:
        """A browser reads `<![...>` as a comment. Older Pythons raise."""
        return self.parse_bogus_comment(i)


def hud_names(markup: str) -> set[str]:
    names: set[str] = set()

    class Reader(_Parser):
        def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
            names.update(value for name, value in attrs if name == "data-hud" and value)

    Reader().feed(markup)
    return names


def relink_markup(markup: str, source: TextFile, linker: Linker) -> str:
    """`markup` is what the template `source` rendered. All but its links is kept as it was written."""
    reader = _Relinker(markup, source, linker)
    reader.feed(markup)
    reader.close()
    return edited(markup, reader.edits) + reader.sprites.markup()


class _Relinker(_Parser):
    def __init__(self, markup: str, source: TextFile, linker: Linker) -> None:
        super().__init__(convert_charrefs=False)
        self.edits: list[Edit] = []
        self.sprites = Sprites(linker)
        self._line_starts = [0, *(newline.end() for newline in re.finditer("\n", markup))]
        self._source = source
        self._linker = linker
        self._in_style = False
        self._markup = markup
        self._open: list[str] = []
        self._strays: set[str] = set()

    def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
        written = self.get_starttag_text() or ""
        self._in_style = tag == "style"
        self._open.append(tag)
        self._warn_of_scripts(tag, dict(attrs))
        relinked = [(name, value and self._value(tag, name, value)) for name, value in attrs]
        if tag == "meta" and "charset" in written.lower():
            # It spoke of the file as it was saved. The page is UTF-8.
            self._edit(written, "")
        elif relinked != attrs:
            listed = "".join(f' {name}="{html.escape(value or "")}"' for name, value in relinked)
            self._edit(written, f"<{tag}{listed}{'/>' if written.endswith('/>') else '>'}")

    def handle_startendtag(self, tag: str, attrs: _Attributes) -> None:
        """In HTML, `<div/>` only opens an element."""
        self.handle_starttag(tag, attrs)
        self._in_style = False

    def handle_endtag(self, tag: str) -> None:
        self._in_style = False
        depth = next((depth for depth in reversed(range(len(self._open))) if self._open[depth] == tag), None)
        if depth is None:
            self._warn_of_stray(tag)
        elif _SECTION.fullmatch(tag):
            del self._open[depth:]
        else:
            del self._open[depth]

    def handle_data(self, data: str) -> None:
        if self._in_style:
            self._edit(data, relink_css(data, self._url))

    def _edit(self, old: str, new: str) -> None:
        self.edits.append((self._offset(), self._offset() + len(old), new))

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def _value(self, tag: str, name: str, value: str) -> str:
        if name == "style":
            return relink_css(value, self._url)
        if name == "srcset":
            return _CANDIDATE.sub(lambda found: self._url(found["url"]) + (found["size"] or ""), value)
        is_link = name in ("href", "xlink:href")
        if is_link and tag == "link" and value.lower().endswith(".css"):
            return self._stylesheet(value)
        if self._linker.static.inline and is_local(value):
            if is_link and tag == "use":
                found = self._linker.find(value.strip(), self._source)
                return self.sprites.link(*found) if found else value
            if (tag, name) == ("script", "src"):
                message = "a single file cannot run a script of the HUD's"
                hint = "import it from Python through a .pyi stub, or pack a .zip"
                self._linker.diagnostics.append(self._source.fault_on(value, message, hint))
        loads = name in ("src", "poster") or (is_link and tag in _LOADS_HREF)
        if loads or (is_link and value.startswith(("assets/", "./assets/"))):
            return self._url(value.strip())
        return value

    def _url(self, url: str) -> str:
        return self._linker.static.from_page(self._linker.link_url(url, self._source)) if is_local(url) else url

    def _stylesheet(self, url: str) -> str:
        if not (found := self._linker.find(url, self._source)):
            return url
        static = self._linker.static
        return static.from_page(static.add(url, stylesheet(found[0], self._linker).encode()))

    def _warn_of_stray(self, tag: str) -> None:
        if tag in self._strays:
            return
        self._strays.add(tag)
        # Rendering moves the text about, so the tag is found in the source by how many like it follow.
        pattern = re.compile(rf"(?i)</{re.escape(tag)}\b")
        places = [found.start() for found in pattern.finditer(self._source.text)] or [0]
        offset = places[-min(len(pattern.findall(self._markup, self._offset())), len(places))]
        effect = ", so it ends the HUD, and what follows lies outside it" if tag == "div" else ""
        fault = self._source.fault_at(
            offset, len(tag) + 3, f"</{tag}> has no <{tag}> to close{effect}", f"remove it, or add the missing <{tag}>"
        )
        self._linker.diagnostics.append(replace(fault, severity="warning"))

    def _warn_of_scripts(self, tag: str, attributes: dict[str, str | None]) -> None:
        inline = [name for name in attributes if name.startswith("on")]
        if (
            tag == "script"
            and "src" not in attributes
            and attributes.get("type") in (None, "module", "text/javascript")
        ):
            inline.append("<script")
        for written in inline:
            message = "the page's Content-Security-Policy will not run JavaScript that is written in HTML"
            hint = 'give a button `data-action="name"` and handle that action in Python'
            self._linker.diagnostics.append(replace(self._source.fault_on(written, message, hint), severity="warning"))
