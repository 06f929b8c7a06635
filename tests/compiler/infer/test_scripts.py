"""Each script in scripts/ prints under Node what it prints under CPython. A file holds many, parted by `# ---`."""

import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from gridbuild.support.diagnostics import render
from tests.support import reference
from tests.support.parity import compile_files, needs_python, version_needed

SCRIPTS = {
    path.stem: path.read_text(encoding="utf-8").split("# ---\n")[1:]
    for path in sorted(Path(__file__).with_name("scripts").glob("*.txt"))
}


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    @cache
    def compile_all(subject):
        folder = tmp_path_factory.mktemp(subject)
        paths = [folder / f"script{number}.py" for number in range(len(SCRIPTS[subject]))]
        for path, text in zip(paths, SCRIPTS[subject], strict=True):
            path.write_text(text, encoding="utf-8")
        return list(zip(paths, compile_files(paths), strict=True))

    return compile_all


def printed(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)
    assert done.returncode == 0 and done.stdout, done.stderr
    return done.stdout


@pytest.mark.parametrize(("subject", "number"), [(each, at) for each in SCRIPTS for at in range(len(SCRIPTS[each]))])
def test_same_output_as_cpython(compiled, subject, number):
    path, script = compiled(subject)[number]
    needs_python(version_needed(path))
    assert script.code, render(script.diagnostics)
    path.with_suffix(".mjs").write_text(script.code, encoding="utf-8")
    # Only the tests' own Python has the packages.
    python = sys.executable if subject == "packages" else reference.PYTHON
    assert printed("node", path.with_suffix(".mjs")) == printed(python, "-X", "utf8", path), path.read_text()
