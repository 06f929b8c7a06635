import math
from random import Random

import pytest

from gridbuild.engine import Loop
from gridbuild.kit import Character, Quat, Space, Trigger, Vec3
from gridbuild.three import BoxGeometry, Group, InstancedMesh, Matrix4, Mesh, MeshBasicMaterial, PlaneGeometry
from gridbuild.three.addons import GLTFLoader
from tests.support.manual import REPOSITORY

DT = 1 / 60


@pytest.fixture
def space():
    space = Space(Loop())
    space.add_box((400, 1, 400), (0, -0.5, 0))
    return space


def near(*parts, within=2e-3):
    return pytest.approx(parts[0] if len(parts) == 1 else list(parts), abs=within)


def walk(character, x, z, seconds):
    """Whether it was on the ground after each step."""
    grounded = []
    for _ in range(round(seconds / DT)):
        character.velocity = Vec3(x, character.velocity.y, z)
        character.move(DT)
        grounded.append(character.on_ground)
    return grounded


def ramp(space, degrees):
    """It rises along x from x = 2."""
    turn = Quat.from_euler(z=math.radians(degrees))
    return space.add_box((40, 1, 10), Vec3(2, 0, 0) + turn * (18, -0.5, 0), turn)


def test_collision(recipe):
    game = recipe()
    game.hold("ArrowRight", 1.5)
    assert game.hud("news") == "Take the lift"
    game.advance(5)
    assert game.hud("news") == "Top floor"


def test_it_falls_lands_and_knows_its_ground(space):
    crate = space.add_box((2, 1, 2), (0, 0.5, 0))
    hero = Character(space, (0, 5, 0))
    assert (hero.on_ground, hero.ground) == (False, None)
    walk(hero, 0, 0, 2)
    assert (list(hero.position), hero.velocity) == (near(0, 1, 0, within=1e-6), Vec3())
    assert (hero.ground.solid, list(hero.ground.normal), hero.wall) == (crate, near(0, 1, 0), None)
    crate.cancel()
    walk(hero, 0, 0, 1)
    assert hero.position.y == near(0)


def test_it_slides_along_a_wall_of_tiles_at_full_speed_and_stops_in_a_corner(space):
    for z in range(12):
        space.add_box((1, 3, 1), (1.5, 1.5, z))
        space.add_box((3, 1, 1), (0, 0.5, z))
    end = space.add_box((9, 9, 1), (0, 0, 10.5))
    hero = Character(space, (0, 1, 0))
    walk(hero, 0, 0, DT)
    assert all(walk(hero, 3, 4, 2))
    assert (list(hero.position), list(hero.velocity)) == (near(0.6, 1, 8), near(0, 0, 4))
    assert list(hero.wall.normal) == near(-1, 0, 0)
    walk(hero, 3, 4, 1)
    assert (list(hero.position), list(hero.velocity)) == (near(0.6, 1, 9.6), near(0, 0, 0))
    walk(hero, 0, 4, DT)
    assert hero.wall.solid is end


@pytest.mark.parametrize("degrees", [10, 30, 48])
def test_it_walks_up_and_down_a_slope_and_stands_still_on_it(space, degrees):
    ramp(space, degrees)
    hero = Character(space, (0, 0, 0))
    assert all(walk(hero, 6, 0, 2))
    assert hero.position.x == near(12, within=0.02)
    assert hero.ground.normal.angle_to((0, 1, 0)) == near(math.radians(degrees))
    before = hero.position
    walk(hero, 0, 0, 1)
    assert list(hero.position) == near(*before, within=1e-5)
    assert all(walk(hero, -12, 0, 1.2))


@pytest.mark.parametrize("degrees", [53, 70, 89])
def test_it_cannot_climb_a_steep_slope_and_slides_down_it(space, degrees):
    ramp(space, degrees)
    hero = Character(space, (0, 0, 0))
    walk(hero, 6, 0, 2)
    assert hero.position.y < 0.3
    hero.position = (2 + 8 / math.tan(math.radians(degrees)) - 0.5, 9, 0)
    assert not any(walk(hero, 0, 0, 0.6))
    walk(hero, 0, 0, 2)
    assert hero.on_ground
    assert hero.position.y < 0.3


