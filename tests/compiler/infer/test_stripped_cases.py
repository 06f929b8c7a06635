"""Every case that runs gives CPython's result with its annotations taken away too."""

import pytest

from gridbuild.support.diagnostics import render
from tests.support import reference
from tests.support.cases import RUNNING, expected
from tests.support.parity import compile_files, in_node, version_needed
from tests.support.untyped import stripped

# Without its annotations this one reads names that nothing defines, which is refused.
NEED_ANNOTATIONS = {"native_unbound"}


@pytest.mark.parametrize("subject", sorted({case.parent.name for case in RUNNING}))
def test_same_results_as_cpython(subject, tmp_path):
    cases = [case for case in RUNNING if case.parent.name == subject and case.stem not in NEED_ANNOTATIONS]
    cases = [case for case in cases if version_needed(case) <= reference.version()]
    paths = [tmp_path / case.name for case in cases]
    for case, path in zip(cases, paths, strict=True):
        path.write_text(stripped(case.read_text(encoding="utf-8")), encoding="utf-8")
    for path, script in zip(paths, compile_files(paths), strict=True):
        assert script.code, render(script.diagnostics)
        path.with_suffix(".mjs").write_text(script.code, encoding="utf-8")
    results = in_node([path.with_suffix(".mjs") for path in paths])
    assert dict(zip(cases, results, strict=True)) == {case: expected(case) for case in cases}
