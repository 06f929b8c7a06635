"""Draws the race from behind the player's car. Nothing here decides anything about the game."""

import math

from gridbuild.engine import Frame, Loop, Stage, lerp, lerp_angle
from gridbuild.kit import FollowCamera, Sun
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
    Object3D,
    PerspectiveCamera,
    Scene,
)

from .cars import Car, Pose
from .circuit import build_circuit
from .fleet import Fleet
from .rules import Race

NAVY = 0x08152E
AIM_HEIGHT = 2.0
# From the point that it aims at.
CAMERA_BEHIND, CAMERA_ABOVE = 10.0, 4.8


class RaceScene:
    def __init__(self, race: Race, loop: Loop) -> None:
        self._camera = PerspectiveCamera(58, 1, 1, 160)
        self._flame = boost_flame()
        self._player = Object3D().add(self._flame)
        # With a lag it would trail further, the faster the car went.
        self._rig = FollowCamera(loop, self._camera, self._player, height=AIM_HEIGHT, lag=0, swing=1.75)
        self._rig.distance = math.hypot(CAMERA_BEHIND, CAMERA_ABOVE)
        self._rig.pitch = -math.atan2(CAMERA_ABOVE, CAMERA_BEHIND)
        self.show(race)
        self.fleet = Fleet(len(race.cars))

        scene = Scene()
        scene.background = Color(NAVY)
        scene.fog = Fog(NAVY, 22, 100)
        fill = DirectionalLight(0x4A7DFF, 0.9)
        fill.position.set(30, 18, -30)
        scene.add(HemisphereLight(0xB4D2FF, 0x10241C, 1.3), fill, build_circuit(), self.fleet.group, self._player)

        self.stage = Stage(scene, self._camera)
        scene.add(Sun(self.stage, loop, (-24, 46, 28), color=0xFFE2B8, intensity=2.6, reach=44, around=(0, 0, 0)))
        self.stage.renderer.toneMapping = ACESFilmicToneMapping
        self.stage.on_resize(self._fit)

    def show(self, race: Race) -> None:
        """Cut to a new race."""
        self._race = race
        self._player.rotation.y = race.player.pose.heading
        self._rig.yaw = race.player.pose.heading + math.pi

    def _fit(self) -> None:
        # An upright phone would not see both edges of the road.
        self._camera.zoom = 0.62 if self.stage.height > self.stage.width else 1.0

    def draw(self, frame: Frame) -> None:
        poses = [pose_between_steps(car, frame.blend) for car in self._race.cars]
        self.fleet.draw(poses)
        self._player.position.set(poses[0].x, 0, poses[0].z)
        self._player.rotation.y = poses[0].heading
        self._flame.visible = self._race.player.boosting
        self._flame.scale.z = 1 + 0.2 * math.sin(frame.time * 50)


def pose_between_steps(car: Car, blend: float) -> Pose:
    last, now = car.last_pose, car.pose
    return Pose(lerp(last.x, now.x, blend), lerp(last.z, now.z, blend), lerp_angle(last.heading, now.heading, blend))


def boost_flame() -> Mesh:
    cone = ConeGeometry(0.2, 1.6, 12).translate(0, 0.8, 0).rotateX(-math.pi / 2)
    glow = MeshBasicMaterial(color=0x2C9DFF, transparent=True, blending=AdditiveBlending, toneMapped=False)
    return Mesh(cone, glow).translateY(0.4).translateZ(-1.35)
