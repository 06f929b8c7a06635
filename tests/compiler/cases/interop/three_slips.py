"""Common slips with three.js, the engine and lambdas, each with a hint of its own."""

from collections.abc import Callable

from gridbuild.engine import Hud, Stage
from gridbuild.three import BoxGeometry, Mesh, MeshBasicMaterial, Object3D, Vector3


def slips(thing: Object3D, mesh: Mesh, step: Vector3, stage: Stage, hud: Hud) -> None:
    thing.position + 1  # refused
    thing.quaternion * thing.quaternion  # refused
    step.length = 2.0  # refused
    mesh.color  # refused
    mesh.material.colour  # refused
    mesh.material.color.sett(1)  # refused
    stage.camera.fov + "wide"  # refused
    Mesh(BoxGeometry(), MeshBasicMaterial()).material.roughness  # refused
    hud.set_text("gold", 5)  # refused
    thing.postion  # refused


def lambdas(scalers: list[Callable[[int], int]]) -> None:
    scalers.append(lambda a, k=0.5: a * k)  # refused
