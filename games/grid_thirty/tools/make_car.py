"""Write assets/car.glb, the low-poly race car: `python games/grid_thirty/tools/make_car.py`.

This runs on your machine and is no part of the game. The car faces +z and stands on y = 0.
It has one mesh for each material, and the game tints the one named "paint".
"""

import json
import math
import struct
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

Point = tuple[float, float, float]
Ring = list[Point]

MODEL = Path(__file__).parent.parent / "assets" / "car.glb"
SCALE = 0.88  # five cars fit abreast


class Part(NamedTuple):
    name: str
    color: Point
    roughness: float
    corners: list[Point]  # three to a triangle
    glow: Point = (0.0, 0.0, 0.0)


def loft(*rings: Ring) -> list[Point]:
    """A closed solid through convex rings, each anticlockwise as seen from the next."""
    faces = [rings[0][::-1], rings[-1]]
    for near, far in pairwise(rings):
        faces += [[near[i - 1], near[i], far[i], far[i - 1]] for i in range(len(near))]
    return [corner for face in faces for second, third in pairwise(face[1:]) for corner in (face[0], second, third)]


def section(z: float, width: float, bottom: float, top: float, taper: float = 0.7) -> Ring:
    """A cut across the body: upright sides, with shoulders that lean in to `taper` of the width."""
    half, waist = width / 2, bottom + (top - bottom) * 0.55
    right = [(half, bottom, z), (half, waist, z), (half * taper, top, z)]
    return right + [(-x, y, z) for x, y, z in reversed(right)]


def box(centre: Point, size: Point) -> list[Point]:
    x, y, z = centre
    dx, dy, dz = (length / 2 for length in size)
    outline = [(x + dx, y - dy), (x + dx, y + dy), (x - dx, y + dy), (x - dx, y - dy)]
    return loft(*([(px, py, end) for px, py in outline] for end in (z - dz, z + dz)))


def disc(centre: Point, radius: float, width: float) -> list[Point]:
    """A ten-sided wheel on an axle along x."""
    x, y, z = centre
    angles = [side * math.tau / 10 for side in range(10)]
    outline = [(y + radius * math.cos(angle), z + radius * math.sin(angle)) for angle in angles]
    return loft(*([(end, py, pz) for py, pz in outline] for end in (x - width / 2, x + width / 2)))


def car_parts() -> list[Part]:
    paint = loft(
        section(-1.45, 1.10, 0.30, 0.66),
        section(-0.95, 1.26, 0.16, 0.76),
        section(-0.40, 1.50, 0.16, 0.72),
        section(0.45, 1.36, 0.16, 0.66),
        section(1.10, 1.06, 0.16, 0.52),
        section(1.62, 0.80, 0.18, 0.30),
    )
    paint += box((0, 1.08, -1.40), (1.66, 0.06, 0.40))  # rear wing
    paint += box((0, 1.04, -0.22), (0.56, 0.05, 0.56))  # roof
    glass = loft(
        section(-1.00, 0.60, 0.62, 0.76),
        section(-0.50, 0.92, 0.62, 1.03, taper=0.62),
        section(0.06, 0.92, 0.62, 1.03, taper=0.62),
        section(0.72, 0.70, 0.52, 0.62),
    )
    trim = box((0, 0.15, 1.48), (1.56, 0.06, 0.42)) + box((0, 0.26, -1.42), (1.00, 0.20, 0.22))  # splitter, diffuser
    hubs: list[Point] = []
    lamps: list[Point] = []
    for side in (-1, 1):
        paint += box((side * 0.83, 1.04, -1.40), (0.05, 0.26, 0.48))  # wing tip
        trim += box((side * 0.34, 0.86, -1.32), (0.07, 0.42, 0.18))  # wing strut
        for z, radius in ((-0.92, 0.38), (0.90, 0.34)):
            trim += disc((side * 0.74, radius, z), radius, 0.36)
            hubs += disc((side * 0.75, radius, z), radius * 0.52, 0.38)
        lamps += box((side * 0.30, 0.52, -1.46), (0.40, 0.11, 0.06))
    return [
        Part("paint", (1.0, 1.0, 1.0), 0.45, paint),
        Part("glass", (0.004, 0.010, 0.025), 0.25, glass),
        Part("trim", (0.012, 0.013, 0.016), 0.9, trim),
        Part("hubs", (0.55, 0.60, 0.66), 0.5, hubs),
        Part("lamps", (0.2, 0.0, 0.0), 0.6, lamps, glow=(1.0, 0.05, 0.04)),
    ]


def encode(parts: list[Part]) -> bytes:
    """Binary glTF. It has no normals, which tells a viewer to shade the faces flat."""
    points = b""
    views, accessors, materials, meshes = [], [], [], []
    for index, part in enumerate(parts):
        # Rounded to what a 32-bit float holds exactly, so that every machine writes the same bytes.
        corners = [[round(value * SCALE * 1024) / 1024 for value in corner] for corner in part.corners]
        data = b"".join(struct.pack("<3f", *corner) for corner in corners)
        views.append({"buffer": 0, "byteOffset": len(points), "byteLength": len(data), "target": 34962})
        points += data
        axes = list(zip(*corners, strict=True))
        bounds = {"min": [min(axis) for axis in axes], "max": [max(axis) for axis in axes]}
        accessors.append({"bufferView": index, "componentType": 5126, "type": "VEC3", "count": len(corners), **bounds})
        surface = {"baseColorFactor": [*part.color, 1.0], "metallicFactor": 0.1, "roughnessFactor": part.roughness}
        materials.append({"name": part.name, "pbrMetallicRoughness": surface, "emissiveFactor": part.glow})
        meshes.append({"primitives": [{"attributes": {"POSITION": index}, "material": index}]})
    document = {
        "asset": {"version": "2.0", "generator": "Generated by games/grid_thirty/tools/make_car.py"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(parts)))}],
        "nodes": [{"name": part.name, "mesh": index} for index, part in enumerate(parts)],
        "meshes": meshes,
        "materials": materials,
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(points)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(points), b"BIN\0") + points
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


if __name__ == "__main__":
    MODEL.write_bytes(encode(car_parts()))
