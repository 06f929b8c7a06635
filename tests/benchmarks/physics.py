"""gridbuild.physics beside the same heap of crates written by hand on Rapier, under Node."""

import json

from gridbuild.bundle.companions import self_contained
from gridbuild.bundle.scripts import bundle
from gridbuild.compiler.program import Compiled
from gridbuild.support.package import PACKAGE
from tests.benchmarks.bench import HERE, Figure, milliseconds_per_step, run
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

    ours, twin = milliseconds_per_step(bench, [out / "heap.mjs", out / "twin.mjs"], STEPS, CRATES, "crates in the heap")
    yield Figure("a step of 500 rigid bodies", f"{ours:.2f} ms", f"by hand: {twin:.2f} ms", ours / twin, 1.3)
