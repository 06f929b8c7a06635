import math
import re
import runpy
from pathlib import Path

import pytest

from gridbuild import physics
from gridbuild.engine import Loop
from gridbuild.kit import Quat, Vec3
from gridbuild.physics import World
from gridbuild.server.static import StaticServer
from gridbuild.three import (
    BoxGeometry,
    CapsuleGeometry,
    ConeGeometry,
    CylinderGeometry,
    Group,
    InstancedMesh,
    Matrix4,
    Mesh,
    MeshBasicMaterial,
    PlaneGeometry,
    SphereGeometry,
    TorusGeometry,
)
from tests.kit.recipes import RECIPES
from tests.support.manual import REPOSITORY
from tests.support.parity import in_node, write_module
from tests.support.projects import snapshot

DOWN = (0, -1, 0)


@pytest.fixture
def loop():
    return Loop()


@pytest.fixture
def void(loop):
    world = World(loop, gravity=(0, 0, 0))
    yield world
    world.cancel()


@pytest.fixture
def floor(void):
    void.gravity = (0, -10, 0)
    return void.add_box((100, 1, 100), (0, -0.5, 0), kind="fixed")


@pytest.fixture
def world(void, floor):
    return void


def near(*parts, within=0.02):
    return pytest.approx(parts[0] if len(parts) == 1 else list(parts), abs=within)


def test_crates(recipe):
    game = recipe()
    game.advance(2)
    assert game.hud("score") == "Press Space"
    game.press("Space")
    game.advance(5)
    assert re.fullmatch("[3-9] down", game.hud("score"))


def test_it_plays_from_a_single_file_and_its_wasm_is_otherwise_a_file_of_its_own(project, open_page):
    project.game("one", RECIPES["crates"]).succeed("pack", "one", "--out", "one.html")
    page = open_page((project.root / "one.html").as_uri())
    page.wait_for_selector("canvas")
    page.keyboard.press("Space")
    page.get_by_text("down").wait_for()
    project.succeed("build")
    assert [path.stat().st_size > 10**6 for path in project.dist.glob("static/*.wasm")] == [True]
    assert len(project.linked("one", ".js")) < 10**6
    assert "rapier3d-deterministic 0.21.0 (Apache-2.0)" in (project.dist / "one/licenses.txt").read_text()

    files = {name: content for name, content in snapshot(project.dist).items() if not name.endswith(".wasm")}
    with StaticServer(files) as server:
        open_page(f"{server.url}one/").get_by_text("The game could not be loaded").wait_for()


def test_compiled_code_gets_every_digit_that_cpython_gets(tmp_path):
    program = Path(__file__).parent / "programs/tumble.py"
    expected = runpy.run_path(program)["run"]()
    assert expected.count("\n") > 18
    assert in_node([write_module(program, tmp_path)]) == [expected]


def test_the_manual_has_every_name():
    manual = (REPOSITORY / "docs/physics.md").read_text(encoding="utf-8")
    members = [name for each in physics.__all__ for name in vars(getattr(physics, each)) if name[0].isalpha()]
    assert [name for name in (*physics.__all__, *members) if not re.search(rf"`{name}\b", manual)] == []


def test_a_body_falls_lands_and_sleeps_and_its_thing_follows_within_any_parent(loop, world):
    thing = Mesh(BoxGeometry())
    parent = Group().translateX(5).rotateZ(1).add(thing)
    parent.scale.setScalar(2)
    body = world.add_box((1, 1, 1), (1, 10, 0), thing=thing)
    assert list(Vec3.of(thing.getWorldPosition(thing.up.clone()))) == near(1, 10, 0)
    loop.advance(1)
    assert body.velocity.y == near(-10)
    loop.advance(5)
    assert body.sleeping
    assert list(Vec3.of(thing.getWorldPosition(thing.up.clone()))) == near(1, 0.5, 0)


