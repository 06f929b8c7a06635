"""Compiled game logic beside its hand-written twin, under Node."""

import functools
import json
import runpy
import shutil
import statistics
import subprocess
import sys
from dataclasses import replace
from functools import partial
from operator import truediv

from gridbuild.server.static import StaticServer
from tests.benchmarks.bench import HERE, Figure, Table, run, seconds
from tests.support.other_browsers import BROWSERS, missing_programs, opened
from tests.support.serving import GRIDBUILD
from tests.support.untyped import stripped

TERSE = sorted((HERE / "terse").glob("*.py"))
# Stock Transcrypt compiles some workloads to loops that never end.
STOCK_SECONDS = 30
# As measure.mjs does under Node. A browser's clock may count whole milliseconds, so each time is that of three calls.
TIME_IN_A_PAGE = """
const [url, done] = arguments;
import(url).then(({ run }) => {
  const times = [run(), run(), run()].map(() => {
    const start = performance.now();
    for (let call = 0; call < 3; call++) run();
    return performance.now() - start;
  });
  return [run(), Math.min(...times)];
}).then(done, (error) => done([String(error), 0]));
"""


def speed(bench):
    ratios, rows = {}, []
    for workload, compiled in _compile(bench):
        ours, twin = map(min, _beside_twin(bench, "time", workload, compiled))
        cpython = 1000 * min(seconds(load(workload)) for _ in range(min(bench.turns, 3)))
        ratios[workload.stem] = ours / twin
        times = [f"{ours:.1f} ms", f"{twin:.1f} ms", f"{ours / twin:.2f}x", f"{cpython:.0f} ms"]
        rows.append([workload.stem, *times, _stock_transcrypt(bench, workload)])
    yield from _mean_and_worst("game logic", ratios, 1.15, 2)
    yield Table(["workload", "gridbuild", "twin", "ratio", "CPython", "stock Transcrypt"], rows)


def untyped(bench):
    """The same workloads without their annotations."""
    ratios = {}
    for workload, compiled in _compile(bench, is_untyped=True):
        ours, twin = map(min, _beside_twin(bench, "time", workload, compiled))
        ratios[workload.stem] = ours / twin
    yield from _mean_and_worst("untyped game logic", ratios, 1.5, 4)
    yield Table(["untyped", "ratio"], [[name, f"{ratio:.2f}x"] for name, ratio in ratios.items()])


def terse(bench):
    """Programs that are written for brevity, in the idioms that cost most. They show what new code may expect."""
    (scratch := bench.scratch / "terse").mkdir()
    bench, columns = replace(bench, scratch=scratch, workloads=TERSE), []
    for what, is_untyped, *limits in (("terse logic", False, 1.15, 2), ("untyped terse logic", True, 1.5, 4)):
        pairs = _compile(bench, is_untyped=is_untyped)
        columns.append({pair[0].stem: truediv(*map(min, _beside_twin(bench, "time", *pair))) for pair in pairs})
        yield from _mean_and_worst(what, columns[-1], *limits)
    rows = [[name, *(f"{column[name]:.2f}x" for column in columns)] for name in columns[0]]
    yield Table(["terse", "ratio", "without annotations"], rows)


def other_engines(bench):
    """The workloads in Firefox and WebKit, beside V8's ratios. They have no target."""
    pairs = _compile(bench)
    columns = {"V8": [truediv(*map(min, _beside_twin(bench, "time", *pair))) for pair in pairs]}
    files = {f"ours/{workload.stem}.js": compiled.read_bytes() for workload, compiled in pairs}
    files |= {f"twin/{workload.stem}.js": workload.with_suffix(".mjs").read_bytes() for workload, _ in pairs}
    for name in BROWSERS:
        if missing := missing_programs(name):
            raise SystemExit(f"The row `engines` needs {' and '.join(missing)} on PATH.")
        with (
            StaticServer({"index.html": b"<!doctype html>", **files}) as server,
            opened(name, bench.scratch) as browser,
        ):
            columns[name] = [_ratio_in(bench, browser, server.url, workload) for workload, _ in pairs]
    rows = [[workload.stem, *ratios] for (workload, _), *ratios in zip(pairs, *columns.values(), strict=True)]
    rows.append(["geometric mean", *map(statistics.geometric_mean, columns.values())])
    yield Table(["engine", *columns], [[name, *(f"{ratio:.2f}x" for ratio in ratios)] for name, *ratios in rows])


def _ratio_in(bench, browser, url, workload):
    def measure(side):
        browser.get(url)
        return _checked(
            workload, side, *browser.execute_async_script(TIME_IN_A_PAGE, f"{url}{side}/{workload.stem}.js")
        )

    return truediv(*map(min, bench.in_turns(partial(measure, "ours"), partial(measure, "twin"))))


def _mean_and_worst(what, ratios, mean_limit, worst_limit):
    mean, worst = statistics.geometric_mean(ratios.values()), max(ratios, key=ratios.get)
    yield Figure(f"{what}, geometric mean", f"{len(ratios)} workloads", "hand-written twins", mean, mean_limit)
    yield Figure(f"{what}, worst", worst, "its twin", ratios[worst], worst_limit)


def memory(bench):
    figures, rows = [], []
    for workload, compiled in _compile(bench):
        ours, twin = (statistics.median(peaks) / 1e6 for peaks in _beside_twin(bench, "heap", workload, compiled))
        sizes = f"{workload.stem}: {ours:.1f} MB", f"its twin: {twin:.1f} MB"
        figures.append(Figure("peak heap, worst", *sizes, ours / twin, 1.3))
        rows.append([workload.stem, f"{ours:.1f} MB", f"{twin:.1f} MB", f"{ours / twin:.2f}x"])
    yield max(figures, key=lambda figure: figure.ratio)
    yield Table(["peak heap", "gridbuild", "twin", "ratio"], rows)


def load(workload):
    return runpy.run_path(str(workload))["run"]


@functools.cache
def _expected(workload):
    return load(workload)()


def _checked(workload, module, result, amount):
    if result != _expected(workload):
        raise SystemExit(f"{workload.stem}: {module} returned {result}, but CPython returns {_expected(workload)}.")
    return amount


def _compile(bench, *, is_untyped=False):
    out = bench.scratch / ("untyped" if is_untyped else "compiled")
    if not out.exists():
        out.mkdir()
        sources = [out / workload.name if is_untyped else workload for workload in bench.workloads]
        for workload in bench.workloads if is_untyped else ():
            (out / workload.name).write_text(stripped(workload.read_text(encoding="utf-8")), encoding="utf-8")
        run([GRIDBUILD, "compile", *sources, "--out", out])
    return [(workload, out / f"{workload.stem}.mjs") for workload in bench.workloads]


def _beside_twin(bench, what, workload, compiled):
    def measure(module):
        return _checked(workload, module, *json.loads(run(["node", HERE / "measure.mjs", what, module])))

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
