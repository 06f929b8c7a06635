"""The one way by which inputs enter the engine, and so the one place that knows their order.

An input is delivered at once, which lets a game's handler use the player's gesture, as locking the mouse must.
One that a handler causes, as by clicking an element, waits until every receiver has had the present one.
"""

from collections.abc import Callable

from gridbuild.engine._host.inputs import Input
from gridbuild.engine._host.js.page import attempt, has_failed
from gridbuild.engine._owners.handles import PAUSED, Handle, Signal

# A paused screen's devices must still hear of a release.
_receivers: Signal[Input] = Signal(PAUSED)
_present: Input | None = None
_waiting: list[Input] = []


def receive(receiver: Callable[[Input], object]) -> Handle:
    """Call `receiver` with every input from the next one on."""
    return _receivers.connect(receiver)


def post(record: Input) -> None:
    """An error in a receiver stops the game, and a game that has stopped gets no input."""
    global _present
    if _present is not None:
        _waiting.append(record)
    elif not has_failed():
        _present = record
        attempt(_deliver)


def _deliver() -> None:
    global _present
    try:
        while _present is not None:
            _receivers.emit(_present)
            _present = _waiting.pop(0) if _waiting else None
    finally:
        _present = None
        _waiting.clear()