@pytest.mark.parametrize("speed", [0.5, 4, 12])
@pytest.mark.parametrize(("rise", "step", "climbs"), [(0.29, 0.3, True), (0.33, 0.3, False), (0.6, 0.65, True)])
def test_it_takes_a_step_up_to_its_limit(space, speed, rise, step, climbs):
    space.add_box((40, rise, 4), (20.5, rise / 2, 0))
    hero = Character(space, (0, 0, 0), step=step)
    assert all(walk(hero, speed, 0, 2))
    assert hero.position.y == near(rise if climbs else 0)


def test_it_keeps_to_stairs_both_ways(space):
    for stair in range(12):
        space.add_box((9, 0.2, 4), (5.5 + 0.28 * stair, 0.1 + 0.2 * stair, 0))
    hero = Character(space, (0, 0, 0))
    assert all(walk(hero, 4, 0, 1.5))
    assert (hero.position.y, hero.position.x) == (near(2.4), near(6, within=0.3))
    assert all(walk(hero, -4, 0, 1.5))
    assert hero.position.y == near(0)


def test_a_ceiling_ends_a_jump_and_a_crack_can_be_stood_in(space):
    roof = space.add_box((4, 1, 4), (0, 2.5, 0))
    hero = Character(space, (0, 0, 0))
    hero.velocity = (0, 30, 0)
    hero.move(DT)
    assert (hero.position.y, hero.velocity.y, hero.ceiling.solid) == (near(0.2), 0, roof)
    for side in (-1, 1):
        space.add_box((0.1, 12, 4), (20, 4, 0), Quat.from_euler(z=0.3 * side))
    hero.position = (20.1, 9, 0)
    walk(hero, 0, 0, 2)
    assert hero.on_ground
    assert hero.position.y > 4


@pytest.mark.parametrize("way", [Vec3(3, 0, 1), Vec3(0, 9, 0), Vec3(0, -9, 0), Vec3(40, 0, 0)])
def test_it_rides_a_platform(space, way):
    raft = space.add_box((2, 0.2, 2), (0, 19.9, 0))
    hero = Character(space, (0.5, 20, 0))
    hero.move(DT)
    for _ in range(60):
        raft.position += way * DT
        hero.move(DT)
        assert hero.on_ground
    assert (list(hero.position), list(hero.ground_velocity)) == (near(*(way + Vec3(0.5, 20, 0))), near(*way))


def test_it_goes_round_on_a_turntable_and_a_wall_holds_it_back_or_pushes_it(space):
    table = space.add_box((8, 1, 8), (0, 0.5, 0))
    hero = Character(space, (3, 1, 0))
    for step in range(61):
        table.rotation = Quat.from_euler(y=step / 60 * math.pi / 2)
        hero.move(DT)
    assert list(hero.position) == near(0, 1, -3)
    wall = space.add_box((0.01, 2, 20), (1, 2.1, 0))
    for _ in range(60):
        table.position += (2 * DT, 0, 0)
        hero.move(DT)
    assert hero.position.x == near(0.595)
    for _ in range(10):
        wall.position -= (12 * DT, 0, 0)
        hero.move(DT)
    assert hero.position.x == near(-1.405)


