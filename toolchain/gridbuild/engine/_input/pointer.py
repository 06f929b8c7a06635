"""Follows the mouse or a finger over the canvas, tells a click from a drag, and finds the objects under it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final, TypeVar, final

from gridbuild.engine._host import host
from gridbuild.engine._host.inputs import Input, Point
from gridbuild.engine._owners.handles import Handle, Signal
from gridbuild.three import Object3D, Raycaster, Vector2

if TYPE_CHECKING:
    from gridbuild.engine._stage.stage import Stage

_Pickable = TypeVar("_Pickable", bound=Object3D)

# CSS pixels. A press that travels further is a drag.
_CLICK_REACH: Final = 16.0


@final
class Pointer:
    """Clicks and taps on the stage, and the objects under them."""

    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._x = 0.0
        self._y = 0.0
        self._hovering = False
        self._presses: dict[int, Vector2] = {}
        self._on_press: Signal[None] = Signal()
        self._on_release: Signal[None] = Signal()
        self._on_click: Signal[None] = Signal()
        self._raycaster = Raycaster()
        host.receive(self._receive)
        host.watch_pointer(stage.renderer.domElement)

    @property
    def x(self) -> float:
        """Where the pointer was last seen, in CSS pixels from the stage's left edge."""
        return self._stage.width / 2 if host.is_locked() else self._x

    @property
    def y(self) -> float:
        """Where the pointer was last seen, in CSS pixels from the stage's top edge."""
        return self._stage.height / 2 if host.is_locked() else self._y

    @property
    def hovering(self) -> bool:
        """Whether a mouse is over the stage. A finger never hovers."""
        return self._hovering

    def on_click(self, handler: Callable[[], object]) -> Handle:
        """Call `handler` at each click or tap on the stage, also while the loop is paused."""
        return self._on_click.connect(lambda _: handler())

    def on_press(self, handler: Callable[[], object]) -> Handle:
        """Call `handler` when the left button or a finger goes down on the stage."""
        return self._on_press.connect(lambda _: handler())

    def on_release(self, handler: Callable[[], object]) -> Handle:
        """Call `handler` when a press ends on the stage, however far it has moved."""
        return self._on_release.connect(lambda _: handler())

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

    def _receive(self, record: Input) -> None:
        if not isinstance(record, Point):
            return
        if record.phase == "leave":
            self._presses.pop(record.pointer, None)
            self._hovering = False
            return
        self._x = record.x
        self._y = record.y
        self._hovering = record.is_mouse
        if record.phase == "down":
            self._presses[record.pointer] = Vector2(record.x, record.y)
            self._on_press.emit(None)
        elif record.phase == "up" and record.pointer in self._presses:
            travel = self._presses.pop(record.pointer).distanceTo(Vector2(record.x, record.y))
            self._on_release.emit(None)
            if travel <= _CLICK_REACH:
                self._on_click.emit(None)


def _is_shown(thing: Object3D | None) -> bool:
    return thing is None or (thing.visible and _is_shown(thing.parent))
