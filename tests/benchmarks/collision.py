"""The kit's characters beside the same crowd written by hand on three-mesh-bvh, under Node."""

from gridbuild.bundle.esbuild import bundled
from gridbuild.bundle.tools import node_modules
from tests.benchmarks.bench import HERE, Figure, milliseconds_per_step, run
from tests.support.serving import GRIDBUILD

CROWD, STEPS = 100, 600


def characters(bench):
    out = bench.scratch / "characters"
    run([GRIDBUILD, "compile", HERE / "characters/crowd.py", "--out", out])
    packages = [node_modules() / "three", node_modules("bvh") / "three-mesh-bvh"]
    aliases = [f"--alias:{folder.name}={folder}" for folder in packages]
    (out / "twin.mjs").write_bytes(bundled(HERE / "characters/crowd.js", "--format=esm", "--minify", *aliases))

    modules = [out / "crowd.mjs", out / "twin.mjs"]
    ours, twin = milliseconds_per_step(bench, modules, STEPS, CROWD, "characters on the ground")
    what = "a step of 100 characters in 50,000 triangles"
    yield Figure(what, f"{ours:.2f} ms", f"by hand: {twin:.2f} ms", ours / twin, 1.3)
