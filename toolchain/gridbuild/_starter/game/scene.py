"""Draws a round with three.js. It decides nothing about the game."""

from gridbuild.three import (
    BoxGeometry,
    Color,
    DirectionalLight,
    Fog,
    GridHelper,
    HemisphereLight,
    Mesh,
    MeshStandardMaterial,
    Object3D,
    OctahedronGeometry,
    PerspectiveCamera,
    Scene,
)

from .rules import REACH, Round

SKY = 0x0B1226
GEM_SHAPE = OctahedronGeometry(0.4)
GEM_MATERIAL = MeshStandardMaterial(color=0xFBBF24, emissive=0x7C4A03, flatShading=True)


class View:
    def __init__(self) -> None:
        self.camera = PerspectiveCamera(50)
        self.paddle = Mesh(BoxGeometry(2 * REACH - 0.4, 0.3, 1.2), MeshStandardMaterial(color=0x38BDF8))
        self.gems: list[Object3D] = []

        sun = DirectionalLight(0xFFFFFF, 2.5)
        sun.position.set(3, 8, 6)
        floor = GridHelper(80, 80, 0x2B4A7D, 0x2B4A7D)
        floor.position.set(0, -0.3, -30)
        self.scene = Scene()
        self.scene.background = Color(SKY)
        self.scene.fog = Fog(SKY, 16, 38)
        self.scene.add(HemisphereLight(0xFFFFFF, 0x223355, 1.5), sun, floor, self.paddle)

    def fit(self, aspect: float) -> None:
        """Step back on a narrow screen, so that the whole field shows."""
        self.camera.position.set(0, 5, max(11.0, 9.0 / aspect))
        self.camera.lookAt(0, 3, 0)

    def draw(self, state: Round, time: float) -> None:
        self.paddle.position.x = state.paddle
        # Meshes are reused, so a long game makes no more of them than a short one.
        while len(self.gems) < len(state.gems):
            self.gems.append(Mesh(GEM_SHAPE, GEM_MATERIAL))
            self.scene.add(self.gems[-1])
        for index, mesh in enumerate(self.gems):
            mesh.visible = index < len(state.gems)
            if mesh.visible:
                mesh.position.set(state.gems[index].x, state.gems[index].y + 0.4, 0)
                mesh.rotation.y = 2 * time
