"""three.js as people write it. test_border.py runs each function twice: as it is, and with `held` giving `Any`."""

import copy
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import TypeVar

from gridbuild.dom import Float32Array
from gridbuild.three import (
    BoxGeometry,
    BufferGeometry,
    Camera,
    Color,
    Event,
    EventDispatcher,
    Float32BufferAttribute,
    Fog,
    Group,
    MathUtils,
    Mesh,
    MeshBasicMaterial,
    MeshStandardMaterial,
    Object3D,
    PerspectiveCamera,
    Raycaster,
    Scene,
    ShaderMaterial,
    Texture,
    Vector2,
    Vector3,
)

T = TypeVar("T")


def held(thing: T) -> T:
    return thing


def same(found: object, expected: object) -> None:
    assert found == expected, f"{found!r} is not {expected!r}"


def error_of(action: Callable[[], object]) -> str:
    try:
        action()
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return "no error"


def bare_mesh() -> Mesh:
    return Mesh(BoxGeometry(), MeshStandardMaterial(color="red"))


class Team(Enum):
    RED = 1


class Enemy(Mesh):
    def __init__(self, hp: int) -> None:
        super().__init__(BoxGeometry())
        self.hp = hp
        self.loot = {"gold": [1]}
        self.gun = Group()
        self.add(self.gun)

    def hurt(self, by: dict[str, int]) -> int:
        return self.hp - by["fire"]


@dataclass
class Place:
    x: float
    y: float
    z: float

    def __iter__(self) -> Iterator[float]:
        yield from (self.x, self.y, self.z)


def a_lambda_keeps_its_defaults() -> None:
    seen: list[tuple[str, int]] = []
    for team, name in enumerate(["red", "blue"]):
        held(Group()).traverse(lambda part, team=team, name=name: seen.append((name, team)))
    same(seen, [("red", 0), ("blue", 1)])


def a_hook_gets_only_what_is_declared() -> None:
    seen: list[str] = []
    material = held(MeshBasicMaterial())

    def key(suffix: str = "kept") -> str:
        seen.append(suffix)
        return suffix

    material.customProgramCacheKey = key
    same((material.customProgramCacheKey(), seen), ("kept", ["kept"]))


def a_listener_is_removed_whichever_way_it_was_added() -> None:
    heard: list[str] = []

    def hear(event: Event) -> None:
        heard.append(event.type)

    geometry = BoxGeometry()
    held(geometry).addEventListener("dispose", hear)
    held(geometry).dispatchEvent({"type": "dispose"})
    geometry.removeEventListener("dispose", hear)
    geometry.dispose()
    same(heard, ["dispose"])


def arguments_and_results_are_converted() -> None:
    geometry = held(BufferGeometry())
    geometry.setIndex(range(3))
    same(geometry.toJSON()["data"] is not None, True)
    same(geometry.dispose(), None)
    same([held(Group()).getObjectByName("none"), held(Group()).customDepthMaterial], [None, None])
    ray, group = held(Raycaster(Vector3(0.1, 0.2, 5), Vector3(0, 0, -1))), Group().add(bare_mesh())
    same([len(ray.intersectObject(group, recursive=deep)) for deep in (False, True)], [0, 1])
    material = held(MeshBasicMaterial())
    material.setValues(opacity=0.5)
    same(material.opacity, 0.5)


def classes_functions_and_methods_are_values() -> None:
    make = held(MeshBasicMaterial)
    same(make(color=0x0000FF).color.getHexString(), "0000ff")
    same(make.__name__, "MeshBasicMaterial")
    find = held(Group()).getObjectByName
    same([find("none")], [None])
    clamp = held(MathUtils).clamp
    same(clamp(5, 0, 1), 1)


def a_member_of_a_subclass_is_found() -> None:
    mesh = held(bare_mesh())
    same(mesh.material.color.getHexString(), "ff0000")
    mesh.material.roughness = 0.25
    same(mesh.material.roughness, 0.25)
    wide: list[Camera] = [PerspectiveCamera(40)]
    camera = held(wide[0])
    camera.fov += 5
    camera.updateProjectionMatrix()
    same(camera.fov, 45)
    things: list[Object3D] = [Enemy(7)]
    same((held(things[0]).hp, held(things[0]).hurt({"fire": 2})), (7, 5))


