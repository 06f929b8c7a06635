"""Values on their way to and from a game's own JavaScript. test_border.py runs each function in both runtimes."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import Any

from own_module import (
    SPEED,
    Counter,
    describe,
    echo,
    extremes,
    fail,
    fill,
    generously,
    heal,
    keep,
    options,
    total,
    up,
    whole,
    wrong,
)

from gridbuild.three import CatmullRomCurve3, Curve, Group, Matrix4, Object3D, Vector3


class Level(IntEnum):
    HIGH = 3


class Team(Enum):
    RED = "red"


@dataclass
class Hero:
    hp: int

    def greet(self, hp: int) -> str:
        return f"at {hp}"


class Doubler(Counter):
    def reset(self) -> None:
        self.value = 10

    def weigh(self, amount: float) -> float:
        return 2 * super().weigh(amount)


class Ramp(Curve[Vector3]):
    def getPoint(self, t: float, optionalTarget: Vector3 | None = None) -> Vector3:
        return Vector3(3 * t, 4 * t, 0)


def raised_by(action: Callable[[], object]) -> str:
    try:
        action()
    except Exception as error:
        return type(error).__name__
    return "nothing"


def a_number_is_what_the_stub_says() -> None:
    assert f"{SPEED} {whole()}" == "2.0 {'count': 2, 'speed': 2.0, 'at': (1, 2.0), 'rows': [[3.0]]}"
    assert f"{Vector3(1, 2, 3).x} {Vector3(3, 4).length()} {Matrix4().elements[:2]}" == "1.0 5.0 [1.0, 0.0]"
    assert f"{extremes()}" == "[nan, -inf, -0.0, 1.152921504606847e+18]"
    assert raised_by(lambda: wrong() + 1) == "TypeError"


def python_objects_come_back_as_themselves() -> None:
    hero, items = Hero(1), [1]
    assert echo(hero) is hero
    assert echo(items) is items
    assert echo(Team.RED) is Team.RED
    assert (echo((1, "a")), echo(None), echo("é😀")) == ((1, "a"), None, "é😀")


def containers_become_plain_data() -> None:
    assert (
        describe({"a": (1, 2.5), "b": {3}, "c": range(2), "d": [Level.HIGH]})
        == '{"a":[1,2.5],"b":[3],"c":[0,1],"d":[3]}'
    )
    assert describe(Hero(4)) == '{"hp":4}'


def javascript_uses_an_instance() -> None:
    hero = Hero(1)
    assert (heal(hero, 2), hero.hp) == ("at 3", 3)


def a_list_is_shared_with_javascript() -> None:
    items = [1, 2]
    keep(items)
    items.append(7)
    assert total() == 10
    floats = [0.5]
    fill(floats)
    assert f"{floats}" == "[0.5, 3.0, 4.0]"
    points = [Vector3(), Vector3(1)]
    curve = CatmullRomCurve3(points)
    points.append(Vector3(5))
    assert curve.getPoint(1).x == 5


def an_array_is_shared_with_python() -> None:
    group = Group().add(Object3D(), Object3D(), Object3D(), Object3D())
    children = group.children
    for child in children:
        group.remove(child)
    assert (len(children), children is group.children, isinstance(children, list)) == (2, True, True)
    children.reverse()
    assert group.getObjectById(children[0].id) is children[0]
    matrix = Matrix4()
    elements = matrix.elements
    elements[12] = 3
    assert Vector3().setFromMatrixPosition(matrix).x == 3
    for x in (4, 5):
        matrix.setPosition(x, 0, 0)
        assert elements[12] == x


def a_module_shares_three_js() -> None:
    assert isinstance(up(), Vector3)
    assert list(up() * 2) == [0, 2, 0]


def arguments_fall_into_place() -> None:
    assert [options("a"), options("a", mode="wild"), options(second="c", first="z")] == [
        "a b calm",
        "a b wild",
        "z c calm",
    ]
    seen: list[str] = []
    generously(lambda number, label="kept": seen.append(f"{number} {label}"))
    assert seen == ["1.0 kept"]


def what_is_thrown_has_a_python_class() -> None:
    assert [raised_by(lambda kind=kind: fail(kind)) for kind in ("type", "null", "text")] == [
        "TypeError",
        "AttributeError",
        "Exception",
    ]
    vector = Vector3()
    assert [raised_by(lambda at=at: vector.setComponent(at, 1)) for at in (0, 0, 9)] == [
        "nothing",
        "nothing",
        "Exception",
    ]


def javascript_calls_an_override() -> None:
    before = Counter.made
    counter = Doubler().add().add(2)
    assert (counter.value, Counter.made - before) == (16, 1)
    assert isinstance(echo(counter), Doubler)


def an_override_returns_a_new_object() -> None:
    assert round(Ramp().getLength(), 9) == 5


def user_data_equals_a_dict() -> None:
    group = Group()
    group.userData = {"hp": 1}
    loose: Any = group.userData
    assert [loose == {"hp": 1}, loose != {"hp": 1}, loose == {}] == [True, False, False]
