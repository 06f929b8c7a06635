"""Drives a loop from the browser's frames, or from a test's hand."""

from collections.abc import Callable
from typing import Final, final

from gridbuild.dom import Event, HTMLCanvasElement, document, performance, window
from gridbuild.engine._host.page import attempt, has_failed, hide_message, show_message
from gridbuild.engine._time.loop import Frame, Loop

# Seconds. After a longer stall the game slows down, rather than jump ahead where the player cannot follow.
_LONGEST_FRAME: Final = 0.25


@final
class Frames:
    def __init__(
        self,
        loop: Loop,
        canvas: HTMLCanvasElement,
        fit: Callable[[], object],
        draw: Callable[[Frame], object] | None,
        render: Callable[[], object],
    ) -> None:
        self._loop = loop
        self._fit = fit
        self._draw = draw
        self._render = render
        self._context_lost = False
        self._last_tick: float | None = None
        self._count = 0
        self._frame_ms = 0.0
        self._step_ms = 0.0
        self._draw_ms = 0.0
        document.addEventListener("visibilitychange", self._forget_last_tick)
        canvas.addEventListener("webglcontextlost", self._lose_context)
        canvas.addEventListener("webglcontextrestored", self._restore_context)

    def start(self) -> None:
        window.requestAnimationFrame(self._tick)

    def advance(self, seconds: float) -> None:
        """Run the steps, and bring the scene and the HUD up to date."""
        self._fit()
        started = performance.now()
        if not (document.hidden or self._context_lost):
            self._loop.advance(seconds)
        stepped = performance.now()
        if self._draw is not None:
            self._draw(self._loop._next_frame())
        self._step_ms = stepped - started
        self._draw_ms = performance.now() - stepped

    def show(self, seconds: float) -> None:
        """Advance, and render the result."""
        self.advance(seconds)
        if not self._context_lost:
            started = performance.now()
            self._render()
            self._draw_ms += performance.now() - started
            self._count += 1

    def timings(self) -> list[float]:
        return [self._loop.time, self._count, self._frame_ms, self._step_ms, self._draw_ms]

    def _tick(self, now: float) -> None:
        self._frame_ms = 0.0 if self._last_tick is None else max(0.0, now - self._last_tick)
        self._last_tick = now
        attempt(lambda: self.show(min(self._frame_ms / 1000, _LONGEST_FRAME)))
        if not has_failed():
            self.start()

    def _forget_last_tick(self, event: Event) -> None:
        self._last_tick = None

    def _lose_context(self, event: Event) -> None:
        # three.js asks the browser for a new context, and uploads the scene again when it comes.
        self._context_lost = True
        if not has_failed():
            show_message("The graphics were interrupted. The game goes on when they are back.")

    def _restore_context(self, event: Event) -> None:
        self._context_lost = False
        if not has_failed():
            hide_message()
