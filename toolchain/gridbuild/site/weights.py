"""What a built game's bytes are: its script by where the code came from, and each of its other files."""

import gzip
from collections import defaultdict
from pathlib import PurePosixPath

from gridbuild.site.records import BuiltGame
from gridbuild.support.content import whole
from gridbuild.support.dataclass import dataclass
from gridbuild.support.sourcemaps import text_by_source

# By how a source's name begins in the source map. A game's own modules stand by themselves.
_GROUPS = {
    "three/": "three.js",
    "gridbuild/runtime/": "runtime",
    "gridbuild/compiler/stdlib/": "standard modules",
    "gridbuild/kit/": "kit",
    "gridbuild/physics/": "physics",
    "gridbuild/": "engine",
}
# Hosts compress these as they send them. Pictures and sounds are compressed already.
_COMPRESSED = (".html", ".css", ".js", ".json", ".txt", ".svg", ".csv", ".gltf", ".wasm", ".webmanifest")


@dataclass(frozen=True)
class Weight:
    name: str
    size: int
    # As a host sends it. A part of the script has its share of the whole.
    sent: int


def script_weights(built: BuiltGame) -> list[Weight]:
    script = whole(built.files[built.script])
    groups: dict[str, bytes] = defaultdict(bytes)
    for source, text in text_by_source(script.decode(), built.source_map).items():
        groups[_group(source)] += text.encode()
    alone = {name: len(gzip.compress(code)) for name, code in groups.items() if code}
    scale = len(gzip.compress(script)) / sum(alone.values())
    return _largest_first([Weight(name, len(groups[name]), round(sent * scale)) for name, sent in alone.items()])


def file_weights(built: BuiltGame) -> list[Weight]:
    """Those of the files other than the script."""
    weights = []
    for path, content in built.files.items():
        sent = len(gzip.compress(whole(content))) if path.endswith(_COMPRESSED) else len(content)
        weights += [Weight(path, len(content), sent)] if path != built.script else []
    return _largest_first(weights)


def _group(source: str) -> str:
    _, is_package, inside = source.rpartition("node_modules/")
    if is_package:
        return "/".join(PurePosixPath(inside).parts[: 2 if inside.startswith("@") else 1])
    is_glue = not source or PurePosixPath(source).name.startswith("$")
    return next((name for start, name in _GROUPS.items() if source.startswith(start)), "other" if is_glue else source)


def _largest_first(weights: list[Weight]) -> list[Weight]:
    return sorted(weights, key=lambda weight: (-weight.sent, weight.name))
