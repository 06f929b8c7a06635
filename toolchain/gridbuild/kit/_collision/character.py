"""Characters, which walk among a space's solids, and triggers, which notice them."""

import math
from collections.abc import Callable
from typing import Final, final

from gridbuild.engine._owners.handles import RUNNING, Handle, Signal
from gridbuild.kit._checks import number, positive
from gridbuild.kit._collision.bodies import show
from gridbuild.kit._collision.space import LONGEST_SWEEP, Hit, Space
from gridbuild.kit._collision.walker import Walker
from gridbuild.kit._vectors import Point, Vec3, box_size, finite
from gridbuild.three import Object3D

# Where each part begins in the numbers that a move gives back.
_CARRIED: Final = 6
_GROUND: Final = 9
_WALL: Final = 16
_CEILING: Final = 23


@final
class Character(Handle):
    """An upright capsule. Set its `velocity` and call `move` in each step. `position` is where its feet are."""

    def __init__(
        self,
        space: Space,
        position: Point,
        *,
        radius: float = 0.4,
        height: float = 1.8,
        step: float = 0.3,
        slope: float = 0.87,
        gravity: float = 20.0,
        thing: Object3D | None = None,
    ) -> None:
        if positive(height, "height") < 2.0 * positive(radius, "radius"):
            raise ValueError(f"height must be at least twice the radius, not {height * 1.0}")
        if not 0.0 <= step < height:
            raise ValueError(f"step must be from 0 up to the height, not {step * 1.0}")
        if not 0.0 < slope < 1.5:
            raise ValueError(f"slope is in radians, and must be between 0 and 1.5, not {slope * 1.0}")
        self._position = self._last_position = finite(position, "position")
        self.gravity = gravity
        super().__init__(self._remove)
        self.radius: Final = radius * 1.0
        self.height: Final = height * 1.0
        self.thing = thing
        self._space = space
        self._walker = Walker(space._bodies, radius, height, step, math.cos(slope))
        self._velocity = Vec3()
        # What the last move gave back. There is none for one that has just been placed.
        self._state: list[float] | None = None
        self._dt = 1.0
        self._moved_at = -1.0
        self._inside: list[Trigger] = []
        self._drawing = space._on_frame(self._draw)

    @property
    def position(self) -> Vec3:
        return self._position

    @position.setter
    def position(self, position: Point) -> None:
        self._position = self._last_position = finite(position, "position")
        self._state = None

    @property
    def velocity(self) -> Vec3:
        return self._velocity

    @velocity.setter
    def velocity(self, velocity: Point) -> None:
        self._velocity = finite(velocity, "velocity")

    @property
    def gravity(self) -> float:
        return self._gravity

    @gravity.setter
    def gravity(self, gravity: float) -> None:
        self._gravity = number(gravity, "gravity")

    @property
    def on_ground(self) -> bool:
        return self._state is not None and self._state[_GROUND] != 0.0

    @property
    def ground(self) -> Hit | None:
        return self._contact(_GROUND)

    @property
    def wall(self) -> Hit | None:
        return self._contact(_WALL)

    @property
    def ceiling(self) -> Hit | None:
        return self._contact(_CEILING)

    @property
    def ground_velocity(self) -> Vec3:
        """How fast its ground carried it in the last move."""
        state = self._state
        return Vec3() if state is None else Vec3(state[_CARRIED], state[_CARRIED + 1], state[_CARRIED + 2]) / self._dt

    def move(self, dt: float) -> None:
        """Fall and go for `dt` seconds. What it runs into is taken out of `velocity`."""
        at, speed = self._position, self._velocity
        rise = speed.y - self._gravity * positive(dt, "dt")
        if (abs(speed.x) + abs(rise) + abs(speed.z)) * dt > LONGEST_SWEEP:
            raise ValueError(f"a character can go 10,000 units in one move, but its velocity is {speed}")
        if self.done:
            raise RuntimeError("this character was cancelled, or its screen has been left")
        # A copy, since under CPython each later look at JavaScript's own list would be a question to Node.
        state = list(self._walker.move(at.x, at.y, at.z, speed.x, rise, speed.z, dt, self._state is None))
        if self._moved_at != self._space._clock.now:
            self._moved_at = self._space._clock.now
            self._last_position = at
        self._state, self._dt = state, dt
        self._position = Vec3(state[0], state[1], state[2])
        self._velocity = Vec3(state[3], state[4], state[5])
        if self._space._triggers:
            self._visit_triggers(at, self._position)

    def _visit_triggers(self, start: Vec3, end: Vec3) -> None:
        for trigger in [each for each in self._space._triggers if each._is_met(self, start, end)]:
            if trigger not in self._inside and not trigger.done and not self.done:
                trigger._enter(self)
        for trigger in self._inside.copy():
            if self in trigger._inside and not trigger._is_met(self, end, end):
                trigger._leave(self)

    def _contact(self, start: int) -> Hit | None:
        return None if self._state is None else self._space._hit(self._state, start, 0.0)

    def _shown_at(self) -> Vec3:
        """Where it is in this frame, which lies between two steps."""
        clock = self._space._clock
        return self._last_position.lerp(self._position, clock.blend if self._moved_at == clock.now else 1.0)

    def _draw(self, _: None) -> None:
        if self.thing is not None:
            at = self._shown_at()
            show(self.thing, at.x, at.y, at.z)

    def _remove(self) -> None:
        for trigger in self._inside:
            trigger._inside.remove(self)
        self._inside.clear()
        self._drawing.cancel()


