"""Lines and glows that the arena and the food are made of."""

import math

from gridbuild.three import (
    AdditiveBlending,
    BufferGeometry,
    Float32BufferAttribute,
    LineBasicMaterial,
    LineSegments,
    Mesh,
    MeshBasicMaterial,
    RingGeometry,
    Vector3,
)


def lines(spans: list[tuple[Vector3, Vector3]], material: LineBasicMaterial) -> LineSegments:
    """Straight lines, cut at every cell: some renderers drop a whole line once part of it is behind the camera."""
    points: list[Vector3] = []
    for start, end in spans:
        pieces = math.ceil(start.distanceTo(end))
        for piece in range(pieces):
            points.append(start.clone().lerp(end, piece / pieces))
            points.append(start.clone().lerp(end, (piece + 1) / pieces))
    return LineSegments(BufferGeometry().setFromPoints(points), material)


def halo(color: int, radius: float) -> Mesh:
    """A disc of light that fades toward its rim. Facing the camera, it looks like bloom at a fraction of the cost."""
    disc = RingGeometry(0, radius, 24, 8)
    corners = disc.getAttribute("position")
    shades: list[float] = []
    for index in range(corners.count):
        nearness = 1 - Vector3().fromBufferAttribute(corners, index).length() / radius
        shades += [1.0, 1.0, 1.0, nearness * nearness * nearness]
    disc.setAttribute("color", Float32BufferAttribute(shades, 4))
    light = MeshBasicMaterial(
        color=color, vertexColors=True, transparent=True, blending=AdditiveBlending, depthWrite=False, fog=False
    )
    return Mesh(disc, light)
