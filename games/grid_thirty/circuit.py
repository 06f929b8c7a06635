"""The scenery: grass, road, edge lines, markers and the start line."""

import math
import random

from gridbuild.three import (
    AdditiveBlending,
    BoxGeometry,
    BufferGeometry,
    Color,
    Float32BufferAttribute,
    Group,
    InstancedMesh,
    Material,
    Matrix4,
    Mesh,
    MeshBasicMaterial,
    MeshLambertMaterial,
    PlaneGeometry,
)

from . import track
from .track import INNER_EDGE, OUTER_EDGE

SEGMENTS = 144
MARKERS = 48
LINE_BLUE = 0x6FDCFF


def build_circuit() -> Group:
    road = band(INNER_EDGE, OUTER_EDGE, 0.02, MeshLambertMaterial(color=0x3C4047))
    road.geometry.computeVertexNormals()  # no other band is lit
    circuit = Group().add(grass(), road)
    line = MeshBasicMaterial(color=LINE_BLUE, toneMapped=False)
    glow = MeshBasicMaterial(
        color=0x1E9BFF, transparent=True, opacity=0.05, blending=AdditiveBlending, depthWrite=False
    )
    for edge in (INNER_EDGE, OUTER_EDGE):
        circuit.add(band(edge - 0.08, edge + 0.08, 0.06, line))
        for spread in (0.14, 0.2, 0.28, 0.38, 0.5, 0.65):
            circuit.add(band(edge - spread, edge + spread, 0.04, glow))
    return circuit.add(markers(), dashes(), start_line())


def band(inner: float, outer: float, height: float, material: Material) -> Mesh:
    """A flat strip all the way round the oval, between two lanes."""
    strip = PlaneGeometry(1, 1, SEGMENTS, 1)
    corners = strip.getAttribute("position")
    for index in range(corners.count):
        row, column = divmod(index, SEGMENTS + 1)
        x, z = track.point_at(column / SEGMENTS, outer if row else inner)
        corners.setXYZ(index, x, height, z)
    mesh = Mesh(strip, material)
    mesh.receiveShadow = True
    return mesh


def grass() -> Mesh:
    """A field of triangles in slightly different greens, which gives the eye something to measure speed by."""
    field: BufferGeometry = PlaneGeometry(260, 260, 52, 52).toNonIndexed()
    shades = random.Random(30)  # its own generator, so that scenery never changes a seeded race
    colors: list[float] = []
    for _ in range(field.getAttribute("position").count // 3):
        colors += [shades.uniform(0.8, 1.0)] * 9
    field.setAttribute("color", Float32BufferAttribute(colors, 3))
    mesh = Mesh(field, MeshLambertMaterial(color=0x245840, vertexColors=True))
    mesh.rotateX(-math.pi / 2)
    mesh.receiveShadow = True
    return mesh


def markers() -> InstancedMesh:
    mesh = InstancedMesh(BoxGeometry(0.5, 0.45, 1.7), MeshLambertMaterial(), MARKERS)
    for index in range(MARKERS):
        mesh.setMatrixAt(index, along_lane(index / MARKERS, OUTER_EDGE + 1.2, height=0.22))
        mesh.setColorAt(index, Color(0xF2F5FA if index % 2 else 0xE8323F))
    mesh.castShadow = True
    return mesh


def dashes() -> InstancedMesh:
    count = 36
    mesh = InstancedMesh(BoxGeometry(0.12, 0.02, 1.8), MeshLambertMaterial(color=0x69727F), count)
    for index in range(count):
        mesh.setMatrixAt(index, along_lane((index + 0.95) / count, 0.0, height=0.02))
    mesh.receiveShadow = True
    return mesh


def along_lane(laps: float, lane: float, height: float) -> Matrix4:
    x, z = track.point_at(laps, lane)
    return Matrix4().makeRotationY(track.heading_at(laps, lane)).setPosition(x, height, z)


def start_line() -> InstancedMesh:
    """A chequered strip just ahead of the player's nose."""
    size = 0.6
    squares = [(row, column) for row in range(3) for column in range(16) if (row + column) % 2]
    mesh = InstancedMesh(BoxGeometry(size, 0.02, size), MeshLambertMaterial(color=0xC9D4E2), len(squares))
    for index, (row, column) in enumerate(squares):
        x, z = 2.2 + row * size, track.RADIUS_Z + (column - 7.5) * size
        mesh.setMatrixAt(index, Matrix4().setPosition(x, 0.03, z))
    mesh.receiveShadow = True
    return mesh
