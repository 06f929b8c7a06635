"""The snake itself: one mesh for the head and one for all the rest, however long it grows."""

from itertools import pairwise

from gridbuild.engine import clamp, lerp
from gridbuild.three import Group, InstancedMesh, Matrix4, Mesh, MeshStandardMaterial, Vector3
from gridbuild.three.addons import RoundedBoxGeometry

from .grid import ALL_CELLS, Cell
from .rules import Snake

SIZE = 0.84


def scale_at(distance: float) -> float:
    """A segment that passes close to the camera shrinks out of its way."""
    return clamp((distance - 0.6) / 0.55, 0.0, 1.0)


def glide_to(point: Vector3, cell: Cell, came_from: Cell, glide: float) -> Vector3:
    return point.set(
        lerp(came_from.x, cell.x, glide), lerp(came_from.y, cell.y, glide), lerp(came_from.z, cell.z, glide)
    )


class SnakeView:
    def __init__(self) -> None:
        cube = RoundedBoxGeometry(SIZE, SIZE, SIZE, 3, 0.15)
        mint = MeshStandardMaterial(color=0xB8FFDC, emissive=0x35D98C, emissiveIntensity=0.55, roughness=0.35)
        emerald = MeshStandardMaterial(color=0x12D977, emissive=0x05592E, roughness=0.35)
        self.head = Mesh(cube, mint)
        self._segments = InstancedMesh(cube, emerald, len(ALL_CELLS))
        self._segments.frustumCulled = False  # three.js would work out its bounds only once
        self.group = Group().add(self.head, self._segments)

    def draw_head(self, snake: Snake, glide: float) -> None:
        glide_to(self.head.position, snake.head, snake.cells[1], glide)

    def draw_body(self, snake: Snake, glide: float, eye: Vector3) -> None:
        trail = [*snake.cells, snake.tail_was][1:]
        point, matrix = Vector3(), Matrix4()
        for index, (cell, came_from) in enumerate(pairwise(trail)):
            scale = scale_at(glide_to(point, cell, came_from, glide).distanceTo(eye))
            self._segments.setMatrixAt(index, matrix.makeScale(scale, scale, scale).setPosition(point))
        self._segments.count = len(trail) - 1
        self._segments.instanceMatrix.needsUpdate = True
