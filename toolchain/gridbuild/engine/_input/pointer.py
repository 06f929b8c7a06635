"""What the mouse or a finger points at."""

from collections.abc import Callable, Sequence
from typing import Final, TypeVar, final

from gridbuild.dom import PointerEvent, document
from gridbuild.engine._host.page import has_failed
from gridbuild.engine._stage.stage import Stage
from gridbuild.three import Object3D, Raycaster, Vector2

_Pickable = TypeVar("_Pickable", bound=Object3D)

# CSS pixels. A press that travels further is a drag.
_CLICK_REACH: Final = 16.0


@final
class Pointer:
    """Clicks and taps on the stage, and the objects under them."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._x = 0.0
        self._y = 0.0
        self._hovering = False
        self._presses: dict[int, Vector2] = {}
        self._handlers: list[Callable[[], object]] = []
        self._raycaster = Raycaster()
        canvas = stage.renderer.domElement
        canvas.addEventListener("pointerover", self._move)
        canvas.addEventListener("pointermove", self._move)
        canvas.addEventListener("pointerdown", self._down)
        canvas.addEventListener("pointerup", self._up)
        canvas.addEventListener("pointerleave", self._leave)

    @property
    def x(self) -> float:
        """Where the pointer was last seen, in CSS pixels from the stage's left edge."""
        return self._stage.width / 2 if self._is_locked() else self._x

    @property
    def y(self) -> float:
        """Where the pointer was last seen, in CSS pixels from the stage's top edge."""
        return self._stage.height / 2 if self._is_locked() else self._y

    @property
    def hovering(self) -> bool:
        """Whether a mouse is over the stage. A finger never hovers."""
        return self._hovering

    def on_click(self, handler: Callable[[], object]) -> None:
        """Call `handler` at each click or tap on the stage, also while the loop is paused."""
        self._handlers.append(handler)

    def pick(self, objects: Sequence[_Pickable]) -> _Pickable | None:
        """The nearest of `objects` under the pointer. A hit on a child counts, and hidden objects do not."""
        raycaster = self.raycaster()
        nearest: _Pickable | None = None
        nearest_distance = 0.0
        for candidate in objects:
            # The object may have moved since it was last rendered.
            candidate.updateWorldMatrix(True, True)
            for hit in raycaster.intersectObject(candidate):
                if (nearest is None or hit.distance < nearest_distance) and _is_shown(hit.object):
                    nearest = candidate
                    nearest_distance = hit.distance
        return nearest

    def raycaster(self) -> Raycaster:
        """A raycaster aimed through the pointer, for the exact point, face or instance under it."""
        stage = self._stage
        stage.camera.updateWorldMatrix(True, False)
        self._raycaster.setFromCamera(
            Vector2(2 * self.x / stage.width - 1, 1 - 2 * self.y / stage.height), stage.camera
        )
        return self._raycaster

    def _is_locked(self) -> bool:
        return document.pointerLockElement is not None

    def _move(self, event: PointerEvent) -> None:
        self._x = event.offsetX
        self._y = event.offsetY
        self._hovering = event.pointerType == "mouse"

    def _down(self, event: PointerEvent) -> None:
        self._move(event)
        if event.button == 0:
            self._presses[event.pointerId] = Vector2(self._x, self._y)

    def _up(self, event: PointerEvent) -> None:
        self._move(event)
        press = self._presses.pop(event.pointerId, None)
        if press is not None and press.distanceTo(Vector2(self._x, self._y)) <= _CLICK_REACH and not has_failed():
            for handler in list(self._handlers):
                handler()

    def _leave(self, event: PointerEvent) -> None:
        self._presses.pop(event.pointerId, None)
        self._hovering = False


def _is_shown(thing: Object3D | None) -> bool:
    return thing is None or (thing.visible and _is_shown(thing.parent))
