"""Stylesheets: minified, with their imports in place and their URLs pointing at hashed files."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from gridbuild.bundle.esbuild import run_esbuild
from gridbuild.bundle.tools import esbuild_program
from gridbuild.site.linker import Linker
from gridbuild.support.storage import Memo
from gridbuild.support.textfiles import TextFile

_STRING = r""" "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' """
_URL = rf"url\( \s* (?: {_STRING} | (?:[^)\\\s]|\\.)* ) \s* \)"
# Comments and strings are matched so that what they hold is left alone.
_TOKEN = re.compile(
    rf"""/\*.*?\*/ | @namespace[^;]*; | {_STRING}
    | @import \s* (?P<imported> {_STRING} | {_URL} ) (?P<condition> [^;]* ) ;?
    | (?<![\w-]) (?P<url> {_URL} )
    | (?P<images> image-set\( (?: {_STRING} | [^()"'] | \( [^()]* \) )* \) )""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_IMAGE = re.compile(rf"type\( [^)]* \) | (?P<url> {_URL} | {_STRING} )", re.VERBOSE | re.IGNORECASE)
_CHARSET = re.compile(r"\A@charset[^;]*;")
# ASCII reads the same whatever encoding a host claims for it.
_MINIFY = ("--loader=css", "--minify", "--charset=ascii")


def stylesheet(path: Path, linker: Linker, _importers: tuple[Path, ...] = ()) -> str:
    file = linker.read(path)

    def replaced(token: re.Match[str]) -> str:
        if not token["imported"]:
            return _relinked(token, lambda url: linker.link_url(url, file))
        url = _unquoted(token["imported"])
        if token["condition"].strip():
            hint = "import the file plainly, and wrap its rules in @media, @supports or @layer"
            linker.diagnostics.append(file.fault_on(url, "an @import cannot have a condition here", hint))
        elif (found := linker.find(url, file)) and found[0] not in (*_importers, path):
            return stylesheet(found[0], linker, (*_importers, path))
        return ""

    return _TOKEN.sub(replaced, _minified(file, linker))


def relink_css(css: str, link: Callable[[str], str]) -> str:
    return _TOKEN.sub(lambda token: _relinked(token, link), css)


def _relinked(token: re.Match[str], link: Callable[[str], str]) -> str:
    def url(found: re.Match[str]) -> str:
        if not found["url"]:
            return found[0]
        old = _unquoted(found["url"])
        new = link(old)
        return found[0] if new == old else "url(" + re.sub(r"""[\s"'()\\<]""", _escaped, new) + ")"

    return _IMAGE.sub(url, token["images"]) if token["images"] else url(token)


def _escaped(character: re.Match[str]) -> str:
    return f"\\{ord(character[0]):06x}"


def _unquoted(token: str) -> str:
    text = token[4:-1].strip() if token.lower().startswith("url(") else token
    text = text[1:-1] if text.startswith(('"', "'")) else text
    return re.sub(r"\\(?:([0-9a-fA-F]{1,5})\s?|(.))", lambda escape: escape[2] or chr(int(escape[1], 16)), text)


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
