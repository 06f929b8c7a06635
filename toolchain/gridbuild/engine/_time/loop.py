"""The game loop: cuts the time that passes into steps of equal length, and runs timers and handlers at each.

loop.advance(0.04)    ->    two steps of 1/60 s, with 0.0067 s left over for the next call
"""

from collections.abc import Callable
from typing import Final, final

from gridbuild.engine._input.actions import Actions
from gridbuild.engine._time.timers import SLACK, Schedule, Timer


@final
class Frame:
    """Where game time stands when a frame is drawn."""

    def __init__(self, time: float, dt: float, blend: float) -> None:
        # Game time, which runs on smoothly between steps.
        self.time: Final = time
        # Game time since the previous frame.
        self.dt: Final = dt
        # How far this frame lies between the last step (0) and the next (1).
        self.blend: Final = blend


@final
class Loop:
    """Advances a game in steps of equal length, so that it plays the same at any frame rate."""

    def __init__(self, actions: Actions | None = None, step: float = 1 / 60) -> None:
        if not step > 0.0:
            raise ValueError("a step must be longer than 0 seconds")
        self.actions: Final = Actions({}) if actions is None else actions
        self.step: Final = step
        self._steps = 0
        self._schedule = Schedule()
        self._drawn_at = 0.0
        self._paused = False
        self._handlers: list[Callable[[float], object]] = []
        # Reads the devices that send no events, for a game that advances its loop itself. A stage's host does so too.
        self._polls: list[Callable[[], object]] = []

    @property
    def time(self) -> float:
        """Seconds of game time at the latest step."""
        return self._steps * self.step

    @property
    def paused(self) -> bool:
        """While true, game time stands still. Frames are still drawn and `Actions.on_press` handlers still run."""
        return self._paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        if self._paused and not paused:
            self.actions._forget_presses()
        self._paused = paused

    def on_step(self, handler: Callable[[float], object]) -> None:
        """Call `handler` with the step's length at each step, after the timers that are due."""
        self._handlers = [*self._handlers, handler]

    def after(self, seconds: float, handler: Callable[[], object]) -> Timer:
        """Call `handler` once, at the first step that is at least `seconds` away."""
        if not seconds >= 0.0:
            raise ValueError("a delay cannot be negative")
        return self._start(seconds, handler, False)

    def every(self, seconds: float, handler: Callable[[], object]) -> Timer:
        """Call `handler` again and again. The calls do not drift when `seconds` is not a whole number of steps."""
        if not seconds > 0.0:
            raise ValueError("an interval must be longer than 0 seconds")
        return self._start(seconds, handler, True)

    def advance(self, seconds: float) -> None:
        """Let time pass. A stage does this at each frame; a test under CPython calls it itself."""
        if not seconds >= 0.0:
            raise ValueError("time cannot run backwards")
        for poll in self._polls:
            poll()
        self._pass_time(seconds)

    def _pass_time(self, seconds: float) -> None:
        schedule = self._schedule
        left = seconds
        while not self._paused and schedule.spare + left + SLACK >= self.step:
            left -= self.step - schedule.spare
            schedule.spare = 0.0
            self._run_step()
        if not self._paused:
            schedule.spare += left

    def _start(self, seconds: float, handler: Callable[[], object], repeats: bool) -> Timer:
        def fire() -> None:
            if repeats:
                timer._due += seconds
                self._schedule.add(timer, timer._due)
            else:
                timer.cancel()
            handler()

        timer = Timer(self._schedule, seconds, fire)
        self._schedule.add_from_next_step(timer, timer._due)
        return timer

    def _run_step(self) -> None:
        self._steps += 1
        self.actions._begin_step()
        self._schedule.fire_until(self.time)
        for handler in self._handlers:
            handler(self.step)
        self.actions._end_step()

    def _next_frame(self) -> Frame:
        time = self._schedule.smooth_time()
        dt = max(0.0, time - self._drawn_at)
        self._drawn_at = time
        return Frame(time, dt, max(0.0, self._schedule.spare) / self.step)
