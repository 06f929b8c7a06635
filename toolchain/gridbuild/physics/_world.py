"""A world of rigid bodies, which steps with a loop."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias, final

from gridbuild.engine._owners.handles import Handle
from gridbuild.engine._time.loop import Loop
from gridbuild.kit._checks import not_negative, positive
from gridbuild.kit._poses import pose_of
from gridbuild.kit._vectors import Point, Quat, Rotation, Vec3, box_size, unit, unit_rotation
from gridbuild.physics._bodies import Body, Contact, Kind
from gridbuild.physics._checks import LARGEST, amount, vector
from gridbuild.physics._joints import Joint
from gridbuild.physics._rapier.simulation import Shapes, Simulation, plainShape, shapesOf
from gridbuild.three import Object3D

Shape: TypeAlias = Literal["box", "sphere", "capsule", "cylinder", "hull", "mesh"]
_SHAPES: Final = ("box", "sphere", "capsule", "cylinder", "hull", "mesh")
_KINDS: Final = ("dynamic", "fixed", "kinematic")
_X: Final = (1.0, 0.0, 0.0)


@final
@dataclass(frozen=True)
class RayHit:
    body: Body
    point: Vec3
    normal: Vec3
    distance: float


@final
class World(Handle):
    """Bodies that fall, collide and tumble. It takes a step at each of the loop's, until it is cancelled."""

    def __init__(self, loop: Loop, gravity: Point = (0.0, -9.81, 0.0)) -> None:
        self._gravity = vector(gravity, "gravity")
        super().__init__(self._end)
        self._simulation = simulation = Simulation(loop.step)
        simulation.setGravity(*self._gravity)
        self._bodies: dict[int, Body] = {}
        # Those that were cancelled since the last step. What touched them has yet to hear of it.
        self._gone: dict[int, Body] = {}
        self._next_id = 0
        clock = loop._clock()
        # Things are shown ahead of the game's `draw`, which may read where they are.
        self._handles = [
            loop.on_step(self._step),
            loop._frame_begun.connect(lambda _: simulation.show(clock.blend)),
        ]

    @property
    def gravity(self) -> Vec3:
        return self._gravity

    @gravity.setter
    def gravity(self, gravity: Point) -> None:
        self._gravity = vector(gravity, "gravity")
        self._live().setGravity(*self._gravity)

    @property
    def bodies(self) -> list[Body]:
        return list(self._bodies.values())

    def add_mesh(
        self,
        thing: Object3D,
        *,
        shape: Shape | None = None,
        kind: Kind = "dynamic",
        mass: float = 1.0,
        friction: float = 0.5,
        bounce: float = 0.0,
        sensor: bool = False,
    ) -> Body:
        """A body in the shape and place of `thing` and all in it, which then follows the body."""
        if shape is not None and shape not in _SHAPES:
            raise ValueError(f"there is no shape {shape!r}: use one of {', '.join(_SHAPES)}")
        if shape == "mesh" and kind == "dynamic":
            raise ValueError('a dynamic body needs a volume, which triangles lack: use shape="hull", or several meshes')
        shapes = shapesOf(thing, shape, kind == "dynamic" or sensor)
        if shapes.fault:
            raise ValueError(f"this object makes no body: {shapes.fault}")
        position, rotation = pose_of(thing)
        return self._add(shapes, position, rotation, thing, kind, mass, friction, bounce, sensor)

    def add_box(
        self,
        size: Point,
        position: Point,
        rotation: Rotation | None = None,
        *,
        thing: Object3D | None = None,
        kind: Kind = "dynamic",
        mass: float = 1.0,
        friction: float = 0.5,
        bounce: float = 0.0,
        sensor: bool = False,
    ) -> Body:
        shapes = plainShape("box", *vector(box_size(size), "size"))
        return self._add(shapes, position, rotation, thing, kind, mass, friction, bounce, sensor)

    def add_sphere(
        self,
        radius: float,
        position: Point,
        *,
        thing: Object3D | None = None,
        kind: Kind = "dynamic",
        mass: float = 1.0,
        friction: float = 0.5,
        bounce: float = 0.0,
        sensor: bool = False,
    ) -> Body:
        across = 2 * amount(positive(radius, "radius"), "radius")
        shapes = plainShape("sphere", across, across, across)
        return self._add(shapes, position, None, thing, kind, mass, friction, bounce, sensor)

    def add_hinge(self, body: Body, other: Body | None, pivot: Point, axis: Point) -> Joint:
        """Points and axes are those of the world, as the bodies now stand. With no `other`, the world holds it."""
        return self._join("hinge", body, other, pivot, pivot, axis, [])

    def add_slider(self, body: Body, other: Body | None, axis: Point) -> Joint:
        return self._join("slider", body, other, body.position, body.position, axis, [])

    def add_ball_joint(self, body: Body, other: Body | None, pivot: Point) -> Joint:
        return self._join("ball", body, other, pivot, pivot, _X, [])

    def add_weld(self, body: Body, other: Body | None) -> Joint:
        return self._join("weld", body, other, body.position, body.position, _X, [])

    def add_rope(self, body: Body, other: Body | Point, length: float) -> Joint:
        """From the body's middle to another's, or to a point of the world."""
        return self._tie("rope", body, other, [amount(positive(length, "length"), "length")])

    def add_spring(
        self, body: Body, other: Body | Point, length: float, stiffness: float = 50.0, damping: float = 1.0
    ) -> Joint:
        sizes = [not_negative(length, "length"), positive(stiffness, "stiffness"), not_negative(damping, "damping")]
        return self._tie("spring", body, other, [amount(size, "a spring's size") for size in sizes])

    def ray(
        self, origin: Point, direction: Point, distance: float = 1000.0, *, ignore: Body | None = None
    ) -> RayHit | None:
        """The first body within `distance`. A ray that starts inside one hits it there. Sensors stop no ray."""
        start, along = vector(origin, "origin"), unit(direction, "direction")
        if not distance >= 0.0:
            raise ValueError(f"distance must be 0 or more, not {distance * 1.0}")
        ignored = ignore._part if ignore is not None and self._has(ignore) else None
        found = self._live().cast(start.x, start.y, start.z, along.x, along.y, along.z, min(distance, LARGEST), ignored)
        if not found:
            return None
        key, reached, x, y, z = found
        return RayHit(self._bodies[int(key)], start + along * reached, Vec3(x, y, z), reached)

    def _add(
        self,
        shapes: Shapes,
        position: Point,
        rotation: Rotation | None,
        thing: Object3D | None,
        kind: Kind,
        mass: float,
        friction: float,
        bounce: float,
        sensor: bool,
    ) -> Body:
        if kind not in _KINDS:
            raise ValueError(f"there is no kind of body {kind!r}: use one of {', '.join(_KINDS)}")
        pose = [*vector(position, "position"), *(Quat() if rotation is None else unit_rotation(rotation))]
        key = self._next_id
        self._next_id += 1
        part = self._live().add(key, shapes, pose, kind, amount(positive(mass, "mass"), "mass"), sensor, thing)

        def leave() -> None:
            self._gone[key] = self._bodies.pop(key)
            self._simulation.remove(part)

        body = self._bodies[key] = Body(part, kind, mass, thing, leave)
        try:
            body.friction, body.bounce = friction, bounce
        except ValueError:
            body.cancel()
            raise
        return body

    def _tie(self, kind: str, body: Body, other: Body | Point, sizes: list[float]) -> Joint:
        if isinstance(other, Body):
            return self._join(kind, body, other, body.position, other.position, _X, sizes)
        return self._join(kind, body, None, body.position, other, _X, sizes)

    def _join(
        self, kind: str, body: Body, other: Body | None, at: Point, other_at: Point, axis: Point, sizes: list[float]
    ) -> Joint:
        bodies = [body] if other is None else [body, other]
        if other is body or not all(self._has(each) for each in bodies):
            raise ValueError("a joint needs two different bodies of this world, which have not been cancelled")
        places = [*vector(at, "pivot"), *vector(other_at, "the other end"), *unit(axis, "axis")]
        link = self._live().join(kind, body._part, None if other is None else other._part, places, *sizes)
        return Joint(link, kind, bodies)

    def _has(self, body: Body) -> bool:
        return self._bodies.get(body._part.id) is body

    def _live(self) -> Simulation:
        if self.done:
            raise ValueError("this world has been cancelled, or its screen has been left")
        return self._simulation

    def _step(self, dt: float) -> None:
        if self._simulation.step():
            # A handler may cancel bodies that later events name.
            events = [
                (self._find(event[0]), self._find(event[1]), list(event)) for event in self._simulation.takeEvents()
            ]
            self._gone = {}
            for first, second, event in events:
                _tell(first, second, event, -1.0)
                _tell(second, first, event, 1.0)
        elif self._gone:
            self._gone = {}

    def _find(self, key: float) -> Body:
        return self._bodies.get(int(key)) or self._gone[int(key)]

    def _end(self) -> None:
        for handle in [*self._handles, *self._bodies.values()]:
            handle.cancel()
        self._simulation.free()


def _tell(body: Body, other: Body, event: list[float], side: float) -> None:
    if body.done:
        return
    if len(event) == 2:
        body._separations.emit(other)
    else:
        _, _, x, y, z, nx, ny, nz, impulse = event
        body._contacts.emit(Contact(other, Vec3(x, y, z), Vec3(nx, ny, nz) * side, impulse))
