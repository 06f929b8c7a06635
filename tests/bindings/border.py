"""Python that meets three.js where the two languages differ. test_border.py runs each function in both runtimes."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from gridbuild.dom import Float32Array
from gridbuild.three import (
    MOUSE,
    BoxGeometry,
    BufferAttribute,
    BufferGeometry,
    Color,
    DoubleSide,
    Event,
    ExtrudeGeometry,
    Float32BufferAttribute,
    Group,
    InstancedMesh,
    MathUtils,
    Mesh,
    MeshBasicMaterial,
    MeshStandardMaterial,
    Object3D,
    Raycaster,
    ShaderMaterial,
    Shape,
    Vector2,
    Vector3,
)
from gridbuild.three.addons import BufferGeometryUtils, RoundedBoxGeometry, ShaderPass


class Car(Group):
    def __init__(self, name: str, wheels: int = 4) -> None:
        super().__init__()
        self.name = name
        self.wheels = wheels
        self.updates = 0

    def updateMatrix(self) -> None:
        self.updates += 1
        super().updateMatrix()

    def __repr__(self) -> str:
        return f"Car({self.name})"


class Crate(Mesh[BoxGeometry, MeshBasicMaterial]):
    def __init__(self, color: int) -> None:
        super().__init__(BoxGeometry(), MeshBasicMaterial(color=color))


class Census:
    def __init__(self) -> None:
        self.names: list[str] = []

    def visit(self, thing: Object3D) -> None:
        self.names.append(thing.name)

    def hear(self, event: Event) -> None:
        self.names.append(event.type)


class Paint(IntEnum):
    GREEN = 0x00FF00


@dataclass
class Point:
    x: float
    y: float
    z: float


def keywords_become_options_or_take_their_slot() -> None:
    material = MeshStandardMaterial(color=0xFF0000, side=DoubleSide, map=None)
    assert (material.color.getHex(), material.side, material.roughness) == (0xFF0000, 2, 1)
    size = BoxGeometry(2, depth=5).parameters
    assert (size.width, size.height, size.depth) == (2, 1, 5)
    slab = ExtrudeGeometry(Shape([Vector2(0, 0), Vector2(1, 0), Vector2(0, 1)]), depth=3, bevelEnabled=False)
    slab.computeBoundingBox()
    assert slab.boundingBox is not None
    assert slab.boundingBox.max.z == 3


def undefined_is_none() -> None:
    found = Group().getObjectByName("nothing")
    assert found is None
    assert [found, Group().parent, Group().customDepthMaterial] == [None, None, None]
    assert f"{found}" == "None"
    hits = Raycaster(Vector3(0.1, 0.2, 5), Vector3(0, 0, -1)).intersectObject(Crate(0))
    assert (hits[0].distance, hits[-1].instanceId) == (4.5, None)


def a_subclass_is_a_real_one() -> None:
    car, scene = Car("red", wheels=3), Group()
    scene.add(car, Crate(0x0000FF))
    car.position.x = 7
    scene.updateMatrixWorld()
    assert (car.updates, car.wheels, car.matrixWorld.elements[12]) == (1, 3, 7)
    assert scene.getObjectByName("red") is car
    assert f"{scene.children[:1]}" == "[Car(red)]"


def isinstance_follows_the_real_classes() -> None:
    things: list[object] = [Car("a"), Crate(0), InstancedMesh(BoxGeometry(), MeshBasicMaterial(), 1), Vector3(), 3]
    assert [isinstance(thing, Mesh) for thing in things] == [False, True, True, False, False]
    assert [isinstance(thing, (Car, Vector3)) for thing in things] == [True, False, False, True, False]
    for thing in things:
        if isinstance(thing, Mesh):
            thing.material.color.set(0x123456)
            assert thing.material.color.getHexString() == "123456"


def methods_keep_their_object_as_callbacks() -> None:
    census, root = Census(), Car("root")
    root.add(Car("child"))
    root.traverse(census.visit)
    assert census.names == ["root", "child"]
    move: Callable[[float], object] = root.translateX
    move(2)
    assert root.position.x == 2


def a_listener_can_be_removed() -> None:
    census, geometry = Census(), BoxGeometry()
    geometry.addEventListener("dispose", census.hear)
    geometry.dispose()
    geometry.removeEventListener("dispose", census.hear)
    geometry.dispose()
    assert census.names == ["dispose"]


def sequences_become_buffers() -> None:
    geometry = BufferGeometry()
    geometry.setAttribute("position", Float32BufferAttribute([0, 0, 0, 1, 0, 0, 0, 1.5, 0], 3))
    geometry.setIndex(range(3))
    assert geometry.getAttribute("position").getY(2) == 1.5
    assert geometry.index is not None
    assert list(geometry.index.array) == [0, 1, 2]
    assert Float32BufferAttribute((3,), 1).count == 1
    values = Float32Array(6)
    attribute = BufferAttribute(values, 3)
    values[4] = 0.25
    assert (attribute.getY(1), len(attribute.array)) == (0.25, 6)


def javascript_errors_are_exceptions() -> None:
    messages = []
    try:
        Vector3().getComponent(9)
    except KeyError:
        messages.append("the wrong handler")
    except Exception as error:
        messages.append(str(error))
    assert len(messages) == 1
    assert "index is out of range" in messages[0]


def python_errors_pass_through_three_js() -> None:
    caught = False
    try:
        Group().traverse(lambda thing: {"a": 1}[thing.name])
    except KeyError:
        caught = True
    assert caught


def records_are_live() -> None:
    group = Group()
    group.userData["cell"] = (1, 2)
    data = group.userData
    assert "cell" in data
    assert "toString" not in data
    assert data["cell"] == (1, 2)
    del data["cell"]
    assert "cell" not in group.userData


def nested_dicts_become_objects() -> None:
    material = ShaderMaterial(uniforms={"time": {"value": 1.5}, "tint": {"value": Color(0xFF0000)}})
    material.uniforms["time"].value += 1
    assert material.clone().uniforms["time"].value == 2.5
    effect = ShaderPass({"uniforms": {"amount": {"value": 0.5}}, "vertexShader": "", "fragmentShader": ""})
    assert effect.uniforms["amount"].value == 0.5


def python_values_cross_as_numbers_and_objects() -> None:
    assert Color(Paint.GREEN).getHexString() == "00ff00"
    x, y, z = Vector3().copy(Point(1, 2, 3))
    assert (x, y, z) == (1, 2, 3)
    assert Vector3(*(4, 5, 6)).toArray() == [4, 5, 6]


def objects_are_keys_by_identity() -> None:
    one, other = Vector3(), Vector3()
    assert one != other
    assert {one: "one", other: "other"}[other] == "other"
    assert one in [other, one]


def names_that_python_or_transcrypt_reserve_are_kept() -> None:
    group = Group().add(Car("a"))
    assert (Group().copy(Group()).type, len(group.clear().children)) == ("Group", 0)
    assert (MathUtils.clamp(5, 0, 1), MOUSE.PAN, Object3D.DEFAULT_UP.y) == (1, 2, 1)


def addons_load() -> None:
    merged = BufferGeometryUtils.mergeGeometries([BoxGeometry(), BoxGeometry()])
    assert merged.getAttribute("position").count == 48
    assert isinstance(RoundedBoxGeometry(radius=0.2), BoxGeometry)


def a_tuple_for_a_vector_raises_where_the_build_cannot_see_it() -> None:
    loose: Any = Group()
    raised = 0
    for action in (lambda: loose.lookAt((0, 0, 1)), lambda: loose.position.copy([1, 2, 3])):
        try:
            action()
        except TypeError:
            raised += 1
    assert (raised, loose.position.fromArray([1, 2, 3]).y) == (2, 2)
