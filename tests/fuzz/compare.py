"""Compiles a batch of programs and compares their traces under Node with CPython's."""

import tempfile
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import mypy.api

from tests.fuzz.reference import expected_trace
from tests.support.parity import compile_files, in_node


class Verdict(NamedTuple):
    kind: str  # "same", "unfair", "refused", "crashed" or "different"
    detail: str = ""
    place: str = ""

    @property
    def is_fault(self):
        return self.kind not in ("same", "unfair")


def compare_traces(expected, actual):
    for number, (left, right) in enumerate(zip_longest(expected.split("\n"), str(actual).split("\n")), start=1):
        if left != right:
            return Verdict("different", f"CPython {left}, Node {right}", f"line {number} of the trace")
    return Verdict("same")


def judge(sources):
    """A verdict for each source text."""
    try:
        return _judge_together(sources)
    except Exception as error:
        if len(sources) == 1:
            return [Verdict("crashed", repr(error)[:200], "the compiler or Node")]
        return [verdict for source in sources for verdict in judge([source])]


def _judge_together(sources):
    verdicts = [Verdict("unfair")] * len(sources)
    traces = {index: trace for index, source in enumerate(sources) if (trace := expected_trace(source)) is not None}
    if not traces:
        return verdicts
    with tempfile.TemporaryDirectory() as folder:
        paths = {index: Path(folder) / f"program{index}.py" for index in traces}
        for index, path in paths.items():
            path.write_text(sources[index], encoding="utf-8")
        modules = {}
        for (index, path), script in zip(paths.items(), compile_files(paths.values()), strict=True):
            if error := next((fault for fault in script.diagnostics if fault.severity == "error"), None):
                verdicts[index] = Verdict("refused", error.message, sources[index].split("\n")[error.line - 1].strip())
            else:
                modules[index] = path.with_suffix(".mjs")
                modules[index].write_text(script.code, encoding="utf-8")
        for index, actual in zip(modules, in_node(modules.values()), strict=True):
            verdicts[index] = compare_traces(traces[index], actual)
    return verdicts


def passes_mypy(source):
    """Now and then mypy infers too narrow a type in a generated program. To refuse that one is no fault."""
    with tempfile.TemporaryDirectory() as cache:
        return mypy.api.run(["--config-file=", "--cache-dir", cache, "-c", source])[2] == 0
