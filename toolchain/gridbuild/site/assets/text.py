"""Warns of a file that `load_text` or `load_json` names, but that will not load in the player's browser."""

import codecs
import contextlib
import json
from dataclasses import replace
from pathlib import Path

from gridbuild.support.diagnostics import BuildError, Diagnostic
from gridbuild.support.textfiles import TextFile, decoded

# Checking holds the file in memory, and its values several times over.
_LARGEST_CHECKED = 50_000_000


def text_asset_warnings(path: Path, *, is_json: bool) -> list[Diagnostic]:
    if path.stat().st_size > _LARGEST_CHECKED:
        return []
    raw = path.read_bytes()
    try:
        file = decoded(path, raw, _encoding(path, raw))
        faults = _json_faults(file) if is_json else []
    except BuildError as error:
        faults = error.diagnostics
    # Only a warning, since the game may handle the AssetError.
    loader = "load_json" if is_json else "load_text"
    return [replace(one, message=f"{loader} cannot read this: {one.message}", severity="warning") for one in faults]


def _encoding(path: Path, raw: bytes) -> str:
    """The encoding that `decode` in the engine's files.js picks."""
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        raise BuildError([Diagnostic(path, 1, 1, "this file is in UTF-32", "save it with the encoding UTF-8")])
    return "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"


def _json_faults(file: TextFile) -> list[Diagnostic]:
    try:
        # Python's own limit on depth is not the browser's.
        with contextlib.suppress(RecursionError):
            json.loads(file.text, parse_int=str)
    except json.JSONDecodeError as error:
        offset, message, hint = _cause(file.text, error)
        return [file.fault_at(offset, 1, f"it is not valid JSON: {message}", hint)]
    return []


def _cause(text: str, error: json.JSONDecodeError) -> tuple[int, str, str]:
    before, rest = text[: error.pos].rstrip(), text[error.pos :]
    # Python points at the comma from 3.13 on, and before that at the bracket.
    if rest.startswith(",") and rest[1:].lstrip().startswith(("]", "}")):
        return error.pos, "a trailing comma", "remove this comma"
    if before.endswith(",") and rest.startswith(("]", "}")):
        return len(before) - 1, "a trailing comma", "remove this comma"
    if rest.startswith(("//", "/*", "#")):
        return error.pos, "a comment", "remove it: JSON has no comments"
    if rest.startswith(("'", "\u201c", "\u201d")):
        return error.pos, "the wrong kind of quote", 'write strings in straight double quotes: "name"'
    if not text.strip():
        return 0, "the file is empty", "write a value in it, such as {}"
    return error.pos, error.msg.removesuffix(" at"), "correct the JSON here"
