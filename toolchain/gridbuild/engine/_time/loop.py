"""The game loop: cuts the time that passes into steps of equal length, and runs timers and handlers at each.

loop.advance(0.04)    ->    two steps of 1/60 s, with 0.0067 s left over for the next call
"""

from collections.abc import Callable
from typing import Final, final

from gridbuild.engine._host.inputs import Tick
from gridbuild.engine._input.actions import Actions
from gridbuild.engine._owners.handles import PAUSED, RUNNING, Handle, Owner, Signal, current_owner, run_deferred
from gridbuild.engine._time.frame import Frame
from gridbuild.engine._time.timers import SLACK, Schedule, Timer


@final
class Loop:
    """Advances a game in steps of equal length, so that it plays the same at any frame rate."""

    def __init__(self, actions: Actions | None = None, step: float = 1 / 60) -> None:
        if not step > 0.0:
            raise ValueError("a step must be longer than 0 seconds")
        self.actions: Final = Actions({}) if actions is None else actions
        self.step: Final = step
        self._schedule = Schedule(step)
        # Each screen has a clock of its own, so that its time can stand still.
        self._schedules: dict[Owner | None, Schedule] = {}
        self._paused = False
        self._steps: Signal[float] = Signal(RUNNING)
        # Before the game's `draw`, for what that may read, such as a tween; and after it.
        self._frame_begun: Signal[None] = Signal(PAUSED)
        self._draws: Signal[None] = Signal(PAUSED)
        # Reads the devices that send no events, for a game that advances its loop itself. A stage's host does so too.
        self._polls: Signal[None] = Signal(PAUSED)
        self._steps.connect(lambda _: self._schedule.run_step())
        # V8 would box `self.step` anew at each step. A closure's variable keeps its box.
        self._emit_step: Callable[[], None] = lambda: self._steps.emit(step)

    @property
    def time(self) -> float:
        """Seconds of game time at the latest step. In a screen's code, this is the screen's own time."""
        return self._clock().now

    @property
    def paused(self) -> bool:
        """While true, game time stands still. Frames are still drawn and `Actions.on_press` handlers still run."""
        return self._paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        if self._paused and not paused:
            self.actions._forget_presses()
        self._paused = paused

    def on_step(self, handler: Callable[[float], object]) -> Handle:
        """Call `handler` with the step's length at each step, after the timers that are due."""
        return self._steps.connect(handler)

    def on_draw(self, handler: Callable[[Frame], object]) -> Handle:
        """Call `handler` at each frame, after the `draw` that the stage was given, and also while paused."""
        clock = self._clock()
        return self._draws.connect(lambda _: handler(clock.shared_frame()))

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
        self._polls.emit(None)
        self._pass_time(Tick(seconds))

    def _clock(self) -> Schedule:
        """The clock of the code that is running."""
        return self._schedules.get(current_owner(), self._schedule)

    def _pass_time(self, tick: Tick) -> None:
        """It takes the record, as V8 would box a float that was passed by itself."""
        schedule = self._schedule
        left = tick.seconds
        while not self._paused and schedule.spare + left + SLACK >= self.step:
            left -= self.step - schedule.spare
            schedule.spare = 0.0
            self._run_step()
        if not self._paused:
            schedule.spare += left

    def _start(self, seconds: float, handler: Callable[[], object], repeats: bool) -> Timer:
        clock = self._clock()
        timer = Timer(clock, seconds, handler)

        def fire() -> None:
            if repeats:
                timer._due += seconds
                clock.add(timer, timer._due)
            else:
                timer.cancel()
            handler()

        timer._fire = fire
        clock.add_from_next_step(timer, timer._due)
        return timer

    def _run_step(self) -> None:
        self.actions._begin_step()
        self._emit_step()
        self.actions._end_step()
        run_deferred()

    def _draw(self, draw: Callable[[Frame], object] | None) -> None:
        clock = self._schedule
        clock.begin_frame()
        self._frame_begun.emit(None)
        if draw is not None:
            # A Frame that is not kept for other handlers is one that V8 can do without, if it inlines `draw`.
            draw(clock.shared_frame() if self._draws.count else clock.new_frame())
        self._draws.emit(None)
