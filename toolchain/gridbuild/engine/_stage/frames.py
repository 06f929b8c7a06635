"""Runs a game's frames, and times them for the dev server's statistics.

Tick(0.0167)    ->    the loop's steps, then the game's `draw`; the host asks for the picture afterwards
"""

from collections.abc import Callable
from typing import final

from gridbuild.engine._host import host
from gridbuild.engine._host.inputs import Input, Tick
from gridbuild.engine._time.frame import Frame
from gridbuild.engine._time.loop import Loop


@final
class Frames:
    def __init__(self, loop: Loop, draw: Callable[[Frame], object] | None, render: Callable[[], object]) -> None:
        self._loop = loop
        self._draw = draw
        self._render = render
        self._count = 0
        self._step_ms = 0.0
        self._draw_ms = 0.0
        host.receive(self._receive)
        host.run_frames(self.render)

    def render(self) -> None:
        if host.has_graphics():
            started = host.now()
            self._render()
            self._draw_ms += host.now() - started
            self._count += 1

    def timings(self) -> list[float]:
        return [self._loop.time, self._count, host.frame_ms(), self._step_ms, self._draw_ms]

    def _receive(self, record: Input) -> None:
        if isinstance(record, Tick):
            started = host.now()
            self._loop._pass_time(record)
            stepped = host.now()
            self._loop._draw(self._draw)
            self._step_ms = stepped - started
            self._draw_ms = host.now() - stepped
