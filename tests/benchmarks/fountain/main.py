"""A fountain of 10,000 particles, each of which lives for a second. main.js is the same by hand."""

from gridbuild.engine import Loop, Stage
from gridbuild.kit import Particles
from gridbuild.three import PerspectiveCamera, Scene

loop = Loop()
spray = Particles(
    loop,
    color="gold",
    end_color="red",
    size=0.05,
    life=1,
    speed=(4, 8),
    spread=0.6,
    gravity=(0, -9, 0),
    capacity=10_000,
)
spray.stream(10_000, at=(0, -2, 0))
Stage(Scene().add(spray), PerspectiveCamera(60).translateZ(8)).run(loop)
