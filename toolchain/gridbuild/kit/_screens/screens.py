"""A stack of screens, each of which owns what its code begins.

    screens.go(Title)      ->    [Title]
    screens.go(Level)      ->    [Level]           Title is left, and all that it began ends
    screens.push(Pause)    ->    [Level, Pause]    Level is drawn, but has no time and no input

A screen is made by `Screens`, from its class or a function, because its `__init__` has to run as its own code.
"""

from collections.abc import Callable
from typing import Final, TypeVar, final

from gridbuild.dom import HTMLElement
from gridbuild.engine._hud.hud import find_named
from gridbuild.engine._owners.handles import ON_TOP, PAUSED, RUNNING, Handle, Owner, current_owner, defer, run_as
from gridbuild.engine._stage.dispose import dispose
from gridbuild.engine._stage.stage import Stage
from gridbuild.engine._time.frame import Frame
from gridbuild.engine._time.loop import Loop
from gridbuild.engine._time.timers import Schedule
from gridbuild.three import Group, Object3D

_T = TypeVar("_T")
_Thing = TypeVar("_Thing", bound=Object3D)

_HOW: Final = "give `go` or `push` the class, as in go(Title), or a function, as in go(lambda: Level(2))"


@final
class _Layer:
    """A place on the stack."""

    def __init__(self, screens: "Screens", pauses: bool) -> None:
        self.screens = screens
        self.pauses = pauses
        self.owner = Owner()
        self.screen: Screen | None = None
        self.elements: list[HTMLElement] = []


_entering: _Layer | None = None


class Screen:
    """Subclass this, build the screen in `__init__`, and override what you need of `step`, `draw` and `leave`."""

    def __init__(self, hud: str | None = None) -> None:
        """`hud` names the screen's part of hud.html, which is shown until the screen is left."""
        layer = _entering
        if layer is None or layer.screen is not None or layer.owner is not current_owner():
            raise RuntimeError(f"a screen is made as it is entered: {_HOW}")
        layer.screen = self
        self.screens: Final = layer.screens
        # In the stage's scene. What it holds is disposed of when the screen is left.
        self.group: Final = Group()
        self.screens.stage.scene.add(self.group)
        Handle(lambda: dispose(self.group))
        self.screens.loop.on_step(lambda dt: self.step(dt))
        self.screens.loop.on_draw(lambda frame: self.draw(frame))
        if hud is not None:
            layer.elements = find_named(hud)
            self.screens._arrange()

    def add(self, thing: _Thing) -> _Thing:
        """Put `thing` in the screen's `group`, and return it."""
        self.group.add(thing)
        return thing

    def step(self, dt: float) -> None:
        """Called at each step, unless a screen above has paused this one."""

    def draw(self, frame: Frame) -> None:
        """Called at each frame. The frame tells the screen's own time."""

    def leave(self) -> None:
        """Called as the screen is left, while all that it owns is still there."""


@final
class Screens:
    """The stack. A change asked for in a handler is made once the present input or step is over."""

    def __init__(self, stage: Stage, loop: Loop) -> None:
        self.stage: Final = stage
        self.loop: Final = loop
        self._layers: list[_Layer] = []
        # How many there will be when the changes that wait have been made.
        self._promised = 0

    @property
    def top(self) -> Screen | None:
        """The screen that has the player's input."""
        return self._layers[-1].screen if self._layers else None

    def go(self, screen: Callable[[], Screen]) -> None:
        """Leave every screen, and enter this one."""
        _check_maker(screen)
        while self._promised:
            self.pop()
        self.push(screen)

    def push(self, screen: Callable[[], Screen], *, pause: bool = True) -> None:
        """Enter a screen above the others, which lose the input. Unless `pause` is false, their time stops too."""
        _check_maker(screen)
        self._promised += 1
        defer(lambda: self._enter(screen, pause))

    def pop(self) -> None:
        """Leave the top screen, and go on with the one below."""
        if not self._promised:
            raise RuntimeError("there is no screen to pop")
        self._promised -= 1
        defer(self._leave)

    def outside(self, action: Callable[[], _T]) -> _T:
        """Call `action` as no screen's code, so that what it begins, such as music, outlasts them all."""
        results: list[_T] = []
        run_as(None, lambda: results.append(action()))
        return results[0]

    def _enter(self, make: Callable[[], Screen], pauses: bool) -> None:
        global _entering
        layer = _entering = _Layer(self, pauses)
        self._layers.append(layer)
        self._arrange()
        try:
            run_as(layer.owner, lambda: self._start_clock(layer.owner))
            run_as(layer.owner, make)
        finally:
            _entering = None
        if layer.screen is None:
            raise TypeError("no screen was made: subclass Screen, and call super().__init__() in your __init__")

    def _start_clock(self, owner: Owner) -> None:
        loop = self.loop
        clock = loop._schedules[owner] = Schedule(loop.step)

        def run_step(dt: float) -> None:
            clock.spare = 0.0
            clock.run_step()

        def begin_frame(_: None) -> None:
            if owner.attention != PAUSED:
                clock.spare = loop._schedule.spare
            clock.begin_frame()

        Handle(lambda: loop._schedules.pop(owner))
        loop.on_step(run_step)
        loop._frame_begun.connect(begin_frame)

    def _leave(self) -> None:
        layer = self._layers[-1]
        if layer.screen is not None:
            run_as(layer.owner, layer.screen.leave)
        # The newest first, as it may stand on an older. Ending one may begin another, as in a `finally` block.
        while layer.owner.handles:
            for handle in reversed(list(layer.owner.handles)):
                handle.cancel()
        self._layers.pop()
        for element in layer.elements:
            element.toggleAttribute("hidden", True)
            element.toggleAttribute("inert", False)
        self._arrange()

    def _arrange(self) -> None:
        attention = ON_TOP
        for layer in reversed(self._layers):
            layer.owner.attention = attention
            attention = min(attention, PAUSED if layer.pauses else RUNNING)
        for layer in self._layers:
            for element in layer.elements:
                element.toggleAttribute("hidden", False)
                element.toggleAttribute("inert", layer.owner.attention != ON_TOP)
        # The press that chose "Resume" must not also be a jump.
        self.loop.actions._forget_presses()


def _check_maker(screen: object) -> None:
    if not callable(screen):
        raise TypeError(f"this is no way to make a screen: {_HOW}")
