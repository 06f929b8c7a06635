"""All thirty cars, drawn with one instanced mesh for each part of the model."""

from gridbuild.engine import dispose, load_model
from gridbuild.three import BoxGeometry, Color, Group, InstancedMesh, Matrix4, Mesh, MeshStandardMaterial, Object3D

from .cars import Pose

PLAYER_CYAN = 0x00C8FF
OPPONENT_COLORS = (0xF0343F, 0xFFC629, 0x2F5BFF, 0x9747FF, 0x2FCB5A, 0xFF64B4)


class Fleet:
    """The first car is the player's. Box cars stand in until the model has loaded, and for good if it cannot."""

    def __init__(self, size: int) -> None:
        self.group = Group()
        self._size = size
        self._parts: list[InstancedMesh] = []
        self._use(box_car())
        load_model("car.glb").then(lambda model: self._use(model.scene), print)

    def part_names(self) -> list[str]:
        return [part.name for part in self._parts]

    def draw(self, poses: list[Pose]) -> None:
        body, matrix = self._parts[0], Matrix4()
        for index, pose in enumerate(poses):
            matrix.makeRotationY(pose.heading).setPosition(pose.x, 0.02, pose.z)
            body.setMatrixAt(index, matrix)
        body.instanceMatrix.needsUpdate = True

    def _use(self, car: Object3D) -> None:
        for part in self._parts:
            dispose(part)
        self._parts = [self._repeat(child) for child in car.children if isinstance(child, Mesh)]
        for part in self._parts:
            part.instanceMatrix = self._parts[0].instanceMatrix  # so that placing one part places them all
        self.group.add(*self._parts)

    def _repeat(self, mesh: Mesh) -> InstancedMesh:
        part = InstancedMesh(mesh.geometry, mesh.material, self._size)
        part.name = mesh.name
        part.castShadow = True
        part.frustumCulled = False  # three.js would work out its bounds only once
        if part.name == "paint":
            part.setColorAt(0, Color(PLAYER_CYAN))
            for index in range(1, self._size):
                part.setColorAt(index, Color(OPPONENT_COLORS[(index - 1) % len(OPPONENT_COLORS)]))
        return part


def box_car() -> Group:
    body = Mesh(BoxGeometry(1.4, 0.55, 2.6).translate(0, 0.38, 0), MeshStandardMaterial(roughness=0.45))
    body.name = "paint"
    cockpit = Mesh(BoxGeometry(1.0, 0.42, 1.2).translate(0, 0.86, -0.2), MeshStandardMaterial(color=0x0C1524))
    cockpit.name = "cockpit"
    return Group().add(body, cockpit)
