"""A development build computes what a published one does, and only it keeps `breakpoint()`."""

from functools import cache

import pytest

from gridbuild.bundle.scripts import bundle
from gridbuild.compiler.pipeline import compile_programs
from gridbuild.compiler.program import Program
from gridbuild.support.diagnostics import has_errors, render
from gridbuild.support.storage import user_cache
from tests.support.cases import RUNNING, case_id, expected
from tests.support.parity import compile_files, in_node
from tests.support.patching import add_libraries, run_patched, whole_patch

STOPS = """\
def run() -> str:
    seen: list[object] = []

    def note(value):
        seen.append(value)
        return value

    breakpoint()
    breakpoint(header=note("header"))
    note(0) and breakpoint() and note("never")
    note(1) and (breakpoint() or note("after"))
    steps = [lambda: breakpoint(), lambda: note("") and breakpoint(), lambda: breakpoint() or note(2)]
    steps.append(lambda: note(3) if note([]) else breakpoint())
    return f"{[step() for step in steps]} {(note(4), breakpoint(), note(5))} {seen}"
"""


def results_of(scripts, folder):
    add_libraries(folder)
    modules = [folder / f"{number}.mjs" for number in range(len(scripts))]
    for module, script in zip(modules, scripts, strict=True):
        assert not has_errors(script.diagnostics), render(script.diagnostics)
        module.write_text(script.code, encoding="utf-8")
    return in_node(modules)


@pytest.fixture(scope="session")
def results_in(tmp_path_factory):
    @cache
    def results(folder):
        cases = [case for case in RUNNING if case.parent == folder]
        compiled = compile_programs(
            [Program(case, exports=True, debug=True) for case in cases], user_cache() / "compiler"
        )
        scripts, scratch = bundle(compiled, "dev"), tmp_path_factory.mktemp(folder.name)
        patched = run_patched(scratch, scripts, [[whole_patch(each)] for each in compiled])
        return dict(zip(cases, zip(results_of(scripts, scratch), patched, strict=True), strict=True))

    return results


@pytest.mark.parametrize("case", RUNNING, ids=case_id)
def test_same_result_as_cpython_also_with_every_function_patched(case, results_in):
    assert results_in(case.parent)[case] == (expected(case), [expected(case)])


@pytest.mark.parametrize("mode", ["dev", "readable", "publish"])
def test_breakpoint_is_none_and_warns_where_it_is_left_out(mode, tmp_path):
    (path := tmp_path / "stops.py").write_text(STOPS)
    (script,) = compile_files([path], mode=mode)
    seen = ["header", 0, 1, "after", "", 2, [], 4, 5]
    assert results_of([script], tmp_path) == [f"[None, '', 2, None] (4, None, 5) {seen}"]
    assert script.code.count("debugger") == (STOPS.count("breakpoint") if mode == "dev" else 0)
    assert "eval(" not in script.code
    warned = {(fault.path, fault.line, fault.severity) for fault in script.diagnostics}
    assert warned == {(path, line, "warning") for line in range(8, 15) if mode != "dev"}
    assert all("`breakpoint()`" in fault.message and "serve --watch" in fault.hint for fault in script.diagnostics)


def test_breakpoint_as_a_value_is_refused(tmp_path):
    (path := tmp_path / "value.py").write_text("stop = breakpoint\n")
    (script,) = compile_files([path], mode="dev")
    assert [(fault.severity, "lambda: breakpoint()" in fault.hint) for fault in script.diagnostics] == [("error", True)]