def test_a_thing_is_shown_between_two_steps(loop, void):
    thing = Mesh(SphereGeometry())
    void.add_mesh(thing).velocity = (60, 0, 0)
    loop.advance(3.25 / 60)
    loop._draw(None)
    assert thing.position.x == near(2.25)


def scaled(mesh, *scale):
    mesh.scale.set(*scale)
    return mesh


def instances():
    mesh = InstancedMesh(BoxGeometry(), MeshBasicMaterial(), 2)
    mesh.setMatrixAt(1, Matrix4().makeTranslation(0.4, 3, 0))
    return mesh


@pytest.mark.parametrize("kind", ["dynamic", "fixed"])
@pytest.mark.parametrize(
    ("make", "x", "top"),
    [
        (lambda: scaled(Mesh(BoxGeometry()), 2, 4, 1), 0.9, 2),
        (lambda: scaled(Mesh(BoxGeometry()), -2, 4, 1), 0.9, 2),
        (lambda: Mesh(BoxGeometry().translate(0, 3, 0)), 0.4, 3.5),
        (lambda: Mesh(BoxGeometry().rotateZ(math.pi / 4)), 0.5, 0.5**0.5 - 0.5),
        (lambda: Group().add(Mesh(BoxGeometry()).translateY(2).rotateZ(math.pi / 4)), 0.5, 1.5 + 0.5**0.5),
        (lambda: scaled(Group().add(Mesh(BoxGeometry()).rotateZ(math.pi / 4)), 2, 1, 1), 1, 0.5**0.5 - 0.5),
        (lambda: Mesh(SphereGeometry(1)), 0.6, 0.8),
        (lambda: scaled(Mesh(SphereGeometry(1)), 1, 2, 1), 0.6, 1.6),
        (lambda: Mesh(CapsuleGeometry(1, 2, 8, 16)), 0.6, 1.8),
        (lambda: Mesh(CylinderGeometry(1, 1, 3)), 0.9, 1.5),
        (lambda: Mesh(CylinderGeometry(1, 1, 2).rotateX(math.pi / 2)), 0.6, 0.8),
        (lambda: Mesh(ConeGeometry(1, 2)), 0.5, 0),
        (instances, 0.8, 3.5),
    ],
)
def test_a_shape_lies_where_its_mesh_does(void, make, x, top, kind):
    void.add_mesh(make().translateZ(7), kind=kind)
    assert void.ray((x, 10, 7), DOWN).point.y == near(top, within=0.03)


def test_a_named_shape_stands_for_the_whole_object(void):
    def top_of(**options):
        body = void.add_mesh(Mesh(TorusGeometry(1, 0.25).rotateX(math.pi / 2)), **options)
        hit = void.ray((0, 10, 0), DOWN)
        body.cancel()
        return hit and round(hit.point.y, 2)

    assert top_of(kind="fixed") is None
    assert [top_of(shape=name) for name in (None, "box", "cylinder", "sphere")] == [0.25, 0.25, 0.25, 1.25]


def test_a_fast_ball_stops_at_a_plane(loop, void):
    void.add_mesh(Mesh(PlaneGeometry(10, 10)), kind="fixed")
    ball = void.add_sphere(0.1, (0, 0, 10.3))
    ball.velocity = (0, 0, -200)
    loop.advance(0.5)
    assert ball.position.z > 0


def test_impulses_and_forces_follow_newton(loop, void):
    body = void.add_mesh(Group().add(Mesh(BoxGeometry()), Mesh(SphereGeometry())), mass=4)
    body.apply_impulse((8, 0, 0))
    assert list(body.velocity) == near(2, 0, 0)
    body.apply_force((0, 240, 0))
    loop.advance(1)
    assert list(body.velocity) == near(2, 1, 0)
    body.apply_impulse((0, 0, 1), at=body.position + Vec3(1, 0, 0))
    assert body.angular_velocity.y < -0.1
    body.angular_velocity, body.lock_rotation, body.damping = (0, 0, 0), True, 50
    body.apply_torque((100, 0, 0))
    loop.advance(1)
    assert abs(body.velocity) + abs(body.angular_velocity) == near(0)


