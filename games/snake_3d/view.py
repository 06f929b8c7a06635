"""The camera that rides on the snake's head."""

from gridbuild.engine import damp_factor
from gridbuild.three import Matrix4, PerspectiveCamera, Quaternion, Vector3

from .bearings import Bearings
from .grid import Direction

EYE_AHEAD = 0.05
EYE_UP = 1.2
AIM_AHEAD = 2.2
TURN_RATE = 9.0
OVERVIEW = Vector3(5, 3, 15)
RETREAT_RATE = 2.5


def unit(direction: Direction) -> Vector3:
    x, y, z = direction.value
    return Vector3(x, y, z)


def orientation(bearings: Bearings) -> Quaternion:
    """The rotation that takes the starting bearings to these."""
    basis = Matrix4().makeBasis(unit(bearings.right), unit(bearings.up), unit(bearings.ahead.opposite))
    return Quaternion().setFromRotationMatrix(basis)


class HeadView:
    """One eased rotation swings both the camera's offset and its aim, so it keeps its distance from the head."""

    def __init__(self) -> None:
        self.camera = PerspectiveCamera(85, 1, 0.05, 60)
        self.bearings = Bearings()
        self.turn = Quaternion()
        self.aside = 0.0  # how far to the right of the head it rides

    def reset(self) -> None:
        self.bearings = Bearings()
        self.turn.identity()

    def follow(self, head: Vector3, heading: Direction, seconds: float) -> None:
        self.bearings = self.bearings.facing(heading)
        self.turn.slerp(orientation(self.bearings), damp_factor(TURN_RATE, seconds))
        camera = self.camera
        camera.position.set(self.aside, EYE_UP, -EYE_AHEAD).applyQuaternion(self.turn).add(head)
        camera.up.set(0, 1, 0).applyQuaternion(self.turn)
        camera.lookAt(Vector3(self.aside, 0, -AIM_AHEAD).applyQuaternion(self.turn).add(head))

    def retreat(self, seconds: float) -> None:
        """Drift out until the whole arena is in view."""
        facing_in = Matrix4().lookAt(OVERVIEW, Vector3(), unit(Direction.UP))
        share = damp_factor(RETREAT_RATE, seconds)
        self.camera.position.lerp(OVERVIEW, share)
        self.camera.quaternion.slerp(Quaternion().setFromRotationMatrix(facing_in), share)

    def describe(self) -> dict[str, tuple[float, float, float]]:
        eye, up = self.camera.position, self.camera.up
        return {"eye": (eye.x, eye.y, eye.z), "up": (up.x, up.y, up.z)}
