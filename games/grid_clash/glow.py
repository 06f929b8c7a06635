"""Soft discs of light, which cost far less than a bloom pass."""

import math

from gridbuild.dom import document
from gridbuild.three import AdditiveBlending, CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry

SIZE = 128


def _falloff() -> CanvasTexture:
    """White in the middle, and clear at the rim."""
    canvas = document.createElement("canvas")
    canvas.width = canvas.height = SIZE
    pen = canvas.getContext("2d")
    middle = SIZE / 2
    gradient = pen.createRadialGradient(middle, middle, 0, middle, middle, middle)
    for stop, color in [(0.0, "#ffff"), (0.3, "#fffb"), (0.55, "#fff5"), (0.8, "#fff1"), (1.0, "#fff0")]:
        gradient.addColorStop(stop, color)
    pen.fillStyle = gradient
    pen.fillRect(0, 0, SIZE, SIZE)
    return CanvasTexture(canvas)


def make_glow(color: int, radius: float) -> Mesh[PlaneGeometry, MeshBasicMaterial]:
    """A level disc. Its material's opacity sets how bright it is."""
    light = MeshBasicMaterial(
        color=color, map=_falloff(), transparent=True, blending=AdditiveBlending, depthWrite=False
    )
    disc = Mesh(PlaneGeometry(2 * radius, 2 * radius), light)
    disc.rotation.x = -math.pi / 2
    return disc
