"""A lost shortcut gives the right result slowly, so only the emitted JavaScript shows it."""

import os
from pathlib import Path

from gridbuild.compiler.pipeline import compile_programs
from gridbuild.compiler.program import Program
from gridbuild.support.storage import user_cache

SOURCE = Path(__file__).with_name("shortcuts.py")
SNAPSHOT = SOURCE.with_suffix(".txt")


def test_emitted_javascript():
    """Run with UPDATE_SNAPSHOTS=1 to rewrite shortcuts.txt, then read its diff."""
    (compiled,) = compile_programs([Program(SOURCE, exports=True)], user_cache() / "compiler")
    assert not compiled.diagnostics
    module = compiled.modules["_entry.shortcuts.js"].partition("\nexport {")[0]
    text = f"// Generated from shortcuts.py by test_shortcuts.py with UPDATE_SNAPSHOTS=1.\n{module}\n"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        SNAPSHOT.write_text(text, encoding="utf-8")
    assert text == SNAPSHOT.read_text(encoding="utf-8")
