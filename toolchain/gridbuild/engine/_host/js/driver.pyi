from collections.abc import Callable
from typing import TypeVar

from gridbuild.three import Camera, Scene, WebGLRenderer

_Handler = TypeVar("_Handler")

def add_reader(name: str, read: object) -> None: ...
def now() -> float: ...
def outside(name: str, handler: _Handler, is_awaited: bool) -> _Handler: ...
def is_manual() -> bool: ...
def report_loading(count: int) -> None: ...
def connect(
    *,
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    on_step: Callable[[Callable[[float], object]], object],
    actions: dict[str, list[str]],
    press: Callable[[str], object],
    release: Callable[[str], object],
    advance: Callable[[float], object],
    render: Callable[[], object],
    project: Callable[[float, float, float], object],
    timings: Callable[[], list[float]],
) -> None: ...
