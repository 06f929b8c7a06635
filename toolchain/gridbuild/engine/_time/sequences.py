"""Generators that wait on game time: cut-scenes and waves, written from top to bottom."""

from collections.abc import Callable, Generator
from typing import Any, TypeAlias, final

from gridbuild.engine._assets.asset import Asset
from gridbuild.engine._time.loop import SLACK, Loop, Timer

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
        self._steps = steps
        self._wait: _Wait = None
        self._waiting_since = loop.time
        self._running = False
        self.timer = loop.every(loop.step, self._check)
        self.timer._on_cancel = self._close

    def resume(self, time: float) -> None:
        self._waiting_since = time
        self._running = True
        try:
            self._wait = next(self._steps)
        except StopIteration:
            self.timer.cancel()
        finally:
            self._running = False
        if self.timer.done:
            self._close()

    def _check(self) -> None:
        wait = self._wait
        now = self._loop.time
        # What is waited for goes first, so that the sequence resumes in the very step in which it ends.
        if isinstance(wait, Timer) and not wait.done and wait._loop is self._loop and wait._due <= now + SLACK:
            wait._fire()
        if self.timer.done:
            return
        if isinstance(wait, (int, float)):
            due = self._waiting_since + wait
            # The next wait counts from when this one was due, so that many waits add up without drift.
            if due <= now + SLACK:
                self.resume(max(due, now - self._loop.step))
        elif wait is None or (wait.done if isinstance(wait, (Asset, Timer)) else wait()):
            self.resume(now)

    def _close(self) -> None:
        # Closing runs the generator's `finally` blocks. One that cancels itself is closed at its next `yield`.
        if not self._running:
            self._steps.close()
