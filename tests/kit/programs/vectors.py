"""Run under CPython and compiled, by test_vectors.py."""

from dataclasses import FrozenInstanceError, dataclass, field, replace
from typing import Any

from gridbuild.engine import Save
from gridbuild.kit import Quat, Vec2, Vec3
from gridbuild.three import Box3, CatmullRomCurve3, Mesh, Quaternion, Raycaster, ShaderMaterial, Vector3


@dataclass
class Progress:
    place: Vec3 = Vec3(1, 2, 3)  # noqa: RUF009
    turn: Quat = field(default_factory=Quat)
    marks: dict[Vec2, str] = field(default_factory=dict)


def values() -> list[object]:
    a, b = Vec3(1, 2, 3), Vec3(y=0.5)
    x, y, z = a
    a2 = a
    a2 += b
    numbers = [7.0, 8.0, 9.0]
    numbers += a
    return [
        [a, a.x, x + y + z, a2, 2 * a - b, -a / 2, (1, 1, 1) - a, a + [1, 2, 3], sum([a, b], Vec3()), abs(Vec2(3, 4))],  # noqa: RUF005
        [a == Vec3(1.0, 2, 3), a != b, bool(Vec3()), bool(b), {a: 1}[Vec3(1, 2, 3)], replace(a, y=7), f"{a.y}"],
        [list({Vec2(n * 7 % 5, n) for n in range(9)}), max(a), Vec3(*[4, 5, 6]), Vec3().normalized(), Quat(), numbers],
    ]


def faults() -> list[str]:
    def raised(action) -> str:
        try:
            return f"nothing: {action()}"
        except (TypeError, ValueError, ZeroDivisionError, FrozenInstanceError) as error:
            return type(error).__name__

    loose: list[Any] = [1, (1, 2), "abc", Vec2(), Vec3(), None]
    found = [raised(lambda each=each: Vec3() + each) for each in loose]
    found += [raised(lambda each=each: Vec3() * each) for each in loose]
    found += [raised(lambda: Vec3(loose[2])), raised(lambda: Vec3() / 0), raised(lambda: setattr(Vec3(), "x", 1))]
    return [*found, raised(lambda: Quat.looking(Vec3()))]


def with_three() -> list[object]:
    mesh = Mesh()
    mesh.position = Vec3(1, 2, 3)
    mesh.position += Vec3(1, 0, 0)
    mesh.scale = Vec3(2, 2, 2)
    mesh.rotation = Vec3(0, 0, 0)
    mesh.quaternion = Quat(0, 1, 0, 0)
    mesh.userData["home"] = home = Vec3(5, 5, 5)
    found: list[object] = [mesh.position, mesh.quaternion, mesh.userData["home"] is home, home - mesh.position]
    loose: Any = [mesh, 1][0]
    loose.position = Vec3(0, 0, 1)
    loose.lookAt([Vec3(0, 0, 9), 1][0])
    found += [mesh.position, mesh.quaternion, mesh.position.distanceTo(Vec3(0, 0, 4)), Vector3().copy(home)]
    mesh.lookAt(Vec3(0, 0, 5))
    found += [mesh.quaternion, Quaternion().multiply(Quat(1, 0, 0, 0)), Box3(Vec3(), home).getCenter(Vector3())]
    found += [CatmullRomCurve3([Vec3(), home]).getPoint(1), Raycaster(home, Vec3(0, -1, 0)).ray.at(2, Vector3())]
    return [*found, ShaderMaterial(uniforms={"at": {"value": Vec2(1, 2)}}).uniforms["at"].value.isVector2]


def saved() -> Progress:
    save = Save("progress", Progress())
    save.store(Progress(Vec3(4, 5, 6.5), Quat(0, 1, 0, 0), {Vec2(1, 2): "key"}))
    return save.load()


def run() -> str:
    return "\n".join(str(line) for line in [*values(), faults(), *with_three(), saved()])
