import math
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from gridbuild.kit import Quat, Vec2, Vec3
from gridbuild.support.diagnostics import render
from gridbuild.three import Euler, Object3D, Quaternion, Vector2, Vector3
from tests.kit.programs import vectors
from tests.support.parity import compile_files, in_node, write_module


def near(theirs):
    return pytest.approx(list(theirs), abs=1e-9)


def test_both_runtimes_compute_the_same(tmp_path):
    expected = vectors.run()
    assert expected.startswith("[Vec3(1.0, 2.0, 3.0), 1.0, 6.0, Vec3(1.0, 2.5, 3.0), Vec3(2.0, 3.5, 6.0)")
    assert expected.endswith("turn=Quat(0.0, 1.0, 0.0, 0.0), marks={Vec2(1.0, 2.0): 'key'})")
    assert in_node([write_module(Path(vectors.__file__), tmp_path)])[0].split("\n") == expected.split("\n")


@pytest.mark.parametrize("seed", range(10))
def test_the_methods_agree_with_those_of_three_js(seed):
    dice = Random(seed)
    a, b, angles = (Vec3(*(dice.uniform(-3, 3) for _ in range(3))) for _ in range(3))
    p, q, t = Quat.from_euler(*angles), Quat.from_axis_angle(a, b.x), dice.random()
    assert list(a.cross(b)) == near(Vector3(*a).cross(b))
    assert list(a.projected(b)) == near(Vector3(*a).projectOnVector(b))
    assert list(a.reflected(b)) == near(Vector3(*a).reflect(b.normalized()))
    assert list(a.lerp(b, t)) == near(Vector3(*a).lerp(b, t))
    assert list(a.limited(2)) == near(Vector3(*a).clampLength(0, 2))
    assert [a.angle_to(b), p.angle_to(q)] == near([Vector3(*a).angleTo(b), Quaternion(*p).angleTo(q)])
    assert list(p) == near(Quaternion().setFromEuler(Euler(*angles)))
    assert list(p * q) == near(Quaternion(*p).multiply(q))
    assert list(q * b) == near(Vector3(*b).applyAxisAngle(a.normalized(), b.x))
    assert list(p.slerp(q, t) * a) == near(Vector3(*a).applyQuaternion(Quaternion(*p).slerp(q, t)))
    assert list(p.inverse() * (p * a)) == near(a)
    for end in (b, -a):
        assert list(Quat.between(a, end) * a.normalized()) == near(end.normalized())
    thing = Object3D()
    thing.lookAt(a)
    assert Quat.looking(a).angle_to(thing.quaternion) == pytest.approx(0, abs=1e-7)
    flat = Vec2(a.x, a.y)
    assert list(flat.rotated(b.x)) == near(Vector2(*flat).rotateAround(Vec2(), b.x))
    assert flat.angle_to(flat.rotated(b.x)) == pytest.approx(b.x)
    assert list(Vec2.from_angle(flat.angle())) == near(flat.normalized())


def test_moving_towards_a_target_ends_exactly_on_it():
    here, target = Vec3(0.1, 0.2, 0.3), Vec3(1, 1, 0.7)
    assert here.moved_towards(target, 0.5).distance_to(here) == pytest.approx(0.5)
    assert here.moved_towards(target, 2) == target


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Quat.from_axis_angle(Vec3(), 1), "axis must have a direction"),
        (lambda: Quat.looking((math.nan, 0, 1)), "forward must be finite"),
        (lambda: Vec3(1, 0, 0).limited(-1), "a length must be 0 or more"),
    ],
)
def test_a_bad_argument_is_named(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_the_build_refuses_one_where_three_js_would_write_into_it(tmp_path):
    source = "from gridbuild.kit import Vec3\nfrom gridbuild.three import Box3\n\nBox3().getSize(Vec3())\n"
    (tmp_path / "case.py").write_text(source)
    assert "case.py:4" in render(compile_files([tmp_path / "case.py"])[0].diagnostics)


def test_they_need_no_node():
    code = "import subprocess; subprocess.Popen.__init__ = None; from gridbuild.kit import *; Quat() * Vec3(1, 2, 3)"
    subprocess.run([sys.executable, "-c", code], check=True)
