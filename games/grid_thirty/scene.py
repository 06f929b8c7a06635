"""Draws the race from behind the player's car. Nothing here decides anything about the game."""

import math

from gridbuild.engine import Frame, Stage, damp, lerp, lerp_angle
from gridbuild.three import (
    ACESFilmicToneMapping,
    AdditiveBlending,
    Color,
    ConeGeometry,
    DirectionalLight,
    Fog,
    HemisphereLight,
    Mesh,
    MeshBasicMaterial,
    PerspectiveCamera,
    Scene,
)

from .cars import Car, Pose
from .circuit import build_circuit
from .fleet import Fleet
from .rules import Race

NAVY = 0x08152E
CAMERA_BEHIND = 10.0
CAMERA_HEIGHT = 6.8
AIM_HEIGHT = 2.0
CAMERA_RATE = 7.0


class RaceScene:
    def __init__(self, race: Race) -> None:
        self._race = race
        self._camera = PerspectiveCamera(58, 1, 1, 160)
        self._camera_heading = race.player.pose.heading
        self._flame = boost_flame()
        self.fleet = Fleet(len(race.cars))

        scene = Scene()
        scene.background = Color(NAVY)
        scene.fog = Fog(NAVY, 22, 100)
        fill = DirectionalLight(0x4A7DFF, 0.9)
        fill.position.set(30, 18, -30)
        scene.add(HemisphereLight(0xB4D2FF, 0x10241C, 1.3), sun(), fill, build_circuit(), self.fleet.group, self._flame)

        self.stage = Stage(scene, self._camera)
        self.stage.renderer.shadowMap.enabled = True
        self.stage.renderer.toneMapping = ACESFilmicToneMapping
        self.stage.on_resize(self._fit)

    def show(self, race: Race) -> None:
        """Cut to a new race."""
        self._race = race
        self._camera_heading = race.player.pose.heading

    def _fit(self) -> None:
        # An upright phone would not see both edges of the road.
        self._camera.zoom = 0.62 if self.stage.height > self.stage.width else 1.0

    def draw(self, frame: Frame) -> None:
        poses = [pose_between_steps(car, frame.blend) for car in self._race.cars]
        self.fleet.draw(poses)
        self._follow(poses[0], frame.dt)
        self._draw_flame(poses[0], frame.time)

    def _follow(self, car: Pose, seconds: float) -> None:
        """Ease the side that the camera is on, not its position, which would trail further the faster the car went."""
        heading = self._camera_heading = damp(self._camera_heading, car.heading, CAMERA_RATE, seconds)
        x = car.x - math.sin(heading) * CAMERA_BEHIND
        z = car.z - math.cos(heading) * CAMERA_BEHIND
        self._camera.position.set(x, CAMERA_HEIGHT, z)
        self._camera.lookAt(car.x, AIM_HEIGHT, car.z)

    def _draw_flame(self, car: Pose, time: float) -> None:
        flame = self._flame
        flame.visible = self._race.player.boosting
        flame.position.set(car.x, 0.4, car.z)
        flame.rotation.y = car.heading
        flame.translateZ(-1.35)
        flame.scale.z = 1 + 0.2 * math.sin(time * 50)


def pose_between_steps(car: Car, blend: float) -> Pose:
    last, now = car.last_pose, car.pose
    return Pose(lerp(last.x, now.x, blend), lerp(last.z, now.z, blend), lerp_angle(last.heading, now.heading, blend))


def sun() -> DirectionalLight:
    light = DirectionalLight(0xFFE2B8, 2.6)
    light.position.set(-24, 46, 28)
    light.castShadow = True
    light.shadow.mapSize.set(2048, 2048)
    light.shadow.radius = 2.5
    # The shadow's view covers the whole circuit.
    view = light.shadow.camera
    view.left, view.right, view.bottom, view.top, view.far = -44, 44, -44, 44, 110
    return light


def boost_flame() -> Mesh:
    cone = ConeGeometry(0.2, 1.6, 12).translate(0, 0.8, 0).rotateX(-math.pi / 2)
    return Mesh(cone, MeshBasicMaterial(color=0x2C9DFF, transparent=True, blending=AdditiveBlending, toneMapped=False))
