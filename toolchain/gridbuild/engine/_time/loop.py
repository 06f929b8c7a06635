"""Game time: fixed steps, and timers that follow them."""

from collections.abc import Callable
from typing import Final, final

from gridbuild.engine._input.actions import Actions

# Seconds. Sums of floats fall just short: without this, 60 frames of 1/60 s might make only 59 steps.
SLACK: Final = 1e-9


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
class Timer:
    """A call that waits on game time. `Loop.after`, `Loop.every` and `start_sequence` make these."""

    def __init__(self, loop: "Loop", seconds: float, handler: Callable[[], object], repeats: bool) -> None:
        self._loop = loop
        self._seconds = seconds
        self._handler = handler
        self._repeats = repeats
        self._due = loop.time + seconds
        self._done = False
        self._on_cancel: Callable[[], object] | None = None

    @property
    def done(self) -> bool:
        """Whether the timer has fired for the last time, or was cancelled."""
        return self._done

    @property
    def progress(self) -> float:
        """How much of the present wait has passed, from 0 to 1. It moves between steps too."""
        left = self._due - self._loop._smooth_time()
        if self._done or left <= 0.0:
            return 1.0
        return max(0.0, 1.0 - left / self._seconds) if self._seconds > 0.0 else 0.0

    def cancel(self) -> None:
        """Stop the timer. Cancelling one that is done does nothing."""
        if not self._done:
            self._done = True
            if self._on_cancel is not None:
                self._on_cancel()

    def _fire(self) -> None:
        if self._repeats:
            self._due += self._seconds
        else:
            self._done = True
        self._handler()


@final
class Loop:
    """Advances a game in steps of equal length, so that it plays the same at any frame rate."""

    def __init__(self, actions: Actions | None = None, step: float = 1 / 60) -> None:
        if not step > 0.0:
            raise ValueError("a step must be longer than 0 seconds")
        self.actions: Final = Actions({}) if actions is None else actions
        self.step: Final = step
        self._steps = 0
        # Time that has passed but does not yet fill a step.
        self._spare = 0.0
        self._drawn_at = 0.0
        self._paused = False
        self._handlers: list[Callable[[float], object]] = []
        self._timers: list[Timer] = []
        # Devices that send no events. They are read while paused too, or they could not resume the game.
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
        return self._start(Timer(self, seconds, handler, False))

    def every(self, seconds: float, handler: Callable[[], object]) -> Timer:
        """Call `handler` again and again. The calls do not drift when `seconds` is not a whole number of steps."""
        if not seconds > 0.0:
            raise ValueError("an interval must be longer than 0 seconds")
        return self._start(Timer(self, seconds, handler, True))

    def advance(self, seconds: float) -> None:
        """Let time pass. A stage calls this at each frame; a test under CPython calls it itself."""
        if not seconds >= 0.0:
            raise ValueError("time cannot run backwards")
        for poll in self._polls:
            poll()
        left = seconds
        while not self._paused and self._spare + left + SLACK >= self.step:
            left -= self.step - self._spare
            self._spare = 0.0
            self._run_step()
        if not self._paused:
            self._spare += left

    def _start(self, timer: Timer) -> Timer:
        self._timers.append(timer)
        return timer

    def _run_step(self) -> None:
        self._steps += 1
        self.actions._begin_step()
        if self._timers:
            self._fire_timers()
        for handler in self._handlers:
            handler(self.step)
        self.actions._end_step()

    def _fire_timers(self) -> None:
        self._timers = [timer for timer in self._timers if not timer._done]
        now = self.time + SLACK
        # A timer that a handler starts is not in this list: it waits for the next step, however short it is.
        due = [timer for timer in self._timers if timer._due <= now]
        while due:
            # Of timers that are due together, the one started first goes first.
            first = due[0]
            for timer in due:
                if timer._due < first._due - SLACK:
                    first = timer
            if not first._done:
                first._fire()
            due = [timer for timer in due if not timer._done and timer._due <= now]

    def _smooth_time(self) -> float:
        return self.time + max(0.0, self._spare)

    def _next_frame(self) -> Frame:
        time = self._smooth_time()
        dt = max(0.0, time - self._drawn_at)
        self._drawn_at = time
        return Frame(time, dt, max(0.0, self._spare) / self.step)
