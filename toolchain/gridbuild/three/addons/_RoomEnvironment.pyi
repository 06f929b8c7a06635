# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal, Protocol

from gridbuild import three

__js_module__: Literal["three/addons/environments/RoomEnvironment.js"]

class RoomEnvironment(three.Scene):
    def __init__(self) -> None: ...

class _RoomEnvironmentChildaddedEvent(Protocol):
    child: three.Object3D
