"""The snake itself: one mesh for the head and one for all the rest, however long it grows."""

from gridbuild.engine import clamp, lerp
from gridbuild.three import (
    BufferGeometry,
    Group,
    InstancedMesh,
    Matrix4,
    Mesh,
    MeshStandardMaterial,
    Ray,
    Sphere,
    SphereGeometry,
    Vector3,
)
from gridbuild.three.addons import RoundedBoxGeometry

from .grid import ALL_CELLS, Cell
from .rules import Snake

SIZE = 0.84
JUT = 0.18
BULK = 0.6  # the radius of a ball round a segment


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
    skull.position.z = -JUT
    head = Group().add(skull)
    bead, jet = SphereGeometry(0.06, 24, 16), MeshStandardMaterial(color=0x04202A, roughness=0.3)
    for side in (-1, 1):
        eye = Mesh(bead, jet)
        eye.position.set(side * 0.2, SIZE / 2 - 0.02, -0.42)
        head.add(eye)
    return head


class SnakeView:
    def __init__(self) -> None:
        cube = RoundedBoxGeometry(SIZE, SIZE, SIZE, 4, 0.19)
        mint = MeshStandardMaterial(color=0x9AD0B6, emissive=0x2FA870, roughness=0.5)
        emerald = MeshStandardMaterial(color=0x12D977, emissive=0x066B37, roughness=0.35)
        self.head = build_head(cube, mint)
        self._segments = InstancedMesh(cube, emerald, len(ALL_CELLS))
        self._segments.frustumCulled = False  # three.js would work out its bounds only once
        self.group = Group().add(self.head, self._segments)

    def narrow_head(self, share: float) -> None:
        """The eyes stay round."""
        self.head.scale.x = share
        for eye in self.head.children[1:]:
            eye.scale.x = 1 / share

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

    def hides(self, point: Vector3, eye: Vector3) -> bool:
        """Whether the head or a segment, as last drawn, is between `eye` and `point`."""
        sight = Ray(eye, point.clone().sub(eye).normalize())
        balls = [Sphere(self.head.localToWorld(Vector3(0, 0, -JUT)), BULK)]
        matrix = Matrix4()
        for index in range(self._segments.count):
            self._segments.getMatrixAt(index, matrix)
            balls.append(Sphere(Vector3(), BULK).applyMatrix4(matrix))
        reach = eye.distanceTo(point)
        return any(sight.intersectsSphere(ball) and eye.distanceTo(ball.center) < reach for ball in balls)
