"""Shows the canvas and runs the frames. It posts each frame's time, each change of size and a context's return."""

import math
from collections.abc import Callable
from typing import Final, final

from gridbuild.dom import Event, HTMLCanvasElement, HTMLElement, document, window
from gridbuild.engine._host.inputs import GraphicsRestored, Resize, Tick
from gridbuild.engine._host.js.canvas import watch_size
from gridbuild.engine._host.js.driver import is_manual
from gridbuild.engine._host.js.page import attempt, has_failed, request_frame, set_notice
from gridbuild.engine._host.queue import post
from gridbuild.engine._owners.handles import PAUSED, Signal

# Seconds. After a longer stall the game slows down, rather than jump ahead where the player cannot follow.
_LONGEST_FRAME: Final = 0.25


@final
class _Pace:
    """When the last frame began, and how long after the one before. V8 boxes a module's floats, but not an object's."""

    def __init__(self) -> None:
        self.began = math.inf
        self.milliseconds = 0.0


_pace = _Pace()
_polls: Signal[None] = Signal(PAUSED)
_renders: list[Callable[[], object]] = []
_size: Resize | None = None
_may_have_resized = True
_has_graphics = True
# One record serves every frame.
_tick = Tick(0.0)


def has_graphics() -> bool:
    return _has_graphics


def stage_size() -> Resize:
    holder = _holder()
    return Resize(max(1, holder.clientWidth), max(1, holder.clientHeight), window.devicePixelRatio)


def frame_ms() -> float:
    return _pace.milliseconds


def show_canvas(canvas: HTMLCanvasElement) -> None:
    """Call this once three.js has the canvas, so that it hears of a new context first."""
    _holder().append(canvas)
    watch_size(_holder(), _note_resize)
    canvas.addEventListener("webglcontextlost", _context_changed)
    canvas.addEventListener("webglcontextrestored", _context_changed)


def before_each_frame(poll: Callable[[], object]) -> None:
    _polls.connect(lambda _: poll())


def sample() -> None:
    """Post what has changed without an event. A new size waits for this, because resizing a canvas blanks it."""
    global _size, _may_have_resized
    last = _size
    # Measuring makes the browser lay the page out. A test does not wait to be told of a new size.
    if last is None or _may_have_resized or last.pixel_ratio != window.devicePixelRatio or is_manual():
        _may_have_resized = False
        size = _size = stage_size()
        if (
            last is None
            or size.width != last.width
            or size.height != last.height
            or size.pixel_ratio != last.pixel_ratio
        ):
            post(size)
    _polls.emit(None)


def tick(seconds: float) -> None:
    """One frame's inputs, without its picture."""
    sample()
    _tick.seconds = seconds if _has_graphics and not document.hidden else 0.0
    post(_tick)


def run_frames(render: Callable[[], object]) -> None:
    """At each of the browser's frames, tick and then call `render`."""
    _renders.append(render)
    if len(_renders) == 1 and not is_manual():
        document.addEventListener("visibilitychange", _forget_last_frame)
        request_frame(_frame)


def _frame(time: float) -> None:
    _pace.milliseconds = max(0.0, time - _pace.began)
    _pace.began = time
    tick(min(_pace.milliseconds / 1000, _LONGEST_FRAME))
    for render in _renders:
        attempt(render)
    if not has_failed():
        request_frame(_frame)


def _holder() -> HTMLElement:
    return document.getElementById("stage") or document.body


def _note_resize() -> None:
    global _may_have_resized
    _may_have_resized = True


def _forget_last_frame(event: Event) -> None:
    _pace.began = math.inf


def _context_changed(event: Event) -> None:
    global _has_graphics
    _has_graphics = event.type == "webglcontextrestored"
    set_notice(None if _has_graphics else "The graphics were interrupted. The game goes on when they are back.")
    if _has_graphics:
        post(GraphicsRestored())
