"""The kit's characters beside the same crowd written by hand on three-mesh-bvh, under Node."""

import json
from functools import partial

from gridbuild.bundle.esbuild import bundled
from gridbuild.bundle.tools import node_modules
from tests.benchmarks.bench import HERE, Figure, run
from tests.support.serving import GRIDBUILD

CROWD, STEPS = 100, 600


def characters(bench):
    out = bench.scratch / "characters"
    run([GRIDBUILD, "compile", HERE / "characters/crowd.py", "--out", out])
    packages = [node_modules() / "three", node_modules("bvh") / "three-mesh-bvh"]
    aliases = [f"--alias:{folder.name}={folder}" for folder in packages]
    (out / "twin.mjs").write_bytes(bundled(HERE / "characters/crowd.js", "--format=esm", "--minify", *aliases))

    def measure(module):
        standing, milliseconds = json.loads(run(["node", HERE / "measure.mjs", "time", out / module]))
        if standing != CROWD:
            raise SystemExit(f"In {module}, only {standing} characters are still on the ground.")
        return milliseconds / STEPS

    ours, twin = map(min, bench.in_turns(partial(measure, "crowd.mjs"), partial(measure, "twin.mjs")))
    what = "a step of 100 characters in 50,000 triangles"
    yield Figure(what, f"{ours:.2f} ms", f"by hand: {twin:.2f} ms", ours / twin, 1.3)
