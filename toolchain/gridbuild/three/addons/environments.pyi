# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal, Protocol

from gridbuild import three
from gridbuild.three.addons import RoomEnvironment as RoomEnvironment

__js_exports__: Literal[
    "ColorEnvironment = three/addons/environments/ColorEnvironment.js:ColorEnvironment",
    "DebugEnvironment = three/addons/environments/DebugEnvironment.js:DebugEnvironment",
]

class ColorEnvironment(three.Scene):
    def __init__(self, color: float | str | three.Color = ...) -> None: ...

class DebugEnvironment(three.Scene):
    def __init__(self) -> None: ...

class _ColorEnvironmentChildaddedEvent(Protocol):
    child: three.Object3D