def test_a_kinematic_platform_carries_a_body(loop, world):
    lift = world.add_box((4, 1, 4), (0, 1, 0), kind="kinematic")
    crate = world.add_box((1, 1, 1), (0, 2, 0))
    loop.on_step(lambda dt: setattr(lift, "position", lift.position + Vec3(0, dt, 0)))
    loop.advance(3)
    assert crate.position.y == near(5, within=0.05)


def test_two_bodies_meet_once_however_many_parts_touch(loop, world, floor):
    table = world.add_mesh(Group().translateY(5.5).add(*(Mesh(BoxGeometry()).translateX(x) for x in (-2, 2))), mass=3)
    heard = []
    table.on_contact(heard.append)
    floor.on_contact(heard.append)
    floor.on_separate(heard.append)
    loop.advance(2)
    mine, floors = sorted(heard, key=lambda contact: contact.other is table)
    assert (mine.other, floors.other) == (floor, table)
    assert [*mine.normal, *floors.normal, mine.point.y] == near(0, 1, 0, 0, -1, 0, 0, within=0.1)
    assert mine.impulse == near(30, within=8)
    table.cancel()
    loop.advance(0.1)
    assert heard[2:] == [table]
    assert table.position.y == near(0.5)


def test_a_handler_may_cancel_anything(loop, world):
    balls = [world.add_sphere(0.5, (x, 1, 0)) for x in (0, 2, 4)]
    heard = []
    for ball in balls:
        ball.on_contact(lambda contact: (heard.append(contact), world.cancel()))
    loop.advance(1)
    assert len(heard) == 1
    assert world.bodies == []


@pytest.mark.parametrize("kind", ["dynamic", "kinematic"])
def test_a_sensor_tells_of_what_passes_and_stops_nothing(loop, void, kind):
    sensor, ball = (
        void.add_box((2, 2, 2), (5, 0, 0), kind="fixed", sensor=True),
        void.add_sphere(0.5, (0, 0, 0), kind=kind),
    )
    heard = []
    sensor.on_contact(lambda contact: heard.append(round(ball.position.x)))
    sensor.on_separate(lambda other: heard.append(round(other.position.x)))
    if kind == "dynamic":
        ball.velocity = (6.2, 0, 0)
    else:
        loop.on_step(lambda dt: setattr(ball, "position", ball.position + Vec3(6.2 * dt, 0, 0)))
    loop.advance(2)
    assert heard == [4, 7]
    assert void.ray((5, 5, 0), DOWN) is None


def test_a_ray_finds_a_body_where_it_has_just_been_put(loop, world, floor):
    box = world.add_box((1, 1, 1), (0, 0.5, 0))
    loop.advance(0.1)
    box.position = (9, 3, 0)
    assert world.ray((0, 9, 0), DOWN).body is floor
    for _ in range(2):
        hit = world.ray((9, 9, 0), (0, -5, 0))
        assert (hit.body, [hit.distance, *hit.normal]) == (box, near(5.5, 0, 1, 0))
        assert world.ray((9, 9, 0), DOWN, ignore=box).body is floor
        assert world.ray((9, 9, 0), DOWN, 5) is None
        loop.advance(1 / 60)
    box.cancel()
    assert world.ray((9, 9, 0), DOWN).body is floor


def test_a_hinge_keeps_turned_bodies_as_they_stand_and_has_a_motor_and_limits(loop, void):
    post = void.add_box((1, 1, 1), (0, 0, 0), Quat.from_euler(0.3, 0.5, 1), kind="fixed")
    door = void.add_box((2, 1, 0.2), (1, 0, 0), Quat.from_euler(1, 0, 0))
    hinge = void.add_hinge(door, post, (0, 0, 0), (0, 1, 0))
    loop.advance(1)
    assert door.rotation.angle_to(Quat.from_euler(1, 0, 0)) == near(0)
    hinge.limit(0, math.pi / 2)
    hinge.motor(1)
    loop.advance(0.5)
    assert list(door.angular_velocity) == near(0, 1, 0)
    loop.advance(3)
    assert list(door.position) == near(0, 0, -1)
    post.cancel()
    assert hinge.done


