"""Lowered modules as the text of files."""

from collections.abc import Mapping

from gridbuild.compiler.analyse.sources import Source
from gridbuild.compiler.emit.generator import generate
from gridbuild.compiler.emit.sourcemap import with_source_map
from gridbuild.compiler.lower import core


def emit_files(files: Mapping[str, core.Module], source: Source) -> dict[str, str]:
    return {name: with_source_map(generate(module), source.shown, source.text) for name, module in files.items()}
