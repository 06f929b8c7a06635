"""The glass cube, seen from inside."""

from gridbuild.three import (
    AdditiveBlending,
    BackSide,
    BoxGeometry,
    Group,
    InstancedMesh,
    LineBasicMaterial,
    Matrix4,
    Mesh,
    MeshBasicMaterial,
    MeshLambertMaterial,
    Vector3,
)

from .grid import REACH
from .shapes import lines

WALL = REACH + 0.5
SIDE = 2 * WALL
CORNERS = [(-WALL, -WALL), (WALL, -WALL), (WALL, WALL), (-WALL, WALL)]
LEVELS = (-4.5, -1.5, 1.5, 4.5)


def build_arena() -> Group:
    glass = MeshLambertMaterial(
        color=0x0F3D78, emissive=0x04142C, side=BackSide, transparent=True, opacity=0.5, depthWrite=False
    )
    walls = Mesh(BoxGeometry(SIDE, SIDE, SIDE), glass)
    walls.renderOrder = -1  # before the lines and glows that are seen against it

    floor = [(Vector3(at, -WALL, -WALL), Vector3(at, -WALL, WALL)) for at in grid_lines(1)]
    floor += [(Vector3(-WALL, -WALL, at), Vector3(WALL, -WALL, at)) for at in grid_lines(1)]
    levels = [span for height in LEVELS for span in ring(height)]
    glow = MeshBasicMaterial(
        color=0x1C9BFF, transparent=True, opacity=0.16, blending=AdditiveBlending, depthWrite=False
    )
    return Group().add(
        walls,
        edges(0.06, MeshBasicMaterial(color=0x55DDFF, fog=False)),
        edges(0.2, glow),
        lines(floor, LineBasicMaterial(color=0x2A86C4, transparent=True, opacity=0.4)),
        lines(levels, LineBasicMaterial(color=0x2A86C4, transparent=True, opacity=0.55)),
    )


def grid_lines(every: int) -> list[float]:
    return [cell + 0.5 for cell in range(-REACH, REACH, every)]


def ring(height: float) -> list[tuple[Vector3, Vector3]]:
    """A level line round the four walls."""
    points = [Vector3(x, height, z) for x, z in CORNERS]
    return [(points[index - 1], point) for index, point in enumerate(points)]


def edges(thickness: float, material: MeshBasicMaterial) -> InstancedMesh:
    """The twelve edges as bars, since WebGL draws lines only one pixel wide."""
    length = SIDE + thickness
    bars: list[Matrix4] = []
    for a, b in CORNERS:
        bars.append(Matrix4().makeScale(length, thickness, thickness).setPosition(0, a, b))
        bars.append(Matrix4().makeScale(thickness, length, thickness).setPosition(a, 0, b))
        bars.append(Matrix4().makeScale(thickness, thickness, length).setPosition(a, b, 0))
    mesh = InstancedMesh(BoxGeometry(), material, len(bars))
    for index, bar in enumerate(bars):
        mesh.setMatrixAt(index, bar)
    return mesh
