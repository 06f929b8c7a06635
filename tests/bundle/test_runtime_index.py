"""The bundler is handed only the part of the runtime that a program imports."""

import json

from gridbuild.bundle.runtime_index import with_own_index
from gridbuild.compiler.program import RUNTIME_ENTRY


def test_known_names_lead_to_their_files_and_others_to_the_whole_runtime():
    known = 'import { seqItem as $seqItem } from "gridbuild-runtime";\n'
    unknown = 'import { seqItem, noSuchName } from "gridbuild-runtime";\n'
    modules = with_own_index({"a.js": known, "b.js": unknown})
    assert modules["a.js"] == known.replace("gridbuild-runtime", "./$runtime.js")
    assert modules["b.js"] == unknown.replace('"gridbuild-runtime"', json.dumps(str(RUNTIME_ENTRY)))
    (line,) = modules["$runtime.js"].splitlines()
    with open(line.split('"')[1], encoding="utf-8") as home:
        assert "export function seqItem(" in home.read()
