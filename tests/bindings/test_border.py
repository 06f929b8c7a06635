import ast
import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

from gridbuild.bundle.scripts import compile_and_bundle
from gridbuild.bundle.tools import find_node
from gridbuild.compiler.program import Program
from gridbuild.support.diagnostics import render

NATURAL = Path(__file__).with_name("natural.py").read_text(encoding="utf-8")
SOURCES = {
    "border": Path(__file__).with_name("border.py").read_text(encoding="utf-8"),
    "crossing": Path(__file__).with_name("crossing.py").read_text(encoding="utf-8"),
    "natural": NATURAL,
    "through_any": NATURAL.replace("import TypeVar", "import Any, TypeVar").replace("T) -> T:", "Any) -> Any:"),
}
CASES = [
    (module, node.name)
    for module, text in SOURCES.items()
    for node in ast.parse(text).body
    if isinstance(node, ast.FunctionDef) and not node.args.args and ast.unparse(node.returns) == "None"
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("border")
    assert "def held(thing: Any) -> Any:" in SOURCES["through_any"]
    for module, text in SOURCES.items():
        (folder / f"{module}.py").write_text(text, encoding="utf-8")
    for path in Path(__file__).parent.glob("own_module.*"):
        shutil.copy(path, folder)
    scripts = compile_and_bundle(
        [Program(folder / f"{module}.py", folder, exports=True) for module in SOURCES], "publish"
    )
    for module, script in zip(SOURCES, scripts, strict=True):
        assert render(script.diagnostics) == ""
        (folder / f"{module}.mjs").write_text(f"{script.code}\n//# sourceMappingURL={module}.map", encoding="utf-8")
        (folder / f"{module}.map").write_text(script.source_map, encoding="utf-8")
    return folder


@pytest.mark.parametrize(("module", "name"), CASES)
def test_at_the_border(folder, module, name):
    report = "console.log(String(error), error.stack)"
    call = f"import {{ {name} }} from './{module}.mjs'; try {{ {name}(); }} catch (error) {{ {report}; }}"
    command = [find_node(), "--enable-source-maps", "--input-type=module", "--eval", call]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    # three.js warns of an option that it does not know or that is undefined.
    assert (done.returncode, done.stdout + done.stderr) == (0, ""), done.stdout + done.stderr


@pytest.mark.parametrize(("module", "name"), [case for case in CASES if case[0] != "through_any"])
def test_at_the_border_under_cpython(module, name, monkeypatch, capsys):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    runpy.run_path(str(Path(__file__).with_name(f"{module}.py")))[name]()
    assert capsys.readouterr() == ("", "")