@pytest.mark.parametrize(
    ("join", "rest"),
    [
        (lambda world, body: world.add_weld(body, None), (0, 20, 0)),
        (lambda world, body: world.add_slider(body, None, (1, -1, 0)).limit(-1, 2**0.5), (1, 19, 0)),
        (lambda world, body: world.add_ball_joint(body, None, (2, 20, 0)), (2, 18, 0)),
        (lambda world, body: world.add_rope(body, (1, 20, 0), 3), (1, 17, 0)),
        (lambda world, body: world.add_spring(body, (0, 21, 0), 1, stiffness=10), (0, 19, 0)),
        (lambda world, body: world.add_weld(body, None).cancel(), (0, 0.5, 0)),
    ],
)
def test_a_joined_body_comes_to_rest_where_it_should(loop, world, join, rest):
    body = world.add_sphere(0.5, (0, 20, 0))
    body.damping = 3
    join(world, body)
    loop.advance(12)
    assert list(body.position) == near(*rest, within=0.1)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda world, body: world.add_box((1, 0, 1), (0, 0, 0)), "each side of a box"),
        (lambda world, body: world.add_sphere(0, (0, 0, 0)), "radius must be more than 0"),
        (lambda world, body: world.add_sphere(1, (0, math.nan, 0)), "position must be finite"),
        (lambda world, body: world.add_sphere(1, (0, 0, 0), mass=0), "mass must be more than 0"),
        (lambda world, body: world.add_sphere(1, (0, 0, 0), bounce=2), "bounce must be from 0 to 1"),
        (lambda world, body: world.add_sphere(1, (0, 0, 0), kind="static"), "use one of dynamic, fixed"),
        (lambda world, body: world.add_mesh(Group()), "no triangles"),
        (lambda world, body: world.add_mesh(Mesh(PlaneGeometry().rotateX(1))), "it is flat"),
        (lambda world, body: world.add_mesh(scaled(Mesh(BoxGeometry()), 1, math.nan, 1)), "NaN"),
        (lambda world, body: world.add_mesh(scaled(Mesh(BoxGeometry()), 0, 0, 0)), "makes no body"),
        (lambda world, body: world.add_mesh(Mesh(BoxGeometry()), shape="mesh"), "needs a volume"),
        (lambda world, body: world.add_mesh(Mesh(BoxGeometry()), shape="cube"), "no shape 'cube'"),
        (lambda world, body: body.apply_impulse((1e39, 0, 0)), "impulse must be within"),
        (lambda world, body: world.bodies[0].apply_force((1, 0, 0)), "do not move a fixed body"),
        (lambda world, body: world.add_hinge(body, None, (0, 0, 0), (0, 0, 0)), "axis must have a direction"),
        (lambda world, body: world.add_weld(body, body), "two different bodies"),
        (lambda world, body: World(Loop()).add_weld(body, None), "of this world"),
        (lambda world, body: world.add_rope(body, (0, 0, 0), 9).motor(1), "a rope joint has no motor"),
        (
            lambda world, body: (gone := world.add_sphere(1, (9, 9, 9)), gone.cancel(), gone.apply_force(DOWN)),
            "cancelled",
        ),
    ],
)
def test_a_bad_argument_raises_at_once_and_the_world_goes_on(loop, world, mistake, words):
    body = world.add_sphere(0.5, (0, 2, 0))
    with pytest.raises(ValueError, match=words):
        mistake(world, body)
    loop.advance(2)
    assert (len(world.bodies), body.position.y) == (2, near(0.5))