def a_member_that_is_not_there_raises() -> None:
    things: list[Object3D] = [Group()]
    same(error_of(lambda: held(things[0]).material), "AttributeError: 'Group' object has no attribute 'material'")
    same(error_of(lambda: held(things[0]).updateMorphTargets())[:14], "AttributeError")
    same(error_of(lambda: held(BufferGeometry()).attributes.position)[:14], "AttributeError")


def a_model_is_searched_by_flag_or_hasattr() -> None:
    parts: list[Object3D] = []
    Group().add(bare_mesh(), Enemy(1), Group()).traverse(parts.append)
    same([held(part).isMesh for part in parts], [False, True, True, False, False])
    for part in parts:
        if hasattr(part, "material"):
            held(part).material.color.set("blue")
    same(held(parts[1]).material.color.getHexString(), "0000ff")


def a_union_has_the_members_of_each_class() -> None:
    scene = held(Scene())
    scene.fog = Fog("red", 2, 9)
    fogs = [scene.fog for _ in range(1)]
    same([fog.near for fog in fogs if fog], [2])
    backgrounds: list[Color | Texture] = [Color("red")]
    same(held(backgrounds[0]).getHexString(), "ff0000")


def a_record_is_read_by_attribute() -> None:
    geometry = held(BufferGeometry())
    geometry.setAttribute("position", Float32BufferAttribute([0, 1, 2], 3))
    positions = geometry.attributes.position
    positions.setXYZ(0, *Place(3, 4, 5))
    positions.needsUpdate = True
    positions.array[-1] += 1
    same((positions.count, list(positions.array), len(positions.array)), (1, [3, 4, 6], 3))
    same(list(geometry.attributes), ["position"])
    material = held(ShaderMaterial(uniforms={"time": {"value": 1}}))
    material.uniforms.time.value += 1
    material.uniforms["time"].value += 1
    same(material.clone().uniforms.time.value, 3)


def a_typed_array_is_indexed_as_a_list() -> None:
    values = held(Float32Array([1, 2]))
    values[-1] = 0.5
    same((values[1], 0.5 in list(values)), (0.5, True))
    same(error_of(lambda: values[2])[:10], "IndexError")


def user_data_acts_as_a_dict() -> None:
    data = held(Group()).userData
    same((bool(data), len(data), data.get("hp"), data.get("hp", 1)), (False, 0, None, 1))
    data["hp"] = 3
    data.speed = 2
    data.update({"get": 1}, keys=0)
    same((data.pop("get"), data.pop("keys"), data.pop("keys", None), data.setdefault("hp", 9)), (1, 0, None, 3))
    same((data.hp, data["speed"], "hp" in data, "toString" in data), (3, 2, True, False))
    same((list(data), list(data.items()), sum(data.values())), (["hp", "speed"], [("hp", 3), ("speed", 2)], 5))
    same([dict(data), {**data}, data.copy(), json.loads(json.dumps(data))], [{"hp": 3, "speed": 2}] * 4)
    same(f"{data}", "{'hp': 3, 'speed': 2}")
    del data["hp"]
    same(error_of(lambda: data["hp"]), "KeyError: 'hp'")


def user_data_gives_back_what_it_was_given() -> None:
    group, stats, cells = held(Group()), {"hp": 3}, {(1, 2)}
    group.userData = {"stats": stats, "team": Team.RED}
    group.userData["cells"] = cells
    group.userData["stats"]["hp"] -= 1
    assert group.userData["stats"] is stats
    assert group.userData.cells is cells
    assert group.userData.get("team") is Team.RED
    twin = group.clone()
    twin.userData["stats"]["hp"] = 9
    same((stats, twin.userData["cells"]), ({"hp": 2}, cells))


