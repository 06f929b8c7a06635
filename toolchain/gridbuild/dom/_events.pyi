"""Events, and the objects that receive them."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias, overload

__js_module__: Literal["globalThis"]

_KeyboardName: TypeAlias = Literal["keydown", "keyup"]
_MouseName: TypeAlias = Literal["click", "dblclick", "contextmenu", "mousedown", "mousemove", "mouseup"]
_PointerName: TypeAlias = Literal[
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "pointerenter",
    "pointerleave",
    "pointerover",
    "pointerout",
    "gotpointercapture",
    "lostpointercapture",
]
_PlainName: TypeAlias = Literal[
    "animationend",
    "blur",
    "change",
    "close",
    "ended",
    "error",
    "focus",
    "fullscreenchange",
    "input",
    "load",
    "pagehide",
    "pointerlockchange",
    "pointerlockerror",
    "resize",
    "submit",
    "touchcancel",
    "touchend",
    "touchmove",
    "touchstart",
    "transitionend",
    "visibilitychange",
    "webglcontextlost",
    "webglcontextrestored",
]

class Event:
    def __init__(self, type: str, /, *, bubbles: bool = ..., cancelable: bool = ...) -> None: ...
    @property
    def type(self) -> str: ...
    @property
    def target(self) -> EventTarget | None: ...
    @property
    def currentTarget(self) -> EventTarget | None: ...
    @property
    def timeStamp(self) -> float: ...
    @property
    def defaultPrevented(self) -> bool: ...
    def preventDefault(self) -> None: ...
    def stopPropagation(self) -> None: ...

class KeyboardEvent(Event):
    @property
    def key(self) -> str: ...
    @property
    def code(self) -> str: ...
    @property
    def repeat(self) -> bool: ...
    @property
    def altKey(self) -> bool: ...
    @property
    def ctrlKey(self) -> bool: ...
    @property
    def metaKey(self) -> bool: ...
    @property
    def shiftKey(self) -> bool: ...

class MouseEvent(Event):
    @property
    def button(self) -> int: ...
    @property
    def buttons(self) -> int: ...
    @property
    def detail(self) -> int: ...
    @property
    def clientX(self) -> float: ...
    @property
    def clientY(self) -> float: ...
    @property
    def offsetX(self) -> float: ...
    @property
    def offsetY(self) -> float: ...
    @property
    def movementX(self) -> float: ...
    @property
    def movementY(self) -> float: ...

class PointerEvent(MouseEvent):
    @property
    def pointerId(self) -> int: ...
    @property
    def pointerType(self) -> str: ...
    @property
    def isPrimary(self) -> bool: ...
    @property
    def pressure(self) -> float: ...

class WheelEvent(MouseEvent):
    @property
    def deltaX(self) -> float: ...
    @property
    def deltaY(self) -> float: ...
    @property
    def deltaMode(self) -> int: ...

class ProgressEvent(Event):
    @property
    def lengthComputable(self) -> bool: ...
    @property
    def loaded(self) -> int: ...
    @property
    def total(self) -> int: ...

class EventTarget:
    @overload
    def addEventListener(
        self,
        type: _KeyboardName,
        listener: Callable[[KeyboardEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: _PointerName,
        listener: Callable[[PointerEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: _MouseName,
        listener: Callable[[MouseEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["wheel"],
        listener: Callable[[WheelEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: _PlainName,
        listener: Callable[[Event], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
    ) -> None: ...
    def removeEventListener(
        self,
        type: _KeyboardName | _PointerName | _MouseName | Literal["wheel"] | _PlainName,
        listener: Callable[[Any], object],
        /,
        *,
        capture: bool = ...,
    ) -> None: ...
    def dispatchEvent(self, event: Event, /) -> bool: ...
