from typing import TypeVar

from gridbuild.three import Camera, Scene, WebGLRenderer

_Handler = TypeVar("_Handler")

def add_reader(name: str, read: object) -> None: ...
def now() -> float: ...
def outside(name: str, handler: _Handler, is_awaited: bool) -> _Handler: ...
def is_manual() -> bool: ...
def report_loading(count: int) -> None: ...

# The functions are declared as objects, or every game would download the code that wraps a callback.
def connect(
    *,
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    # Each action's name, and then its keys.
    actions: list[list[str]],
    on_step: object,
    press: object,
    release: object,
    advance: object,
    render: object,
    project: object,
    timings: object,
) -> None: ...
