"""Runs one pytest item as JavaScript, and fails it as pytest would."""

import contextlib
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from traceback import FrameSummary, StackSummary
from typing import Any

import pytest

from gridbuild.bundle.tools import find_node
from gridbuild.support.diagnostics import GridbuildError
from gridbuild.support.tracebacks import ScriptError, Traceback, python_traceback
from gridbuild.testing.faults import patience
from gridbuild.testing.javascript.asserts import with_values
from gridbuild.testing.javascript.rewrite import Table, Test, parameter_names
from gridbuild.testing.javascript.suite import Bundle, Name, Suite
from gridbuild.testing.visit import plain_failures

__tracebackhide__ = True

_SUITES = pytest.StashKey[dict[Path, Suite]]()
_SCRIPT = "test.mjs"
_ParameterSet = type(pytest.param())


def run_item(item: pytest.Function, all_marked: Sequence[pytest.Item]) -> None:
    with plain_failures():
        suites = item.config.stash.setdefault(_SUITES, {})
        if item.path not in suites:
            suites[item.path] = Suite(item.path)
        suite = suites[item.path]
        test = suite.find(_name(item))
        _refuse_fixtures(test)
        bundle = suite.bundle(_name(item), beside=_neighbours(suite, item.path, all_marked))
        rows = [_row(item, table) for table in test.tables]
        arguments = {
            "rows": [index for index, _ in rows],
            "bare": [is_bare for _, is_bare in rows],
            "asserts": [assertion.lineno for assertion in suite.asserts],
        }
        _judge(_run_node(bundle, test.entry, arguments), suite, bundle)


def _name(item: pytest.Function) -> Name:
    return (item.cls.__name__ if item.cls else None, item.originalname)


def _neighbours(suite: Suite, path: Path, items: Sequence[pytest.Item]) -> set[Name]:
    """The marked tests of the same file, but for those that will fail before they are compiled."""
    names = set()
    for name in {_name(item) for item in items if item.path == path and isinstance(item, pytest.Function)}:
        with contextlib.suppress(GridbuildError):
            _refuse_fixtures(suite.find(name))
            names.add(name)
    return names


def _refuse_fixtures(test: Test) -> None:
    parameters = test.function.args
    required = parameters.args[1 if test.owner else 0 : len(parameters.args) - len(parameters.defaults)]
    given = {name for table in test.tables for name in table.names}
    if missing := [parameter.arg for parameter in required if parameter.arg not in given]:
        raise GridbuildError(
            f"{test.function.name} cannot run as JavaScript, where `{missing[0]}` has no value\n"
            "hint: call a plain function in place of a fixture, or write @pytest.mark.parametrize on the test itself"
        )


def _row(item: pytest.Function, table: Table) -> tuple[int, bool]:
    """Which row of a `parametrize` the item was given, and whether it is one value with no tuple around it."""
    given = [item.callspec.params[name] for name in table.names]
    for mark in item.iter_markers("parametrize"):
        arguments = dict(zip(("argnames", "argvalues"), mark.args, strict=False)) | dict(mark.kwargs)
        if parameter_names(arguments["argnames"]) != table.names or arguments.get("indirect"):
            continue
        for index, row in enumerate(arguments["argvalues"]):
            if _are_same([row], given):
                return index, True
            values = row.values if isinstance(row, _ParameterSet) else row
            if isinstance(values, Sequence) and _are_same(values, given):
                return index, False
    raise GridbuildError(
        f"the values of {', '.join(table.names)} cannot be passed to JavaScript\n"
        "hint: give `parametrize` a list of rows, without `indirect`"
    )


def _are_same(values: Sequence[object], given: Sequence[object]) -> bool:
    # A range or a string makes its items anew each time that it is read.
    return len(values) == len(given) and all(
        one is other or (type(one) is type(other) and type(one) in (int, str) and one == other)
        for one, other in zip(values, given, strict=True)
    )


def _run_node(bundle: Bundle, entry: str, arguments: object) -> dict[str, Any]:
    with tempfile.TemporaryDirectory(prefix="gridbuild-") as folder:
        script, result = Path(folder, _SCRIPT), Path(folder, "result.json")
        script.write_bytes(bundle.code.encode())
        command = [find_node(), Path(__file__).with_name("run_test.mjs"), script, entry, json.dumps(arguments), result]
        try:
            done = subprocess.run(
                list(map(str, command)), capture_output=True, encoding="utf-8", errors="replace", timeout=patience()
            )
        except subprocess.TimeoutExpired:
            raise GridbuildError(
                f"the test hangs as JavaScript: it had not ended after {patience():g} seconds\n"
                "hint: if it only needs longer, set GRIDBUILD_TIMEOUT to more seconds"
            ) from None
        sys.stdout.write(done.stdout)
        if not result.exists():
            raise GridbuildError(f"Node ended with status {done.returncode} before the test did:\n{done.stderr}")
        outcome: dict[str, Any] = json.loads(result.read_bytes())
        return outcome


def _judge(outcome: dict[str, Any], suite: Suite, bundle: Bundle) -> None:
    if error := ScriptError.reported(outcome["error"]):
        if error.name == "Skipped":
            pytest.skip(error.message)
        raise GridbuildError(_explain(error, outcome["compared"], suite, bundle))
    for pattern, message in outcome["matches"]:
        if not re.search(pattern, message):
            raise GridbuildError(f"As JavaScript, the error's message {message!r} does not match {pattern!r}")


def _explain(error: ScriptError, compared: dict[str, list[tuple[int, str]]], suite: Suite, bundle: Bundle) -> str:
    root = suite.root or suite.path.parent

    def line_in_test(frame: FrameSummary) -> int:
        """0 for a frame of another file."""
        return (frame.lineno or 0) if root / frame.filename == suite.path else 0

    def without_entry(found: Traceback) -> Traceback:
        """The function that calls the test is ours, and lies after the file's last line."""
        frames = StackSummary(frame for frame in found.frames if line_in_test(frame) <= suite.line_count)
        return replace(found, frames=frames, cause=found.cause and without_entry(found.cause))

    traceback = without_entry(python_traceback(error, {_SCRIPT: bundle.source_map}, root))
    frames, lines = traceback.frames, ["As JavaScript:", str(traceback)]
    if error.name == "AssertionError" and frames:
        for assertion in suite.asserts:
            if assertion.lineno <= line_in_test(frames[-1]) <= (assertion.end_lineno or assertion.lineno):
                lines.append(with_values(assertion, dict(compared.get(str(assertion.lineno), []))))
    return "\n".join(lines)
