"""Compiled game logic beside its hand-written twin, under Node."""

import functools
import json
import runpy
import shutil
import statistics
import subprocess
import sys
from functools import partial

from tests.benchmarks.bench import HERE, Figure, Table, run, seconds
from tests.support.serving import GRIDBUILD

# Stock Transcrypt compiles some workloads to loops that never end.
STOCK_SECONDS = 30


def speed(bench):
    ratios, rows = {}, []
    for workload, compiled in _compile(bench):
        ours, twin = map(min, _beside_twin(bench, "time", workload, compiled))
        cpython = 1000 * min(seconds(load(workload)) for _ in range(min(bench.turns, 3)))
        ratios[workload.stem] = ours / twin
        times = [f"{ours:.1f} ms", f"{twin:.1f} ms", f"{ours / twin:.2f}x", f"{cpython:.0f} ms"]
        rows.append([workload.stem, *times, _stock_transcrypt(bench, workload)])
    mean, worst = statistics.geometric_mean(ratios.values()), max(ratios, key=ratios.get)
    yield Figure("game logic, geometric mean", f"{len(ratios)} workloads", "hand-written twins", mean, 1.25)
    yield Figure("game logic, worst", worst, "its twin", ratios[worst], 2)
    yield Table(["workload", "gridbuild", "twin", "ratio", "CPython", "stock Transcrypt"], rows)


def memory(bench):
    figures, rows = [], []
    for workload, compiled in _compile(bench):
        ours, twin = (statistics.median(peaks) / 1e6 for peaks in _beside_twin(bench, "heap", workload, compiled))
        sizes = f"{workload.stem}: {ours:.1f} MB", f"its twin: {twin:.1f} MB"
        figures.append(Figure("peak heap, worst", *sizes, ours / twin, 1.5))
        rows.append([workload.stem, f"{ours:.1f} MB", f"{twin:.1f} MB", f"{ours / twin:.2f}x"])
    yield max(figures, key=lambda figure: figure.ratio)
    yield Table(["peak heap", "gridbuild", "twin", "ratio"], rows)


def load(workload):
    return runpy.run_path(str(workload))["run"]


@functools.cache
def _expected(workload):
    return load(workload)()


def _compile(bench):
    out = bench.scratch / "compiled"
    if not out.exists():
        run([GRIDBUILD, "compile", *bench.workloads, "--out", out])
    return [(workload, out / f"{workload.stem}.mjs") for workload in bench.workloads]


def _beside_twin(bench, what, workload, compiled):
    def measure(module):
        result, amount = json.loads(run(["node", HERE / "measure.mjs", what, module]))
        if result != _expected(workload):
            raise SystemExit(f"{module} returned {result}, but CPython returns {_expected(workload)}.")
        return amount

    return bench.in_turns(partial(measure, compiled), partial(measure, workload.with_suffix(".mjs")))


def _stock_transcrypt(bench, workload):
    """Its time with default options, or why it has none."""
    folder = bench.scratch / "stock" / workload.stem
    folder.mkdir(parents=True)
    shutil.copy(workload, folder)
    (folder / "package.json").write_text('{"type": "module"}')
    attempt = partial(subprocess.run, cwd=folder, capture_output=True, check=False)
    script = folder / "__target__" / f"{workload.stem}.js"
    if attempt([sys.executable, "-m", "transcrypt", "--build", "--nomin", workload.name]).returncode:
        return "does not compile"
    try:
        done = attempt(
            ["node", "--max-old-space-size=512", HERE / "measure.mjs", "time", script], timeout=STOCK_SECONDS
        )
    except subprocess.TimeoutExpired:
        return f"stopped after {STOCK_SECONDS} s"
    if done.returncode:
        return "crashes"
    result, milliseconds = json.loads(done.stdout)
    return f"{milliseconds:.0f} ms" if result == _expected(workload) else "wrong result"
