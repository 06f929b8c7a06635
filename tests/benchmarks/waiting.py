"""A step of a game with many sequences that wait, beside the same step with none, under Node."""

import json

from tests.benchmarks.bench import HERE, Figure, run
from tests.support.serving import GRIDBUILD

IDLE = 2000
GAME = """\
from gridbuild.engine import Loop, Steps, start_sequence

def wait(seconds: float) -> Steps:
    while True:
        yield seconds

loop = Loop()
for _ in range({idle}):
    start_sequence(loop, wait(1e9))
for _ in range(10):
    start_sequence(loop, wait(0.5))

def run() -> str:
    loop.advance(3000.0)
    return ""
"""


def idle_sequences(bench):
    sources = [bench.scratch / f"waiting_{idle}.py" for idle in (IDLE, 0)]
    for source, idle in zip(sources, (IDLE, 0), strict=True):
        source.write_text(GAME.format(idle=idle), encoding="utf-8")
    run([GRIDBUILD, "compile", *sources, "--out", bench.scratch])

    def measure(source):
        return lambda: json.loads(run(["node", HERE / "measure.mjs", "time", source.with_suffix(".mjs")]))[1]

    many, none = map(min, bench.in_turns(*map(measure, sources)))
    yield Figure(
        f"180,000 steps beside {IDLE:,} idle sequences", f"{many:.0f} ms", f"none: {none:.0f} ms", many / none, 3
    )
