"""Runs coroutines and generators that wait on game time: cut-scenes and waves, written from top to bottom.

    await wait(1.5), or yield 1.5    ->    the sequence goes on at the first step that is 1.5 s later

A sequence sleeps until what it waits for wakes it. Only one that waits for a function is looked at in each step.
"""

import math
from collections.abc import Callable, Generator
from typing import Any, Protocol, TypeAlias, final

from gridbuild.engine._assets.asset import Asset
from gridbuild.engine._time.loop import Loop
from gridbuild.engine._time.timers import Schedule, Timer

_Wait: TypeAlias = float | Asset[Any] | Timer | Callable[[], object] | None

# What a sequence's function returns. It yields what it waits for: seconds, an asset, a timer or another sequence,
# a function that turns true, or None for one step.
Steps: TypeAlias = Generator[_Wait, None, None]


class _Awaitable(Protocol):
    def __await__(self) -> Generator[Any, None, Any]: ...


@final
class _Pause:
    def __init__(self, until: _Wait) -> None:
        self._until = until

    def __await__(self) -> Steps:
        yield self._until


def wait(until: float | Callable[[], object] | None = None) -> _Awaitable:
    """What to `await` for so many seconds of game time, until a function turns true, or for one step."""
    return _Pause(until)


def start_sequence(loop: Loop, steps: Steps | _Awaitable) -> Timer:
    """Run `steps` to its first wait now, and on from there as the loop advances. Cancel the timer to end it."""
    sequence = _Sequence(loop._clock(), steps if isinstance(steps, Generator) else steps.__await__())
    sequence.resume(loop.time)
    return sequence.timer


@final
class _Sequence:
    def __init__(self, schedule: Schedule, steps: Steps) -> None:
        self._schedule = schedule
        self._steps = steps
        self._wait: _Wait = None
        self._running = False
        self._resumed_at = schedule.now
        # The step's time, once the sequence has taken its place among those that go on in that step.
        self._turn = -1.0
        self.timer = Timer(schedule, math.inf, self._wake)
        self.timer._when_done.append(self._close)

    def resume(self, time: float) -> None:
        """Run to the next `yield`. A wait in seconds counts from `time`."""
        self._resumed_at = self._schedule.now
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
        awaited, timer = self._wait, self.timer
        timer._seconds = awaited if isinstance(awaited, (int, float)) else math.inf
        timer._due = time + timer._seconds
        if isinstance(awaited, (int, float)):
            self._schedule.add_from_next_step(timer, timer._due)
        elif isinstance(awaited, Timer) and not awaited.done:
            awaited._when_done.append(self._ring)
        elif isinstance(awaited, Asset):
            awaited.then(lambda value: self._ring(), lambda error: self._ring())
        else:
            self._schedule.add_from_next_step(timer, time)

    def _ring(self) -> None:
        """Go on in the very step in which the wait ends, unless the sequence has run in that step already."""
        now = self._schedule.now
        if self._resumed_at < now:
            self._schedule.add(self.timer, now)
        else:
            self._schedule.add_from_next_step(self.timer, now)

    def _wake(self) -> None:
        awaited, now = self._wait, self._schedule.now
        if self._turn != now:
            # The sequences of one step go on in the order they were started, after timers that were due earlier.
            self._turn = now
            self._schedule.add(self.timer, now)
        elif isinstance(awaited, (int, float)):
            # The next wait counts from when this one was due, so that many waits add up without drift.
            self.resume(max(self.timer._due, now - self._schedule.step))
        elif awaited is None or isinstance(awaited, (Asset, Timer)) or awaited():
            self.resume(now)
        else:
            self._schedule.add_from_next_step(self.timer, now)

    def _close(self) -> None:
        # Closing runs the generator's `finally` blocks. One that cancels itself is closed at its next `yield`.
        if not self._running:
            self._steps.close()
