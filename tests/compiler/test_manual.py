"""The examples of docs/dialect.md do what their comments say."""

import re
from pathlib import Path

from gridbuild.support.diagnostics import has_errors, render
from tests.support.parity import compile_files, in_cpython, in_node

MANUAL = Path(__file__).parent.parent.parent / "docs" / "dialect.md"


def test_examples(tmp_path):
    examples = re.findall(r"(?s)```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"))
    assert len(examples) >= 5
    paths = [tmp_path / f"example_{number}.py" for number in range(len(examples))]
    for path, text in zip(paths, examples, strict=True):
        path.write_text(text, encoding="utf-8")
    for path, text, script in zip(paths, examples, compile_files(paths), strict=True):
        if marked := {number for number, line in enumerate(text.splitlines(), start=1) if "# refused" in line}:
            assert {fault.line for fault in script.diagnostics} == marked, text
            continue
        assert not has_errors(script.diagnostics), render(script.diagnostics)
        said = dict(re.findall(r"(?m)^# (both|CPython|browser): (.*)$", text))
        path.with_suffix(".mjs").write_text(script.code, encoding="utf-8")
        assert in_cpython(path) == said.get("CPython", said.get("both")), text
        assert in_node([path.with_suffix(".mjs")]) == [said.get("browser", said.get("both"))], text
