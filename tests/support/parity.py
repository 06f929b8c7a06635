"""Runs a module under CPython and, compiled, under Node, so that a test can compare the two."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from gridbuild.bundle.companions import self_contained
from gridbuild.bundle.scripts import compile_and_bundle
from gridbuild.compiler.program import Program
from gridbuild.support.diagnostics import has_errors, render
from tests.support import reference

_DRIVER = """
const results = [];
for (const url of JSON.parse(process.argv[1])) {
  try {
    results.push((await import(url)).run());
  } catch (error) {
    results.push(`uncaught ${error.stack}`);
  }
}
process.stdout.write("\\n" + JSON.stringify(results));
"""


def compile_files(paths, root=None, mode="publish"):
    """One Script, with `code` and `diagnostics`, for each file. Files of one folder share a run of mypy."""
    return compile_and_bundle([Program(Path(path), root, exports=True) for path in paths], mode)


def write_module(path, folder, root=None):
    """Compile one file to `folder/<stem>.mjs`, failing the test if it is refused."""
    (script,) = compile_files([path], root)
    assert not has_errors(script.diagnostics), render(script.diagnostics)
    module = folder / f"{Path(path).stem}.mjs"
    module.write_text(self_contained(script.code, script.companions), encoding="utf-8")
    return module


def in_node(modules):
    """What `run()` of each .mjs file returns, from one Node process."""
    urls = json.dumps([module.as_uri() for module in modules])
    done = subprocess.run(["node", "--input-type=module", "-e", _DRIVER, urls], capture_output=True, timeout=300)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout.rpartition(b"\n")[2])


def needs_python(version):
    if reference.version() < version:
        pytest.skip(f"set GRIDBUILD_REFERENCE_PYTHON to Python {version[0]}.{version[1]} or later")


def version_needed(path):
    """What a line such as `# since: 3.14` says."""
    since = re.search(rb"(?m)^# since: 3\.(\d+)", Path(path).read_bytes())
    return (3, int(since[1]) if since else 0)


def in_cpython(path):
    """What the file's `run()` returns. The test is skipped where only too old a Python is at hand."""
    needs_python(version_needed(path))
    return reference.call(reference.run_file, str(Path(path).absolute()))


def assert_same(source, folder):
    """`run()` of this source text returns the same in both. Returns that result."""
    path = folder / "case.py"
    path.write_text(source, encoding="utf-8")
    expected = in_cpython(path)
    assert in_node([write_module(path, folder)]) == [expected]
    return expected
