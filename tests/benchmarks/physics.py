"""gridbuild.physics beside the same heap of crates written by hand on Rapier, under Node."""

import json
from functools import partial

from gridbuild.bundle.companions import self_contained
from gridbuild.bundle.scripts import PACKAGE, bundle
from gridbuild.compiler.program import Compiled
from tests.benchmarks.bench import HERE, Figure, run
from tests.support.serving import GRIDBUILD

CRATES, STEPS = 500, 240


def bodies(bench):
    out = bench.scratch / "bodies"
    run([GRIDBUILD, "compile", HERE / "bodies/heap.py", "--out", out])
    # The twin shares only the few lines that start Rapier's WebAssembly.
    rapier = json.dumps(str(PACKAGE / "physics/_rapier/rapier.bundle.js"))
    source = (HERE / "bodies/heap.js").read_text(encoding="utf-8").replace('"rapier"', rapier)
    (twin,) = bundle([Compiled("heap.js", {"heap.js": source})], "publish")
    (out / "twin.mjs").write_text(self_contained(twin.code, twin.companions), encoding="utf-8")

    def measure(module):
        lying, milliseconds = json.loads(run(["node", HERE / "measure.mjs", "time", out / module]))
        if lying != CRATES:
            raise SystemExit(f"In {module}, only {lying} crates lie in the heap.")
        return milliseconds / STEPS

    ours, twin = map(min, bench.in_turns(partial(measure, "heap.mjs"), partial(measure, "twin.mjs")))
    yield Figure("a step of 500 rigid bodies", f"{ours:.2f} ms", f"by hand: {twin:.2f} ms", ours / twin, 1.3)
