"""A rigid body, and a contact between two."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias, final

from gridbuild.engine._owners.handles import RUNNING, Handle, Signal
from gridbuild.kit._checks import not_negative
from gridbuild.kit._vectors import Point, Quat, Rotation, Vec3, unit_rotation
from gridbuild.physics._checks import amount, vector
from gridbuild.physics._rapier.simulation import Part
from gridbuild.three import Object3D

Kind: TypeAlias = Literal["dynamic", "fixed", "kinematic"]


@final
@dataclass(frozen=True)
class Contact:
    """Another body has begun to touch this one. `normal` points away from it."""

    other: "Body"
    point: Vec3
    normal: Vec3
    impulse: float


@final
class Body(Handle):
    """A rigid body of a `World`, which makes it. `cancel()` takes it out, and leaves its `thing` where it is."""

    def __init__(
        self, part: Part, kind: Kind, mass: float, thing: Object3D | None, leave: Callable[[], object]
    ) -> None:
        super().__init__(self._remove)
        self.kind: Final = kind
        self.mass: Final = mass
        self.thing: Final = thing
        self._part = part
        self._leave = leave
        self._friction, self._bounce = 0.5, 0.0
        self._damping, self._angular_damping, self._gravity_scale = 0.0, 0.0, 1.0
        self._upright = False
        self._contacts: Signal[Contact] = Signal(RUNNING)
        self._separations: Signal[Body] = Signal(RUNNING)
        self._joints: dict[Handle, None] = {}
        # What it last did, once it has been cancelled.
        self._last_pose: list[float] = []
        self._last_motion: list[float] = []

    @property
    def position(self) -> Vec3:
        """Setting it moves a kinematic body there in the next step, and puts any other there at once."""
        pose = self._last_pose or self._part.pose()
        return Vec3(pose[0], pose[1], pose[2])

    @position.setter
    def position(self, position: Point) -> None:
        self._move(vector(position, "position"), self.rotation)

    @property
    def rotation(self) -> Quat:
        pose = self._last_pose or self._part.pose()
        return Quat(pose[3], pose[4], pose[5], pose[6])

    @rotation.setter
    def rotation(self, rotation: Rotation) -> None:
        self._move(self.position, unit_rotation(rotation))

    @property
    def velocity(self) -> Vec3:
        motion = self._last_motion or self._part.motion()
        return Vec3(motion[0], motion[1], motion[2])

    @velocity.setter
    def velocity(self, velocity: Point) -> None:
        self._dynamic().setVelocity(*vector(velocity, "velocity"))

    @property
    def angular_velocity(self) -> Vec3:
        """Along the axis that it turns about, in radians a second."""
        motion = self._last_motion or self._part.motion()
        return Vec3(motion[3], motion[4], motion[5])

    @angular_velocity.setter
    def angular_velocity(self, velocity: Point) -> None:
        self._dynamic().setSpin(*vector(velocity, "angular_velocity"))

    @property
    def sleeping(self) -> bool:
        """Whether it has come to rest, and costs no time until something moves it."""
        return self.done or self._part.isSleeping()

    @property
    def friction(self) -> float:
        return self._friction

    @friction.setter
    def friction(self, friction: float) -> None:
        self._friction = amount(not_negative(friction, "friction"), "friction")
        self._live().setSurface(self._friction, self._bounce)

    @property
    def bounce(self) -> float:
        return self._bounce

    @bounce.setter
    def bounce(self, bounce: float) -> None:
        if not_negative(bounce, "bounce") > 1.0:
            raise ValueError(f"bounce must be from 0 to 1, not {bounce * 1.0}")
        self._bounce = bounce
        self._live().setSurface(self._friction, self._bounce)

    @property
    def damping(self) -> float:
        return self._damping

    @damping.setter
    def damping(self, damping: float) -> None:
        self._damping = amount(not_negative(damping, "damping"), "damping")
        self._respond()

    @property
    def angular_damping(self) -> float:
        return self._angular_damping

    @angular_damping.setter
    def angular_damping(self, damping: float) -> None:
        self._angular_damping = amount(not_negative(damping, "angular_damping"), "angular_damping")
        self._respond()

    @property
    def gravity_scale(self) -> float:
        return self._gravity_scale

    @gravity_scale.setter
    def gravity_scale(self, scale: float) -> None:
        self._gravity_scale = amount(scale, "gravity_scale")
        self._respond()

    @property
    def lock_rotation(self) -> bool:
        return self._upright

    @lock_rotation.setter
    def lock_rotation(self, is_locked: bool) -> None:
        self._upright = is_locked
        self._respond()

    def apply_impulse(self, impulse: Point, at: Point | None = None) -> None:
        """A blow: it changes the velocity at once, by `impulse / mass`. `at` is a point of the world."""
        self._dynamic().push(*vector(impulse, "impulse"), *_point_if_any(at))

    def apply_force(self, force: Point, at: Point | None = None) -> None:
        """A push that lasts for the next step."""
        self._dynamic().force(*vector(force, "force"), *_point_if_any(at))

    def apply_torque(self, torque: Point) -> None:
        """A twist that lasts for the next step."""
        self._dynamic().twist(*vector(torque, "torque"))

    def on_contact(self, handler: Callable[[Contact], object]) -> Handle:
        self._live().listen()
        return self._contacts.connect(handler)

    def on_separate(self, handler: Callable[["Body"], object]) -> Handle:
        self._live().listen()
        return self._separations.connect(handler)

    def _live(self) -> Part:
        if self.done:
            raise ValueError("this body has been cancelled, or its world has")
        return self._part

    def _dynamic(self) -> Part:
        if self.kind != "dynamic":
            raise ValueError(f"forces and velocities do not move a {self.kind} body: set its position")
        return self._live()

    def _move(self, at: Vec3, turn: Quat) -> None:
        if self.kind == "kinematic":
            self._live().steer(at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w)
        else:
            self._live().place(at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w)

    def _respond(self) -> None:
        self._live().setResponse(self._damping, self._angular_damping, self._gravity_scale, self._upright)

    def _remove(self) -> None:
        for joint in list(self._joints):
            joint.cancel()
        self._last_pose, self._last_motion = list(self._part.pose()), list(self._part.motion())
        self._leave()


def _point_if_any(at: Point | None) -> list[float]:
    return [] if at is None else list(vector(at, "at"))
