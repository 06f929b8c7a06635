"""Timers, and the schedule that fires them in order.

The schedule is a heap, so a step looks only at the timers that are due: those that wait cost nothing.
"""

import math
from collections.abc import Callable, Generator
from typing import Final, final

from gridbuild.engine._owners.handles import Handle, run_as
from gridbuild.engine._time.frame import Frame

# Seconds. Sums of floats fall just short: without this, 60 frames of 1/60 s might make only 59 steps.
SLACK: Final = 1e-9


class Timer(Handle):
    """A call that waits on game time. `Loop.after`, `Loop.every` and `start_sequence` make these."""

    def __init__(self, schedule: "Schedule", seconds: float, fire: Callable[[], object]) -> None:
        when_done: list[Callable[[], object]] = []

        def end() -> None:
            for handler in when_done:
                handler()

        schedule.timers_made += 1
        self._rank = schedule.timers_made
        self._schedule = schedule
        self._fire = fire
        # The length of the present wait, and when it ends.
        self._seconds = seconds
        self._due = schedule.now + seconds
        self._when_done = when_done
        super().__init__(end)

    @property
    def progress(self) -> float:
        """How much of the present wait has passed, from 0 to 1. It moves between steps too."""
        left = self._due - self._schedule.smooth_time()
        if self._done or left <= 0.0:
            return 1.0
        return 1.0 - left / self._seconds if left < self._seconds else 0.0

    def __await__(self) -> Generator[object, None, None]:
        if not self._done:
            yield self


@final
class _Entry:
    def __init__(self, timer: Timer, due: float) -> None:
        self.timer = timer
        self.due = due

    def precedes(self, other: "_Entry") -> bool:
        # Of timers that are due together, the one started first goes first.
        gap = self.due - other.due
        return self.timer._rank < other.timer._rank if -SLACK <= gap <= SLACK else gap < 0.0


# Not `heapq`, whose comparing of any two values every game would have to download.
def _push(heap: list[_Entry], entry: _Entry) -> None:
    heap.append(entry)
    _rise(heap, len(heap) - 1, entry)


def _pop(heap: list[_Entry]) -> _Entry:
    first, last = heap[0], heap.pop()
    if heap:
        hole, child = 0, 1
        while child < len(heap):
            if child + 1 < len(heap) and not heap[child].precedes(heap[child + 1]):
                child += 1
            heap[hole] = heap[child]
            hole, child = child, 2 * child + 1
        _rise(heap, hole, last)
    return first


def _rise(heap: list[_Entry], hole: int, entry: _Entry) -> None:
    while hole > 0 and entry.precedes(heap[(hole - 1) // 2]):
        heap[hole] = heap[(hole - 1) // 2]
        hole = (hole - 1) // 2
    heap[hole] = entry


@final
class Schedule:
    """The clock of a loop or a screen, and what waits on it."""

    def __init__(self, step: float) -> None:
        self.step = step
        self._steps = 0
        # The values of the present frame. A game may keep a Frame, so none is used twice, or made before it is needed.
        self.frame_time = 0.0
        self.frame_dt = 0.0
        self.blend = 0.0
        self._frame: Frame | None = None
        # Game time at the latest step, and the time since then that does not yet fill a step.
        self.now = 0.0
        self.spare = 0.0
        self.timers_made = 0
        self._heap: list[_Entry] = []
        self._next_step: list[_Entry] = []
        self._sweep_at = 0

    def smooth_time(self) -> float:
        return self.now + max(0.0, self.spare)

    def begin_frame(self) -> None:
        time = self.smooth_time()
        self.frame_dt = max(0.0, time - self.frame_time)
        self.frame_time = time
        self.blend = max(0.0, self.spare) / self.step
        self._frame = None

    def new_frame(self) -> Frame:
        return Frame(self.frame_time, self.frame_dt, self.blend)

    def shared_frame(self) -> Frame:
        frame = self._frame = self._frame or self.new_frame()
        return frame

    def add(self, timer: Timer, due: float) -> None:
        """Fire `timer` at `due`, which may be in the step that is under way."""
        if due < math.inf:
            _push(self._heap, _Entry(timer, due))

    def add_from_next_step(self, timer: Timer, due: float) -> None:
        """As `add`, but never in this step: a timer that starts itself again must not hold the step up for ever."""
        self._next_step.append(_Entry(timer, due))

    def run_step(self) -> None:
        """Move on by one step, and fire the timers that are due."""
        self._steps += 1
        now = self.now = self._steps * self.step
        if self._next_step:
            self._admit()
        while self._heap and self._heap[0].due <= now + SLACK:
            timer = _pop(self._heap).timer
            if not timer._done:
                run_as(timer._owner, timer._fire)

    def _admit(self) -> None:
        entries, self._next_step = self._next_step, []
        # Cancelled timers stay until they are due. Sweeping whenever the heap has doubled keeps them from piling up.
        if len(self._heap) > self._sweep_at:
            entries += self._heap
            self._heap = []
            self._sweep_at = 2 * len([entry for entry in entries if not entry.timer._done])
        for entry in entries:
            if not entry.timer._done:
                self.add(entry.timer, entry.due)
