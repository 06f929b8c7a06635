"""The snake itself: one mesh for the head and one for all the rest, however long it grows."""

from gridbuild.engine import clamp, lerp
from gridbuild.three import (
    BufferGeometry,
    Group,
    IcosahedronGeometry,
    InstancedMesh,
    Matrix4,
    Mesh,
    MeshStandardMaterial,
    Vector3,
)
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


def build_head(cube: BufferGeometry, skin: MeshStandardMaterial) -> Group:
    """It faces -z, and juts forward far enough for the camera above it to see the eyes."""
    skull = Mesh(cube, skin)
    skull.position.z = -0.18
    head = Group().add(skull)
    bead, jet = IcosahedronGeometry(0.06, 4), MeshStandardMaterial(color=0x04202A, roughness=0.3)
    for side in (-1, 1):
        eye = Mesh(bead, jet)
        eye.position.set(side * 0.2, SIZE / 2 - 0.02, -0.42)
        head.add(eye)
    return head


class SnakeView:
    def __init__(self) -> None:
        cube = RoundedBoxGeometry(SIZE, SIZE, SIZE, 5, 0.19)
        mint = MeshStandardMaterial(color=0x9AD0B6, emissive=0x2FA870, roughness=0.5)
        emerald = MeshStandardMaterial(color=0x12D977, emissive=0x066B37, roughness=0.35)
        self.head = build_head(cube, mint)
        self._segments = InstancedMesh(cube, emerald, len(ALL_CELLS))
        self._segments.frustumCulled = False  # three.js would work out its bounds only once
        self.group = Group().add(self.head, self._segments)

    def draw_head(self, snake: Snake, glide: float) -> None:
        glide_to(self.head.position, snake.head, snake.cells[1], glide)

    def draw_body(self, snake: Snake, glide: float, eye: Vector3) -> None:
        trail = [*snake.cells, snake.tail_was]
        point, matrix = Vector3(), Matrix4()
        for index in range(1, len(snake.cells)):
            scale = scale_at(glide_to(point, trail[index], trail[index + 1], glide).distanceTo(eye))
            self._segments.setMatrixAt(index - 1, matrix.makeScale(scale, scale, scale).setPosition(point))
        self._segments.count = len(snake.cells) - 1
        self._segments.instanceMatrix.needsUpdate = True
