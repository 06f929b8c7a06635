"""How the fox runs and jumps."""

from collections.abc import Callable
from dataclasses import dataclass
from math import atan2
from typing import Final

from gridbuild.kit import Character, Space, Vec3

SPEED: Final = 7.5
GRIP: Final = 60.0
AIR_GRIP: Final = 34.0
JUMP: Final = 11.0
FLIP: Final = 10.5
FASTEST_FALL: Final = 26.0
# A fall is quicker than a rise, and letting go of the button cuts a jump short.
RISING_GRAVITY: Final = 31.0
FALLING_GRAVITY: Final = 40.0
CUT_GRAVITY: Final = 75.0
# A jump still counts this long after running off an edge, and is kept this long before landing.
COYOTE_SECONDS: Final = 0.12
BUFFER_SECONDS: Final = 0.14
STUN_SECONDS: Final = 0.4

# Is told what has happened, such as "jump", and where.
Report = Callable[[str, Vec3], object]


@dataclass(frozen=True)
class Wish:
    """What the player asks for in one step."""

    way: Vec3 = Vec3()  # noqa: RUF009
    jump: bool = False
    jump_held: bool = False


class Hero:
    def __init__(self, space: Space, start: Vec3, report: Report) -> None:
        self.body = Character(space, start, radius=0.36, height=1.25, step=0.35)
        self.heading = atan2(0, -1)
        self.can_flip = True
        self.stunned = 0.0
        self._space = space
        self._report = report
        self._coyote = 0.0
        self._buffer = 0.0
        self._can_cut = False

    @property
    def speed(self) -> float:
        return abs(self.body.velocity.with_y(0))

    def step(self, wish: Wish, dt: float) -> None:
        body = self.body
        self.stunned = max(0.0, self.stunned - dt)
        self._coyote = COYOTE_SECONDS if body.on_ground else self._coyote - dt
        self._buffer = BUFFER_SECONDS if wish.jump else self._buffer - dt
        if not self.stunned:
            self._run(wish.way, dt)
            self._try_jump()
        rise = body.velocity.y
        is_cut = self._can_cut and not wish.jump_held
        body.gravity = FALLING_GRAVITY if rise <= 0 else CUT_GRAVITY if is_cut else RISING_GRAVITY
        body.velocity = body.velocity.with_y(max(rise, -FASTEST_FALL))
        body.move(dt)
        if body.on_ground:
            self.can_flip = True
            if rise < -5:
                self._report("land", body.position)

    def bounce(self, speed: float) -> None:
        self._launch(speed, can_cut=False)
        self.can_flip = True

    def knock_back(self, source: Vec3) -> None:
        self.body.velocity = (self.body.position - source).with_y(0).normalized() * 3.5
        self.bounce(8)
        self.stunned = STUN_SECONDS

    def put_at(self, place: Vec3) -> None:
        self.body.position = place
        self.body.velocity = Vec3()
        # A moment to see where one is.
        self.stunned = STUN_SECONDS

    def _run(self, way: Vec3, dt: float) -> None:
        velocity = self.body.velocity
        grip = GRIP if self.body.on_ground else AIR_GRIP
        self.body.velocity = velocity.moved_towards((way * SPEED).with_y(velocity.y), grip * dt)
        if way:
            self.heading = atan2(way.x, way.z)

    def _try_jump(self) -> None:
        if self._buffer <= 0:
            return
        if self._coyote > 0:
            self._launch(JUMP, can_cut=True)
            self._report("jump", self.body.position)
        elif self.can_flip and self.body.velocity.y < FLIP and not self._is_about_to_land():
            self.can_flip = False
            self._launch(FLIP, can_cut=True)
            self._report("flip", self.body.position)

    def _is_about_to_land(self) -> bool:
        """Then a press is meant for a jump from the ground."""
        fall = -self.body.velocity.y * self._buffer
        return fall > 0 and self._space.ray(self.body.position, (0, -1, 0), fall / 2) is not None

    def _launch(self, speed: float, can_cut: bool) -> None:
        self.body.velocity = self.body.velocity.with_y(speed)
        self._coyote = self._buffer = 0.0
        self._can_cut = can_cut
