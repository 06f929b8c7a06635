import re
import subprocess
from pathlib import Path

import pytest

from gridbuild.bundle.scripts import compile_and_bundle
from gridbuild.bundle.tools import find_node
from gridbuild.compiler.program import Program
from gridbuild.support.diagnostics import render
from gridbuild.three import addons

MANUAL = (Path(__file__).parents[2] / "docs" / "three.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("sample", re.findall(r"(?s)```python\n(.*?)```", MANUAL), ids=["three", "dom"])
def test_the_sample_runs(tmp_path, sample):
    (tmp_path / "sample.py").write_text(sample, encoding="utf-8")
    (script,) = compile_and_bundle([Program(tmp_path / "sample.py")], "publish")
    assert render(script.diagnostics) == ""
    (tmp_path / "sample.mjs").write_text(script.code, encoding="utf-8")
    assert subprocess.run([find_node(), tmp_path / "sample.mjs"], capture_output=True).returncode == 0


def test_the_listed_addons_exist():
    listed = re.findall(r"`(\w+)`", MANUAL.partition("`gridbuild.three.addons` itself")[2].partition("## The DOM")[0])
    assert len(listed) > 20
    assert set(listed) <= set(addons.__all__)
