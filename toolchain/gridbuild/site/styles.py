"""Turns a game's CSS into one minified stylesheet, with its imports in place and its URLs pointing at hashed files.

    @import "fonts.css"; p { background: url("assets/a.png") }    ->    @font-face{...}p{background:url(a-1f2e3d.png)}

esbuild minifies. tinycss2 finds the links, which are then replaced in the text: its own way of writing CSS would
change quotes and escapes that need no change.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal

import tinycss2
from tinycss2 import ast as css

from gridbuild.bundle.esbuild import TARGET, run_esbuild
from gridbuild.bundle.tools import esbuild_program
from gridbuild.site.linker import Linker
from gridbuild.support.dataclass import dataclass
from gridbuild.support.edits import Edit, edited
from gridbuild.support.storage import Memo
from gridbuild.support.textfiles import TextFile

_CHARSET = re.compile(r"\A@charset[^;]*;")
# A backslash may spell any of the others.
_MAY_LINK = re.compile(r"(?i)url|image-set|@import|\\")
# ASCII reads the same whatever encoding a host claims for it.
_MINIFY = ("--loader=css", "--minify", "--charset=ascii", TARGET)


@dataclass(frozen=True)
class _Link:
    """A URL, and the span of the text that holds it. An import's span is its whole rule."""

    kind: Literal["url", "import", "conditional import"]
    url: str
    start: int
    end: int


def stylesheet(path: Path, linker: Linker, _importers: tuple[Path, ...] = ()) -> str:
    file = linker.read(path)
    text = _minified(file, linker)
    edits: list[Edit] = []
    for link in _links(text):
        if link.kind == "url":
            edits += _relinked(link, linker.link_url(link.url, file))
        else:
            edits.append((link.start, link.end, _imported(link, file, linker, (*_importers, path))))
    return edited(text, edits)


def relink_css(text: str, link_url: Callable[[str], str]) -> str:
    """For CSS that is written in HTML, and is otherwise published as it is."""
    urls = [link for link in _links(text) if link.kind == "url"]
    return edited(text, [edit for link in urls for edit in _relinked(link, link_url(link.url))])


def _relinked(link: _Link, url: str) -> list[Edit]:
    # `<` could end the <style> element that the text stands in.
    escaped = re.sub(r"""[\s"'()\\<]""", lambda character: f"\\{ord(character[0]):06x}", url)
    return [] if url == link.url else [(link.start, link.end, f"url({escaped})")]


def _imported(link: _Link, file: TextFile, linker: Linker, importers: tuple[Path, ...]) -> str:
    if link.kind == "conditional import":
        hint = "import the file plainly, and wrap its rules in @media, @supports or @layer"
        linker.diagnostics.append(file.fault_on(link.url, "an @import cannot have a condition here", hint))
    elif (found := linker.find(link.url, file)) and found[0] not in importers:
        return stylesheet(found[0], linker, importers)
    return ""


def _links(text: str) -> Iterator[_Link]:
    """Every link, in the order of the text."""
    if not _MAY_LINK.search(text):
        return
    lines = [0, *(newline.end() for newline in re.finditer(r"\r\n|[\r\n\f]", text))]

    def spans(tokens: list[css.Node], end: int) -> Iterator[tuple[css.Node, int, int]]:
        """tinycss2 tells where a token starts. It ends where the next one does."""
        # An unclosed string or URL is followed by an error that takes no room.
        tokens = [token for token in tokens if not (token.type == "error" and token.kind.startswith("eof-"))]
        starts = [lines[token.source_line - 1] + token.source_column - 1 for token in tokens]
        whole = zip(tokens, starts, [*starts[1:], end], strict=False)
        return (span for span in whole if span[0].type not in ("whitespace", "comment"))

    # The blocks that are open, and whether a bare string in each is a URL.
    blocks = [(spans(tinycss2.parse_component_value_list(text), len(text)), False)]
    while blocks:
        tokens, takes_strings = blocks.pop()
        for token, start, end in tokens:
            if isinstance(token, css.AtKeywordToken) and token.lower_value in ("import", "namespace"):
                rule, end = _rest_of_rule(tokens, end)
                if token.lower_value == "import" and rule and (url := _url_in(rule[0], takes_strings=True)) is not None:
                    yield _Link("conditional import" if rule[1:] else "import", url, start, end)
            elif (url := _url_in(token, takes_strings=takes_strings)) is not None:
                yield _Link("url", url, start, end)
            elif inner := _inside(token):
                is_image_set = isinstance(token, css.FunctionBlock) and token.lower_name.endswith("image-set")
                blocks += [(tokens, takes_strings), (spans(inner, end - (text[end - 1] in ")]}")), is_image_set)]
                break


def _rest_of_rule(tokens: Iterator[tuple[css.Node, int, int]], end: int) -> tuple[list[css.Node], int]:
    """Takes the tokens up to a semicolon. Returns them, and where the rule ends."""
    rule: list[css.Node] = []
    for token, _, token_end in tokens:
        if token == ";":
            return rule, token_end
        rule.append(token)
        end = token_end
    return rule, end


def _url_in(token: css.Node, *, takes_strings: bool) -> str | None:
    if isinstance(token, css.FunctionBlock) and token.lower_name == "url":
        return next((str(inner.value) for inner in token.arguments if isinstance(inner, css.StringToken)), None)
    if isinstance(token, css.URLToken) or (takes_strings and isinstance(token, css.StringToken)):
        return str(token.value)
    return None


def _inside(token: css.Node) -> list[css.Node]:
    if isinstance(token, css.FunctionBlock):
        return list(token.arguments)
    if isinstance(token, css.CurlyBracketsBlock | css.ParenthesesBlock | css.SquareBracketsBlock):
        return list(token.content)
    return []


def _minified(file: TextFile, linker: Linker) -> str:
    text = _CHARSET.sub("", file.text)
    memo = Memo(str(file.path), f"{esbuild_program()} {_MINIFY} {text}")
    if known := memo.recall():
        return known.decode().strip()
    outcome = run_esbuild(_MINIFY, text=text)
    if not outcome.messages:
        memo.keep(outcome.output)
    for message in outcome.messages:
        hint = "mend the CSS here: a browser skips what it cannot read"
        fault = file.fault(message.text, hint, line=message.line, column=message.column_in(text))
        linker.diagnostics.append(fault if message.is_error else replace(fault, severity="warning"))
    return outcome.output.decode().strip()
