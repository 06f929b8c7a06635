"""Common slips with three.js, the engine and lambdas, each with a hint of its own."""

from collections.abc import Callable

from gridbuild.engine import Hud, Stage
from gridbuild.three import BoxGeometry, Mesh, Object3D, Vector3


def slips(thing: Object3D, mesh: Mesh, step: Vector3, stage: Stage, hud: Hud) -> None:
    thing.position + step  # refused
    2 * step  # refused
    thing.position = step  # refused
    thing.material  # refused
    mesh.material.color  # refused
    stage.camera.fov  # refused
    thing.userData.cell  # refused
    BoxGeometry().attributes.position  # refused
    hud.set_text("gold", 5)  # refused
    thing.postion  # refused


def lambdas(scalers: list[Callable[[int], int]]) -> None:
    scalers.append(lambda a, k=0.5: a * k)  # refused
    scalers[0] = lambda a, k=2: a * k  # refused
