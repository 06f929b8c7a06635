import math
from random import Random

import pytest

from gridbuild.engine import Loop
from gridbuild.kit import Character, FirstPersonCamera, FollowCamera, OrbitCamera, Space, Vec3
from gridbuild.three import BoxGeometry, Mesh, Object3D, PerspectiveCamera, Vector3


def near(parts):
    return pytest.approx(list(parts), abs=1e-6)


def show(loop, seconds=1 / 60):
    loop.advance(seconds)
    loop._draw(None)


def test_cameras(recipe):
    game = recipe(runtime="cpython")
    camera, hero = game.main.stage.camera, game.main.hero
    game.hold("KeyS", 3)
    assert hero.position.z == pytest.approx(9.6)
    assert camera.position.z <= 9.751
    game.drag((100, 100), (414, 100))
    game.hold("KeyW", 1)
    assert hero.position.x == pytest.approx(5, abs=0.1)
    before = list(camera.quaternion)
    game.press("Space")
    game.advance(0.1)
    assert list(camera.quaternion) != near(before)
    game.advance(0.4)
    assert list(camera.quaternion) == near(before)


@pytest.mark.parametrize("seed", range(3))
def test_an_orbit_camera_looks_at_its_target_from_inside_the_room(seed):
    dice, loop, camera, target = Random(seed), Loop(), PerspectiveCamera(), Object3D()
    space = Space(loop)
    space.add_mesh(Mesh(BoxGeometry(8, 8, 8)))
    rig = OrbitCamera(loop, camera, target, space=space, lag=0)
    for _ in range(40):
        target.position = [dice.uniform(-2.5, 2.5) for _ in range(3)]
        rig.look(dice.uniform(-300, 300), dice.uniform(-300, 300))
        show(loop)
        assert max(map(abs, camera.position)) < 3.752
        towards = (Vec3.of(target.position).with_y(target.position.y + 1) - camera.position).normalized()
        assert list(camera.getWorldDirection(Vector3())) == near(towards) == list(rig.forward)


def test_it_goes_back_out_gently_and_zooms_within_limits():
    loop, camera = Loop(), PerspectiveCamera()
    space = Space(loop)
    wall = space.add_box((9, 9, 1), (0, 0, 3))
    rig = OrbitCamera(loop, camera, Object3D(), space=space, pitch=0)
    show(loop)
    assert list(camera.position) == near((0, 1, 2.25))
    wall.cancel()
    show(loop)
    assert 2.25 < camera.position.z < 2.6
    rig.zoom(1e9)
    show(loop, 9)
    assert list(camera.position) == near((0, 1, 18))


def test_a_follow_camera_swings_behind_an_object_and_behind_a_characters_path():
    loop, camera, car = Loop(), PerspectiveCamera(), Object3D().rotateY(math.pi / 2)
    rig = FollowCamera(loop, camera, car, pitch=0)
    show(loop, 6)
    assert list(camera.position) == near((-6, 1, 0))
    hero = rig.target = Character(Space(loop), (0, 0, 0), gravity=0)
    hero.velocity = (0, 0, 20)
    loop.on_step(hero.move)
    show(loop, 6)
    assert list(rig.forward) == near((0, 0, 1))


def test_a_first_person_camera_moves_smoothly_between_steps_until_it_is_cancelled():
    loop, camera = Loop(), PerspectiveCamera()
    hero = Character(Space(loop), (0, 0, 0), gravity=0)
    rig = FirstPersonCamera(loop, camera, hero)
    rig.turn(math.pi / 2, 9)
    hero.velocity = rig.direction(0, 1) * 60
    loop.on_step(hero.move)
    show(loop, 2.5 / 60)
    assert (list(camera.position), rig.pitch) == (near((1.5, 1.6, 0)), 1.5)
    rig.cancel()
    show(loop, 1)
    assert camera.position.x == pytest.approx(1.5)


def test_a_bad_argument_is_named_at_once():
    with pytest.raises(ValueError, match="distance must be more than 0"):
        OrbitCamera(Loop(), PerspectiveCamera(), Object3D(), distance=0)
    with pytest.raises(ValueError, match="right must be a finite number"):
        FirstPersonCamera(Loop(), PerspectiveCamera(), Object3D()).look(math.nan, 0)


def test_a_turn_in_a_step_is_shown_over_the_frames_of_that_step():
    loop, camera = Loop(step=1), PerspectiveCamera()
    rig = FirstPersonCamera(loop, camera, Object3D())
    loop.on_step(lambda dt: rig.turn(-0.1))
    show(loop, 2.25)
    assert [rig.yaw, camera.rotation.y] == near([0.2, 0.125])
