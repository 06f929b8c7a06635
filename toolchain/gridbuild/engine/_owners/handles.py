"""One rule: what is begun while an owner's code runs belongs to that owner, and its handlers run as that owner's code.

    Handle(free)                  ->    `free` is called when the handle is cancelled, or its owner ends
    Signal().connect(handler)     ->    a Handle; `emit` calls the handler, if its owner is attentive enough

The kit's screens are the owners. What is begun outside any screen has none, and lasts until it is cancelled.
"""

from collections.abc import Callable
from typing import Final, Generic, TypeVar, final

_T = TypeVar("_T")

# How attentive an owner is, and how attentive a signal needs it to be: for drawing, for game time, and for input.
PAUSED: Final = 0
RUNNING: Final = 1
ON_TOP: Final = 2


@final
class Owner:
    def __init__(self) -> None:
        self.attention = ON_TOP
        # In the order they were made.
        self.handles: dict[Handle, None] = {}


_owner: Owner | None = None
# How many signals are being emitted, one inside another, and what waits for them to end.
_depth = 0
_deferred: list[Callable[[], object]] = []


def current_owner() -> Owner | None:
    return _owner


def is_on_top(owner: Owner | None) -> bool:
    """Whether it is to have the player's input."""
    return owner is None or owner.attention == ON_TOP


def run_as(owner: Owner | None, action: Callable[[], object]) -> None:
    global _owner
    before = _owner
    _owner = owner
    try:
        action()
    finally:
        _owner = before


def defer(action: Callable[[], object]) -> None:
    """Call `action` once every handler has had the present input or step, or now if there is none."""
    _deferred.append(action)
    if _depth == 0:
        run_deferred()


def run_deferred() -> None:
    global _depth
    _depth += 1
    try:
        while _deferred:
            run_as(None, _deferred.pop(0))
    finally:
        _depth -= 1


class Handle:
    """Something that goes on until it is cancelled, or the screen that began it is left. Every `on_...` returns one."""

    def __init__(self, free: Callable[[], object]) -> None:
        self._free = free
        self._owner = _owner
        self._done = False
        if _owner is not None:
            _owner.handles[self] = None

    @property
    def done(self) -> bool:
        """Whether it has ended, or was cancelled."""
        return self._done

    def cancel(self) -> None:
        """End it. Cancelling what is done does nothing."""
        if not self._done:
            self._done = True
            if self._owner is not None:
                del self._owner.handles[self]
            run_as(self._owner, self._free)


def keep_in(items: list[_T], item: _T) -> Handle:
    """Append `item`, and take it out again when the handle ends."""

    def remove() -> None:
        # Not `list.remove`, whose comparing by value every game would have to download.
        for index in range(len(items)):
            if items[index] is item:
                items.pop(index)
                return

    items.append(item)
    return Handle(remove)


@final
class _Slot(Handle, Generic[_T]):
    def __init__(self, free: Callable[[], object], handler: Callable[[_T], object]) -> None:
        super().__init__(free)
        self.handler = handler


@final
class Signal(Generic[_T]):
    """Handlers of one event, which are called in the order they were connected."""

    def __init__(self, needs: int = ON_TOP) -> None:
        self._needs = needs
        self._slots: list[_Slot[_T]] = []
        # How many of them have not been cancelled.
        self.count = 0

    def connect(self, handler: Callable[[_T], object]) -> Handle:
        """One that is connected during `emit` is first called by the next."""
        slot = _Slot(self._disconnect, handler)
        self._slots.append(slot)
        self.count += 1
        return slot

    def emit(self, value: _T) -> None:
        global _owner, _depth
        slots, before = self._slots, _owner
        _depth += 1
        try:
            for index in range(len(slots)):
                slot = slots[index]
                _owner = slot._owner
                if not slot._done and (_owner is None or _owner.attention >= self._needs):
                    slot.handler(value)
        finally:
            _owner = before
            _depth -= 1
        if _depth == 0:
            run_deferred()

    def _disconnect(self) -> None:
        self.count -= 1
        # A new list, as `emit` may be walking the old one. Waiting until half are gone keeps cancelling cheap.
        if 2 * self.count <= len(self._slots):
            self._slots = [slot for slot in self._slots if not slot._done]
