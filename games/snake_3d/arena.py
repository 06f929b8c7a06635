"""The glass cube, seen from inside."""

import math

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
    RingGeometry,
    Vector3,
)

from .grid import REACH
from .rules import Snake
from .shapes import lines
from .view import unit

WALL = REACH + 0.5
SIDE = 2 * WALL
CORNERS = [(-WALL, -WALL), (WALL, -WALL), (WALL, WALL), (-WALL, WALL)]
SEAMS = [cell + 0.5 for cell in range(-REACH, REACH)]
LEVELS = (-4.5, -1.5, 1.5, 4.5)


class WallTarget:
    """Marks the spot where the snake will hit the wall if it keeps going."""

    def __init__(self) -> None:
        outline = MeshBasicMaterial(color=0x7DFFC4, transparent=True, opacity=0.6)
        self.square = Mesh(RingGeometry(0.64, 0.7, 4, 1, math.pi / 4), outline)

    def draw(self, snake: Snake) -> None:
        head, ahead = Vector3(snake.head.x, snake.head.y, snake.head.z), unit(snake.heading)
        self.square.position.copy(head).addScaledVector(ahead, WALL - head.dot(ahead))
        self.square.lookAt(head)


def build_arena() -> Group:
    glass = MeshLambertMaterial(
        color=0x0C3468, emissive=0x030F22, side=BackSide, transparent=True, opacity=0.5, depthWrite=False
    )
    walls = Mesh(BoxGeometry(SIDE, SIDE, SIDE), glass)
    walls.renderOrder = -1  # before the lines and glows that are seen against it

    floor = [(Vector3(at, -WALL, -WALL), Vector3(at, -WALL, WALL)) for at in SEAMS]
    floor += [(Vector3(-WALL, -WALL, at), Vector3(WALL, -WALL, at)) for at in SEAMS]
    levels = [span for height in LEVELS for span in ring(height)]
    glow = MeshBasicMaterial(
        color=0x1C9BFF, transparent=True, opacity=0.16, blending=AdditiveBlending, depthWrite=False
    )
    return Group().add(
        walls,
        edges(0.06, MeshBasicMaterial(color=0x55DDFF, fog=False)),
        edges(0.2, glow),
        lines(floor, LineBasicMaterial(color=0x2A86C4, transparent=True, opacity=0.4)),
        lines(levels + crosses(), LineBasicMaterial(color=0x2A86C4, transparent=True, opacity=0.55)),
    )


def crosses() -> list[tuple[Vector3, Vector3]]:
    """A small mark on the walls at each corner between cells. Without them a near wall looks like a far one."""
    arms: list[tuple[Vector3, Vector3]] = []
    for a in SEAMS:
        for b in SEAMS:
            for da, db in ((0.06, 0.0), (0.0, 0.06)):
                for wall in (-WALL, WALL):
                    arms.append((Vector3(wall, a - da, b - db), Vector3(wall, a + da, b + db)))
                    arms.append((Vector3(a - da, wall, b - db), Vector3(a + da, wall, b + db)))
                    arms.append((Vector3(a - da, b - db, wall), Vector3(a + da, b + db, wall)))
    return arms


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
