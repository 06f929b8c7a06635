import dataclasses
import importlib
import typing

import pytest

from gridbuild import dom, three
from gridbuild.three import addons


@pytest.mark.parametrize(
    "name", ["dom", "three", "three.addons", "three.addons.BufferGeometryUtils", "three.addons.SkeletonUtils"]
)
def test_every_name_of_a_stub_imports(name):
    module = importlib.import_module(f"gridbuild.{name}")
    assert module.__all__
    assert [name for name in module.__all__ if getattr(module, name) is None] == []


def test_an_unknown_name_does_not_import():
    with pytest.raises(ImportError, match="Mseh"):
        from gridbuild.three import Mseh  # noqa: F401


def test_classes_serve_as_annotations_and_bases():
    @dataclasses.dataclass
    class Car(three.Group):
        name: str
        body: three.Mesh[three.BoxGeometry, three.MeshBasicMaterial] | None
        side: three.Side | None = None

    assert typing.get_args(typing.get_type_hints(Car)["body"])[0].__origin__ is three.Mesh
    assert issubclass(Car, three.Object3D)
    assert issubclass(addons.RoundedBoxGeometry, three.BufferGeometry)
    assert not isinstance("car", three.Mesh)
    with pytest.raises(RuntimeError, match=r"gridbuild\.three\.Group exists only in the browser"):
        Car("red", None)


def test_constants_have_their_values():
    assert (three.DoubleSide, three.SRGBColorSpace, three.MOUSE.PAN) == (2, "srgb", 2)


@pytest.mark.parametrize(
    ("use", "name"),
    [
        (lambda: three.Vector3(1, 2, 3), "three.Vector3"),
        (lambda: three.Mesh[three.BoxGeometry](), "three.Mesh"),
        (lambda: three.MathUtils.lerp(0, 1, 0.5), "three.MathUtils.lerp"),
        (lambda: three.AnimationClip.findByName([], "walk"), "three.AnimationClip.findByName"),
        (lambda: addons.GLTFLoader(), "addons.GLTFLoader"),
        (lambda: addons.BufferGeometryUtils.mergeGeometries([]), "BufferGeometryUtils.mergeGeometries"),
        (lambda: dom.document.body, "dom.document.body"),
        (lambda: setattr(dom.document, "title", "x"), "dom.document"),
    ],
)
def test_using_a_browser_object_says_that_it_is_one(use, name):
    with pytest.raises(RuntimeError, match=f"{name} exists only in the browser"):
        use()
