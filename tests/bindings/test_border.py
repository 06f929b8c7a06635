import ast
import subprocess
from pathlib import Path

import pytest

from gridbuild.bundle.scripts import compile_and_bundle
from gridbuild.bundle.tools import find_node
from gridbuild.compiler.program import Program
from gridbuild.support.diagnostics import render

CASES = Path(__file__).with_name("border.py")
NAMES = [node.name for node in ast.parse(CASES.read_bytes()).body if isinstance(node, ast.FunctionDef)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    (script,) = compile_and_bundle([Program(CASES, exports=True)], "publish")
    assert render(script.diagnostics) == ""
    folder = tmp_path_factory.mktemp("border")
    (folder / "border.mjs").write_text(f"{script.code}\n//# sourceMappingURL=border.map", encoding="utf-8")
    (folder / "border.map").write_text(script.source_map, encoding="utf-8")
    return folder


@pytest.mark.parametrize("name", NAMES)
def test_at_the_border(folder, name):
    call = f"import {{ {name} }} from './border.mjs'; try {{ {name}(); }} catch (error) {{ console.log(error.stack); }}"
    command = [find_node(), "--enable-source-maps", "--input-type=module", "--eval", call]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    # three.js warns of an option that it does not know or that is undefined.
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
