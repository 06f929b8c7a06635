"""Each construct and library function that a game would put in a loop, alone beside its twin. They have no target."""

import json
import runpy
import statistics
from functools import partial

from tests.benchmarks.bench import HERE, Table, run
from tests.support.serving import GRIDBUILD

GROUPS = sorted((HERE / "kernels").glob("*.py"))
CHECKED_ROUNDS = 300


def kernels_of(group):
    """By name, the functions that take a number of rounds."""
    found = runpy.run_path(str(group)).items()
    return {name: each for name, each in found if getattr(each, "__annotations__", {}).get("rounds")}


def kernels(bench):
    out = bench.scratch / "kernels"
    run([GRIDBUILD, "compile", *GROUPS, "--out", out])
    found = []
    for group in GROUPS:
        for name, kernel in kernels_of(group).items():
            modules = out / f"{group.stem}.mjs", group.with_suffix(".mjs")
            measures = (partial(_measure, module, name, kernel(CHECKED_ROUNDS)) for module in modules)
            ours, twin = map(min, bench.in_turns(*measures))
            found.append((ours[0] / twin[0], name, ours, twin))
    rows = [
        [name, f"{ours[0]:.0f} ns", f"{twin[0]:.0f} ns", f"{ratio:.1f}x", f"{ours[1]:.0f} B", f"{twin[1]:.0f} B"]
        for ratio, name, ours, twin in sorted(found, reverse=True)
    ]
    rows.append(["geometric mean", "", "", f"{statistics.geometric_mean(each[0] for each in found):.1f}x", "", ""])
    yield Table(["kernel", "a round", "its twin's", "ratio", "allocated", "by its twin"], rows)


def _measure(module, name, expected):
    # With no other thread, the processor's time is that of the kernel alone.
    command = ["node", "--single-threaded", HERE / "measure_kernel.mjs", module, name, str(CHECKED_ROUNDS)]
    result, nanoseconds, allocated = json.loads(run(command))
    if result != expected:
        raise SystemExit(f"{name} in {module} returned {result}, but CPython returns {expected}.")
    return nanoseconds, allocated
