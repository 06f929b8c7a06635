"""Reads and writes dist/gridbuild.json, which records the files that gridbuild wrote and for which game."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path

from gridbuild.site.records import Listing
from gridbuild.support.content import Content, digest_of
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import GridbuildError, shown_path

MANIFEST = "gridbuild.json"
_FORMAT = 1
# A file at the top, or in one folder. The record is a file like any other, so it is not trusted to stay inside.
_PATH = re.compile(r"([^\W_][\w-]*/)?\.?\w[\w.-]*")


@dataclass(frozen=True)
class Part:
    """A game's files, or with no listing the shared ones: each path with the hash of its content."""

    listing: Listing | None
    files: dict[str, str]

    @classmethod
    def of(cls, listing: Listing | None, files: Mapping[str, Content]) -> "Part":
        return cls(listing, {name: digest_of(content) for name, content in files.items()})


def read_manifest(out: Path) -> list[Part]:
    path = out / MANIFEST
    if not path.exists():
        return []
    try:
        record = json.loads(path.read_bytes())
        parts = [Part(part["listing"] and Listing(**part["listing"]), dict(part["files"])) for part in record["parts"]]
        if record["format"] == _FORMAT and all(_PATH.fullmatch(name) for part in parts for name in part.files):
            return parts
    except (ValueError, KeyError, TypeError):
        pass
    raise GridbuildError(
        f"{shown_path(path)} is not a record that this gridbuild can read, so it cannot tell which files are its own\n"
        f"hint: empty {shown_path(out)} of the old site, or choose another folder with --out"
    )


def manifest_bytes(parts: Iterable[Part]) -> bytes:
    ordered = sorted(parts, key=lambda part: part.listing.name if part.listing else "")
    record = {"format": _FORMAT, "parts": [asdict(part) for part in ordered]}
    return json.dumps(record, indent=1, sort_keys=True).encode() + b"\n"
