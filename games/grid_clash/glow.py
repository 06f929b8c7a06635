"""Soft discs of light. Their colours are in their vertices, which costs far less than a bloom pass or a texture."""

import math

from gridbuild.engine import ease_in_out
from gridbuild.three import Color, Float32BufferAttribute, Mesh, MeshBasicMaterial, RingGeometry


class GlowingDisc:
    """A level disc whose glow fades out at `reach` from its middle."""

    def __init__(self, radius: float, reach: float, segments: int) -> None:
        geometry = RingGeometry(0.0, radius, segments, 7).rotateX(-math.pi / 2)
        points = geometry.getAttribute("position")
        distances = [math.hypot(points.getX(index), points.getZ(index)) for index in range(points.count)]
        self._strengths = [ease_in_out(1.0 - distance / reach) ** 2 for distance in distances]
        self._colors = Float32BufferAttribute([0.0] * (3 * points.count), 3)
        geometry.setAttribute("color", self._colors)
        self.mesh = Mesh(geometry, MeshBasicMaterial(vertexColors=True, fog=False, depthWrite=False))

    def paint(self, unlit: Color, lit: Color, brightness: float) -> None:
        mixed = Color()
        for index, strength in enumerate(self._strengths):
            mixed.lerpColors(unlit, lit, brightness * strength)
            self._colors.setXYZ(index, mixed.r, mixed.g, mixed.b)
        self._colors.needsUpdate = True
