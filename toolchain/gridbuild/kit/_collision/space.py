"""A space, its solids, and rays among them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

from gridbuild.engine._owners.handles import Handle, run_as
from gridbuild.engine._time.loop import Loop
from gridbuild.kit._checks import positive
from gridbuild.kit._collision.bodies import Bodies, Body, boxBody, meshBody, show, sphereBody
from gridbuild.kit._poses import pose_of
from gridbuild.kit._vectors import Point, Quat, Rotation, Vec3, box_size, finite, unit, unit_rotation
from gridbuild.three import Object3D

if TYPE_CHECKING:
    from gridbuild.kit._collision.character import Trigger

# Time grows with the length of a sweep, so a mistake such as 1e12 is refused.
LONGEST_SWEEP: Final = 10_000.0


@final
class Solid(Handle):
    """Something that characters and rays cannot pass. Set `position` or `rotation` in a step to move it."""

    def __init__(self, space: "Space", body: Body, position: Vec3, rotation: Quat, thing: Object3D | None) -> None:
        super().__init__(self._remove)
        self._thing = thing
        self._space = space
        self._body = body
        self._position = self._last_position = position
        self._rotation = self._last_rotation = rotation
        self._moved_at = -1.0
        self._drawing: Handle | None = None
        self._place()
        self._id = space._bodies.add(body)
        space._solids[self._id] = self

    @property
    def position(self) -> Vec3:
        return self._position

    @position.setter
    def position(self, position: Point) -> None:
        self._move(finite(position, "position"), self._rotation)

    @property
    def rotation(self) -> Quat:
        return self._rotation

    @rotation.setter
    def rotation(self, rotation: Rotation) -> None:
        self._move(self._position, unit_rotation(rotation))

    @property
    def thing(self) -> Object3D | None:
        """The object that is shown where this is."""
        return self._thing

    @thing.setter
    def thing(self, thing: Object3D | None) -> None:
        self._thing = thing
        self._show(self._position, self._rotation)

    def _move(self, position: Vec3, rotation: Quat) -> None:
        if self._moved_at != self._space._clock.now:
            self._moved_at = self._space._clock.now
            self._last_position, self._last_rotation = self._position, self._rotation
        self._position, self._rotation = position, rotation
        self._place()
        if self._thing is not None and self._drawing is None and not self.done:
            run_as(self._owner, self._start_drawing)

    def _place(self) -> None:
        at, turn = self._position, self._rotation
        self._body.place(at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w)

    def _start_drawing(self) -> None:
        self._drawing = self._space._on_frame(self._draw)

    def _draw(self, _: None) -> None:
        clock = self._space._clock
        blend = clock.blend if self._moved_at == clock.now else 1.0
        self._show(self._last_position.lerp(self._position, blend), self._last_rotation.slerp(self._rotation, blend))

    def _show(self, at: Vec3, turn: Quat) -> None:
        if self._thing is not None:
            show(self._thing, at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w)

    def _remove(self) -> None:
        self._space._bodies.remove(self._body)
        del self._space._solids[self._id]
        if self._drawing is not None:
            self._drawing.cancel()


@final
@dataclass(frozen=True)
class Hit:
    """Where a ray or a character has met a solid. `normal` points away from the solid."""

    solid: Solid
    point: Vec3
    normal: Vec3
    distance: float


@final
class Space:
    """The solids of a level, among which characters move and rays are cast."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._clock = loop._clock()
        self._bodies = Bodies()
        self._solids: dict[int, Solid] = {}
        # In the order they were made.
        self._triggers: dict[Trigger, None] = {}

    def add_box(
        self, size: Point, position: Point, rotation: Rotation | None = None, *, thing: Object3D | None = None
    ) -> Solid:
        """`position` is its middle. `thing` is put there, and follows it."""
        sides = box_size(size)
        turn = Quat() if rotation is None else unit_rotation(rotation)
        return self._add(boxBody(sides.x, sides.y, sides.z), position, turn, thing)

    def add_sphere(self, radius: float, position: Point, *, thing: Object3D | None = None) -> Solid:
        return self._add(sphereBody(positive(radius, "radius")), position, Quat(), thing)

    def add_mesh(self, thing: Object3D) -> Solid:
        """The triangles of `thing` and all in it, hidden ones too, as they now stand in the world."""
        body = meshBody(thing)
        if body is None:
            raise ValueError("this object makes no solid: it has no triangles with any area, or a NaN among them")
        position, rotation = pose_of(thing)
        return Solid(self, body, position, rotation, thing)

    def ray(self, origin: Point, direction: Point, distance: float = 1000.0, *, radius: float = 0.0) -> Hit | None:
        """The first solid within `distance`. With a `radius`, the first that a ball of that size would touch."""
        start, along = finite(origin, "origin"), unit(direction, "direction")
        if not distance >= 0.0:
            raise ValueError(f"distance must be 0 or more, not {distance * 1.0}")
        if radius != 0.0 and max(positive(radius, "radius"), distance) > LONGEST_SWEEP:
            raise ValueError("a ray with a radius can go 10,000 units at most")
        found = self._bodies.cast(start.x, start.y, start.z, along.x, along.y, along.z, distance, radius)
        return self._hit(found, 0, found[7]) if found else None

    def _add(self, body: Body, position: Point, turn: Quat, thing: Object3D | None) -> Solid:
        solid = Solid(self, body, finite(position, "position"), turn, None)
        solid.thing = thing
        return solid

    def _hit(self, numbers: list[float], start: int, distance: float) -> Hit | None:
        key, x, y, z, nx, ny, nz = numbers[start : start + 7]
        solid = self._solids.get(int(key))
        return None if solid is None else Hit(solid, Vec3(x, y, z), Vec3(nx, ny, nz), distance)

    def _on_frame(self, draw: Callable[[None], object]) -> Handle:
        """Ahead of the game's `draw`, which may read where things are shown."""
        return self._loop._frame_begun.connect(draw)