def a_clone_of_a_subclass_has_its_attributes() -> None:
    first = held(Enemy(5))
    first.position.x = 2
    second = first.clone()
    second.loot["gold"].append(2)
    same((second.hp, second.position.x, first.loot, len(second.children)), (5, 2, {"gold": [1]}, 1))
    assert second.gun is second.children[0]
    assert isinstance(Group().add(first).clone().children[0], Enemy)


def assigning_a_vector_copies_it() -> None:
    mesh, source = held(bare_mesh()), Vector3(1, 2, 3)
    position = mesh.position
    mesh.position = source
    source.x = 9
    assert mesh.position is position
    same(list(position), [1, 2, 3])
    mesh.position = (0, 3, 10)
    mesh.position += Vector3(1, 1, 1)
    mesh.position.x += 1
    same(list(position), [2, 4, 11])
    mesh.position = Place(4, 5, 6)
    mesh.scale = 2
    mesh.rotation = [0, 1.5, 0]
    same((list(position), list(mesh.scale), mesh.quaternion.y > 0), ([4, 5, 6], [2, 2, 2], True))

    def too_few() -> None:
        mesh.position = (1, 2)

    same(error_of(too_few), "ValueError: position takes 3 numbers, not 2")


def a_colour_is_assigned_by_name_or_number() -> None:
    material, shared, scene = held(MeshBasicMaterial()), Color("red"), held(Scene())
    material.color = shared
    assert material.color is shared
    material.color = 0x00FF00
    same((material.color.getHexString(), shared.getHexString()), ("00ff00", "ff0000"))
    mesh = held(bare_mesh())
    mesh.material.color = "blue"
    scene.background = "red"
    same((str(mesh.material.color), str(scene.background)), ("Color('#0000ff')", "Color('#ff0000')"))


def a_mesh_takes_another_material() -> None:
    mesh = held(Mesh(BoxGeometry(), MeshBasicMaterial()))
    mesh.material = MeshStandardMaterial(color="red")
    same(mesh.material.color.getHexString(), "ff0000")


def vectors_have_operators() -> None:
    a, b = held(Vector3(1, 2, 3)), held(Vector3(1, 0, 2))
    same([list(each) for each in (a + b, a - b, a * b)], [[2, 2, 5], [0, 2, 1], [1, 0, 6]])
    same([list(each) for each in (a * 2, 2 * a, a / 2, -a)], [[2, 4, 6], [2, 4, 6], [0.5, 1, 1.5], [-1, -2, -3]])
    same([list(a + (1, 1, 1)), list((0, 0, 0) - a)], [[2, 3, 4], [-1, -2, -3]])  # noqa: RUF005
    same(list(held(Vector2(1, 2)) * 0.5 + Vector2(1, 1)), [1.5, 2])
    total = a
    total += b
    total *= 2
    same((list(total), list(a), list(sum([a, b], Vector3()))), ([4, 4, 10], [1, 2, 3], [2, 2, 5]))
    same(error_of(lambda: a / 0)[:17], "ZeroDivisionError")


def objects_print_their_class_and_values() -> None:
    mesh = held(bare_mesh())
    mesh.name = "rock"
    same(f"{held(Vector3(1, 2.5, 3))} {[Vector2()]}", "Vector3(1.0, 2.5, 3.0) [Vector2(0.0, 0.0)]")
    same(str(mesh), "<Mesh name='rock' position=Vector3(0.0, 0.0, 0.0)>")
    same(repr(mesh.material), "<MeshStandardMaterial color=Color('#ff0000')>")
    same(repr(held(Enemy(1))), "<Enemy position=Vector3(0.0, 0.0, 0.0)>")
    things: list[EventDispatcher] = [mesh.geometry, Scene()]
    same([type(each).__name__ for each in things], ["BoxGeometry", "Scene"])
    same(error_of(lambda: held(Vector3()).getComponent(9)), "Exception: THREE.Vector3: index is out of range: 9")


def a_vector_is_copied_with_its_holder() -> None:
    state = held({"at": Vector3(1, 2, 3)})
    copy.deepcopy(state)["at"].x = 9
    copy.copy(state["at"]).y = 9
    same(list(state["at"]), [1, 2, 3])