@pytest.mark.parametrize("seed", range(8))
def test_no_speed_passes_a_wall_with_no_thickness(seed):
    dice, space = Random(seed), Space(Loop())
    normal = Vec3(dice.gauss(), dice.gauss(), dice.gauss()).normalized()
    wall = Mesh(PlaneGeometry(900, 900, 30, 30))
    wall.lookAt(normal)
    space.add_mesh(wall)
    hero = Character(space, Vec3(), radius=dice.uniform(0.1, 0.6), gravity=0)
    for speed in (100, 100, 100, 1000, 5000):
        side = normal * dice.choice([-1, 1])
        hero.position = side * dice.uniform(2, 4)
        aim = (Vec3(dice.random(), dice.random(), dice.random()) * 0.3 - side).normalized()
        for _ in range(400 // speed + 1):
            hero.velocity = aim * speed
            hero.move(DT)
            for height in (hero.radius, hero.height - hero.radius):
                assert (hero.position + Vec3(0, height, 0)).dot(side) > hero.radius * 0.99


@pytest.mark.parametrize("seed", range(6))
def test_a_wanderer_stays_out_of_every_solid_and_in_its_room(seed):
    dice, space = Random(seed), Space(Loop())
    space.add_mesh(Mesh(BoxGeometry(12, 12, 12)).translateY(6))
    shapes = []
    for _ in range(25):
        middle = Vec3(dice.uniform(-6, 6), dice.uniform(0, 3), dice.uniform(-6, 6))
        half = Vec3(*(dice.uniform(0.01, 1.2) for _ in range(3)))
        turn = Quat.from_euler(*(dice.uniform(0, 3) for _ in range(3)))
        is_ball = dice.random() < 0.3
        space.add_sphere(half.x, middle) if is_ball else space.add_box(half * 2, middle, turn)
        shapes.append((middle, turn.inverse(), Vec3() if is_ball else half, half.x * is_ball))
    hero = Character(space, (0, 8, 0))
    travelled = 0
    for step in range(400):
        if step % 20 == 0:
            speed = dice.choice([2, 8, 100])
            way = Vec3(dice.uniform(-1, 1), 0, dice.uniform(-1, 1)) * speed
            hero.velocity = (0, dice.choice([0, 0, 9, -100]), 0)
        before = hero.position
        walk(hero, way.x, way.z, DT)
        x, y, z = hero.position
        travelled += hero.position.distance_to(before)
        assert max(abs(x), abs(z)) < 5.602
        assert y > -0.002
        for middle, back, half, radius in shapes:
            for height in (0.4, 0.9, 1.4) if abs(hero.position - middle) < 4 else ():
                local = back * (Vec3(x, y + height, z) - middle)
                assert abs(Vec3(*(max(0, abs(a) - b) for a, b in zip(local, half, strict=True)))) > radius + 0.398
    assert travelled > 10


def test_rays_find_the_nearest_solid_from_either_side(space):
    ball = space.add_sphere(1, (5, 2, 0))
    box = space.add_box((2, 2, 2), (10, 2, 0), Quat.from_euler(y=math.pi / 4))
    hit = space.ray((0, 2, 0), (3, 0, 0))
    assert (hit.solid, hit.distance, hit.point, hit.normal) == (ball, 4, Vec3(4, 2, 0), Vec3(-1, 0, 0))
    hit = space.ray((20, 2, 0.5), (-1, 0, 0), math.inf)
    assert (hit.solid, hit.point.x, list(hit.normal)) == (box, near(9.5 + 2**0.5), near(0.707, 0, 0.707))
    assert list(space.ray((10, 2, 0), (0, 1, 0)).normal) == near(0, -1, 0)
    assert space.ray((0, 2, 0), (1, 0, 0), 3.9) is space.ray((0, 3.3, 0), (1, 0, 0)) is None
    assert space.ray((0, 3.2, 0), (1, 0, 0), radius=0.5).distance == near(5 - 0.9)
    assert space.ray((0, 50, 9), (0, -1, 0), radius=2).distance == near(48)


def test_a_mesh_counts_with_its_parents_its_scale_and_its_instances(space):
    row = InstancedMesh(BoxGeometry(), MeshBasicMaterial(), 2)
    row.setMatrixAt(1, Matrix4().makeTranslation(3, 1, 0))
    row.scale = 2
    Group().add(row).translateX(10).rotateY(math.pi)
    solid = space.add_mesh(row)
    assert [space.ray((x, 9, 0), (0, -1, 0)).point.y for x in (10, 4, 16)] == near(1, 3, 0)
    solid.position += (0, 1, 0)
    assert (space.ray((4, 9, 0), (0, -1, 0)).point.y, solid.thing) == (near(4), row)


def test_a_gltf_model_can_be_stood_on(space):
    models = []
    GLTFLoader().load(str(REPOSITORY / "games/grid_thirty/assets/car.glb"), models.append)
    car = space.add_mesh(models[0].scene)
    hero = Character(space, (0, 4, 0))
    walk(hero, 0, 0, 1)
    assert hero.ground.solid is car
    assert hero.position.y == near(space.ray((0, 4, 0), (0, -1, 0)).point.y, within=0.15)


@pytest.mark.parametrize("shape", [{"radius": 0.2}, {"size": (0.01, 4, 4)}])
@pytest.mark.parametrize("speed", [3, 600])
def test_a_trigger_tells_of_entering_and_leaving_at_any_speed(space, shape, speed):
    trigger, hero, log = Trigger(space, (2, 1, 0), **shape), Character(space, (0, 0, 0)), []
    trigger.on_enter(lambda who: log.append(("in", who, trigger.inside)))
    trigger.on_leave(lambda who: log.append(("out", who, trigger.inside)))
    walk(Character(space, (0, 0, 2.5)), speed, 0, 3 / speed + DT)
    walk(hero, speed, 0, 3 / speed + DT)
    assert log == [("in", hero, [hero]), ("out", hero, [])]


def test_a_handler_may_cancel_its_trigger_and_move_the_character(space):
    hero, log = Character(space, (0, 0, 0)), []
    coin, portal = Trigger(space, (2, 1, 0), radius=0.5), Trigger(space, (4, 1, 0), radius=0.5)
    coin.on_enter(lambda _: (log.append("coin"), coin.cancel()))
    portal.on_enter(lambda _: (log.append("portal"), setattr(hero, "position", (0, 0, 0))))
    walk(hero, 4, 0, 2)
    assert log == ["coin", "portal", "portal"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda space: space.add_box((1, 0, 1), (0, 0, 0)), "each side of a box must be more than 0"),
        (lambda space: space.add_box((1, 1, 1), (0, math.nan, 0)), "position must be finite"),
        (lambda space: space.add_box((1, 1, 1), (0, 0, 0), (0, 0, 0, 0)), "rotation must be finite and not zero"),
        (lambda space: space.add_sphere(-1, (0, 0, 0)), "radius must be more than 0, not -1.0"),
        (lambda space: space.add_mesh(Group()), "no triangles"),
        (lambda space: space.add_mesh(Mesh(BoxGeometry()).translateX(math.nan)), "a NaN"),
        (lambda space: space.ray((0, 0, 0), (0, 0, 0)), "direction must have a direction"),
        (lambda space: space.ray((0, 0, 0), (0, 1, 0), math.nan), "distance must be 0 or more"),
        (lambda space: space.ray((0, 0, 0), (0, 1, 0), math.inf, radius=1), "10,000 units at most"),
        (lambda space: Character(space, (0, 0, 0), height=0.5), "at least twice the radius"),
        (lambda space: Character(space, (0, 0, 0), slope=45), "slope is in radians"),
        (lambda space: Character(space, (0, 0, 0)).move(math.nan), "dt must be a finite number"),
        (lambda space: walk(Character(space, (0, 0, 0)), math.nan, 0, 1), "velocity must be finite"),
        (lambda space: walk(Character(space, (0, 0, 0)), 1e12, 0, 1), "10,000 units in one move"),
        (lambda space: Trigger(space, (0, 0, 0)), "either a size or a radius"),
    ],
)
def test_a_bad_argument_is_named_at_once(space, call, words):
    with pytest.raises(ValueError, match=words):
        call(space)