@final
class Trigger(Handle):
    """A box of a `size`, or a ball of a `radius`, that stops nothing. `position` is its middle."""

    def __init__(
        self, space: Space, position: Point, *, size: Point | None = None, radius: float | None = None
    ) -> None:
        if (size is None) == (radius is None):
            raise ValueError("give a trigger either a size or a radius")
        self._half = Vec3() if size is None else box_size(size) / 2.0
        self._radius = 0.0 if radius is None else positive(radius, "radius")
        self._position = finite(position, "position")
        super().__init__(self._remove)
        self._space = space
        self._inside: list[Character] = []
        self._entered: Signal[Character] = Signal(RUNNING)
        self._left: Signal[Character] = Signal(RUNNING)
        space._triggers[self] = None

    @property
    def position(self) -> Vec3:
        return self._position

    @position.setter
    def position(self, position: Point) -> None:
        self._position = finite(position, "position")

    @property
    def inside(self) -> list[Character]:
        """The characters that touched it at the end of their last move."""
        return list(self._inside)

    def on_enter(self, handler: Callable[[Character], object]) -> Handle:
        """Call `handler(character)` at the end of a move that has met it, even one that went right through."""
        return self._entered.connect(handler)

    def on_leave(self, handler: Callable[[Character], object]) -> Handle:
        return self._left.connect(handler)

    def _enter(self, character: Character) -> None:
        self._inside.append(character)
        character._inside.append(self)
        self._entered.emit(character)

    def _leave(self, character: Character) -> None:
        self._inside.remove(character)
        character._inside.remove(self)
        self._left.emit(character)

    def _is_met(self, character: Character, start: Vec3, end: Vec3) -> bool:
        """Whether the capsule touches it on that way. Its middle is tried against a box grown by the capsule."""
        middle, half, reach = self._position, self._half, self._radius + character.radius
        x, dx = end.x - middle.x, start.x - end.x
        z, dz = end.z - middle.z, start.z - end.z
        if abs(x) - abs(dx) > half.x + reach or abs(z) - abs(dz) > half.z + reach:
            return False
        y, dy = end.y + character.height / 2.0 - middle.y, start.y - end.y
        tall = half.y + character.height / 2.0 - character.radius
        samples = int(2.0 * (abs(dx) + abs(dy) + abs(dz)) / reach) + 1
        for sample in range(samples):
            t = sample / samples
            a = max(0.0, abs(x + dx * t) - half.x)
            b = max(0.0, abs(y + dy * t) - tall)
            c = max(0.0, abs(z + dz * t) - half.z)
            if a * a + b * b + c * c < reach * reach:
                return True
        return False

    def _remove(self) -> None:
        del self._space._triggers[self]
        for character in self._inside:
            character._inside.remove(self)
        self._inside.clear()
