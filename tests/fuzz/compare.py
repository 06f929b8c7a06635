"""Compiles a batch of programs and compares their traces under Node with CPython's."""

import re
import tempfile
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import mypy.api

from gridbuild.bundle.scripts import compile_and_bundle
from gridbuild.compiler.program import Program
from gridbuild.support.storage import user_cache
from tests.fuzz.reference import expected_trace
from tests.support import reference
from tests.support.parity import in_node

_CHECKED = f"""
import {{ checked }} from "{Path(__file__).with_name("assertions.mjs").as_uri()}";
import * as program from "./bundle.mjs";
export const run = () => checked(program.run);
"""


class Verdict(NamedTuple):
    kind: str  # "same", "unfair", "refused", "crashed", "different" or "unsound"
    detail: str = ""
    place: str = ""

    @property
    def is_fault(self):
        return self.kind not in ("same", "unfair")

    @property
    def gist(self):
        """What shrinking must keep, lest it slip from one fault to another."""
        return self.kind, re.findall(r"\w+Error", self.detail) if self.kind == "different" else self.detail[:24]


def compare_traces(expected, actual):
    if str(actual).startswith("assertion: "):
        return Verdict("unsound", *actual.removeprefix("assertion: ").split(" at ", 1))
    for number, (left, right) in enumerate(zip_longest(expected.split("\n"), str(actual).split("\n")), start=1):
        if left != right:
            return Verdict("different", f"CPython {left}, Node {right}", f"line {number} of the trace")
    return Verdict("same")


def judge(programs, **switches):
    """A verdict for each program. The switches are those of `Program`."""
    try:
        return _judge_together(programs, switches)
    except Exception as error:
        if len(programs) == 1:
            return [Verdict("crashed", repr(error)[:200], "the compiler or Node")]
        half = len(programs) // 2
        return judge(programs[:half], **switches) + judge(programs[half:], **switches)


def _write(program, package):
    package.mkdir()
    for module, text in program.items():
        (package / f"{module}.py").write_text(text, encoding="utf-8")
    return package / "main.py"


def _judge_together(programs, switches):
    verdicts = [Verdict("unfair")] * len(programs)
    traces = {index: reference.call(expected_trace, each) for index, each in enumerate(programs)}
    traces = {index: trace for index, trace in traces.items() if trace is not None}
    if not traces:
        return verdicts
    with tempfile.TemporaryDirectory() as folder:
        entries = {index: _write(programs[index], Path(folder) / f"program{index}") for index in traces}
        wanted = [Program(entry, Path(folder), exports=True, **switches) for entry in entries.values()]
        bundles = {}
        for (index, entry), script in zip(entries.items(), compile_and_bundle(wanted, "publish"), strict=True):
            if error := next((fault for fault in script.diagnostics if fault.severity == "error"), None):
                verdicts[index] = Verdict(
                    "refused", error.message.replace(f"program{index}.", ""), error.source.strip()
                )
            else:
                entry.with_name("bundle.mjs").write_text(script.code, encoding="utf-8")
                bundles[index] = entry.with_suffix(".mjs")
                bundles[index].write_text(_CHECKED, encoding="utf-8")
        for index, actual in zip(bundles, in_node(bundles.values()), strict=True):
            verdicts[index] = compare_traces(traces[index], actual)
    return verdicts


def pass_mypy(programs):
    """Now and then mypy infers too narrow a type in a generated program. To refuse that one is no fault."""
    if not programs:
        return []
    with tempfile.TemporaryDirectory() as folder:
        packages = [_write(each, Path(folder) / f"program{index}").parent for index, each in enumerate(programs)]
        for package in packages:
            (package / "__init__.py").touch()
        options = ["--config-file=", "--cache-dir", str(user_cache() / "fuzz"), "--disable-error-code=exit-return"]
        report = mypy.api.run([*options, *map(str, packages)])[0].replace("\\", "/")
    return [f"{package.name}/" not in report for package in packages]
