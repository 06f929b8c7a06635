"""The jewel, and the guide lines that lead to it."""

import math

from gridbuild.three import (
    Camera,
    Group,
    IcosahedronGeometry,
    LineBasicMaterial,
    Mesh,
    MeshStandardMaterial,
    Vector3,
)

from .arena import WALL
from .grid import Cell
from .shapes import halo, lines

CYAN = 0x35E0FF


class Guide:
    """A thin line from wall to wall along one axis."""

    def __init__(self, axis: Vector3) -> None:
        self.material = LineBasicMaterial(color=CYAN, transparent=True)
        self.line = lines([(axis.clone().multiplyScalar(-WALL), axis.clone().multiplyScalar(WALL))], self.material)

    def place(self, x: int, y: int, z: int, lined_up: bool) -> None:
        self.line.position.set(x, y, z)
        self.material.opacity = 1.0 if lined_up else 0.55


class FoodView:
    def __init__(self) -> None:
        facets = MeshStandardMaterial(color=0x2CD8E6, emissive=0x0790B0, roughness=0.3, flatShading=True)
        self._jewel = Mesh(IcosahedronGeometry(0.42), facets)
        self._halo = halo(CYAN, 1.4)
        self._guides = [Guide(Vector3(1, 0, 0)), Guide(Vector3(0, 1, 0)), Guide(Vector3(0, 0, 1))]
        self.position = self._jewel.position
        self.group = Group().add(self._jewel, self._halo)
        for guide in self._guides:
            self.group.add(guide.line)
        for part in self.group.children:
            part.frustumCulled = False  # so that its shaders compile at the start, not with a stutter at first sight

    def draw(self, food: Cell | None, head: Cell, camera: Camera, time: float) -> None:
        self.group.visible = food is not None
        if food is None:
            return
        self.position.set(food.x, food.y + 0.1 * math.sin(time * 2.6), food.z)
        self._jewel.rotation.set(time * 0.5, time * 0.9, 0)
        self._halo.position.copy(self.position)
        self._halo.lookAt(camera.position)

        along_x, along_y, along_z = self._guides
        along_x.place(0, food.y, food.z, lined_up=(head.y, head.z) == (food.y, food.z))
        along_y.place(food.x, 0, food.z, lined_up=(head.x, head.z) == (food.x, food.z))
        along_z.place(food.x, food.y, 0, lined_up=(head.x, head.y) == (food.x, food.y))
