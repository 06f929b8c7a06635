"""Runs generators that wait on game time: cut-scenes and waves, written from top to bottom.

    yield 1.5    ->    the generator goes on at the first step that is 1.5 s later

A sequence sleeps until what it waits for wakes it. Only one that waits for a function is looked at in each step.
"""

import math
from collections.abc import Callable, Generator
from typing import Any, TypeAlias, final

from gridbuild.engine._assets.asset import Asset
from gridbuild.engine._time.loop import Loop
from gridbuild.engine._time.timers import Timer

_Wait: TypeAlias = float | Asset[Any] | Timer | Callable[[], object] | None

# What a sequence's function returns. It yields what it waits for: seconds, an asset, a timer or another sequence,
# a function that turns true, or None for one step.
Steps: TypeAlias = Generator[_Wait, None, None]


def start_sequence(loop: Loop, steps: Steps) -> Timer:
    """Run `steps` to its first `yield` now, and on from there as the loop advances. Cancel the timer to end it."""
    sequence = _Sequence(loop, steps)
    sequence.resume(loop.time)
    return sequence.timer


@final
class _Sequence:
    def __init__(self, loop: Loop, steps: Steps) -> None:
        self._loop = loop
        self._schedule = loop._schedule
        self._steps = steps
        self._wait: _Wait = None
        self._running = False
        self._resumed_at = loop.time
        # The step's time, once the sequence has taken its place among those that go on in that step.
        self._turn = -1.0
        self.timer = Timer(loop._schedule, math.inf, self._wake)
        self.timer._when_done.append(self._close)

    def resume(self, time: float) -> None:
        """Run to the next `yield`. A wait in seconds counts from `time`."""
        self._resumed_at = self._loop.time
        self._running = True
        try:
            self._wait = next(self._steps)
        except StopIteration:
            self.timer.cancel()
        finally:
            self._running = False
        if self.timer.done:
            self._close()
        else:
            self._sleep(time)

    def _sleep(self, time: float) -> None:
        wait, timer = self._wait, self.timer
        timer._seconds = wait if isinstance(wait, (int, float)) else math.inf
        timer._due = time + timer._seconds
        if isinstance(wait, (int, float)):
            self._schedule.add_from_next_step(timer, timer._due)
        elif isinstance(wait, Timer) and not wait.done:
            wait._when_done.append(self._ring)
        elif isinstance(wait, Asset):
            wait.then(lambda value: self._ring(), lambda error: self._ring())
        else:
            self._schedule.add_from_next_step(timer, time)

    def _ring(self) -> None:
        """Go on in the very step in which the wait ends, unless the sequence has run in that step already."""
        now = self._loop.time
        if self._resumed_at < now:
            self._schedule.add(self.timer, now)
        else:
            self._schedule.add_from_next_step(self.timer, now)

    def _wake(self) -> None:
        wait, now = self._wait, self._loop.time
        if self._turn != now:
            # The sequences of one step go on in the order they were started, after timers that were due earlier.
            self._turn = now
            self._schedule.add(self.timer, now)
        elif isinstance(wait, (int, float)):
            # The next wait counts from when this one was due, so that many waits add up without drift.
            self.resume(max(self.timer._due, now - self._loop.step))
        elif wait is None or isinstance(wait, (Asset, Timer)) or wait():
            self.resume(now)
        else:
            self._schedule.add_from_next_step(self.timer, now)

    def _close(self) -> None:
        # Closing runs the generator's `finally` blocks. One that cancels itself is closed at its next `yield`.
        if not self._running:
            self._steps.close()
