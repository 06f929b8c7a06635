"""Moves a number, a vector, a rotation or a colour to another over game time.

    tween(loop, mesh.scale, (2, 2, 2), 0.1).to((1, 1, 1), 0.3).then(explode)    three legs, run in turn

A tween sets its value at the start of each step, so that rules see the same at any frame rate, and again for each
frame, so that it looks smooth. It names no attribute: the compiler could not see such a write.
"""

import math
from collections.abc import Callable
from typing import Any, Generic, TypeAlias, TypeVar, final, overload

from gridbuild.engine._owners.handles import Handle
from gridbuild.engine._time.loop import Loop
from gridbuild.engine._time.timers import SLACK, Timer
from gridbuild.kit._effects.tween_tracks import Goal, Track, track_for
from gridbuild.kit._vectors import Quat, Vec2, Vec3
from gridbuild.three import Color, Euler, Quaternion, Vector2, Vector3

_T = TypeVar("_T")
_Value = TypeVar("_Value", Vec2, Vec3, Quat, Vector2, Vector3, Euler, Quaternion, Color)
_Ease: TypeAlias = Callable[[float], float]

# The tween that is moving each of three.js's objects.
_movers: dict[object, Handle] = {}


@final
class _Leg:
    """A move, if it has an end; otherwise a wait, after which it may call something."""

    def __init__(self, seconds: float) -> None:
        if not 0.0 <= seconds < math.inf:
            raise ValueError(f"a tween's time must be 0 seconds or more, not {seconds}")
        self.seconds = seconds
        # Read when the leg first begins.
        self.start: list[float] | None = None
        self.end: list[float] | None = None
        self.ease: _Ease | None = None
        self.call: Callable[[], object] | None = None


@final
class Tween(Timer, Generic[_T]):
    """What `tween` returns. Add legs to it, `await` it, or cancel it."""

    def __init__(self, loop: Loop, track: Track, apply: Callable[[_T], object] | None) -> None:
        super().__init__(loop._clock(), 0.0, self._step)
        self._track = track
        self._apply = apply
        self._legs: list[_Leg] = []
        # The leg under way, and when it began.
        self._index = 0
        self._since = self._started = self._schedule.now
        self._when_done.append(loop._frame_begun.connect(self._draw).cancel)
        self._schedule.add_from_next_step(self, self._since)

    @property
    def value(self) -> _T:
        """Where it is now."""
        value: _T = self._track.value
        return value

    def to(self, end: Goal, seconds: float, *, ease: _Ease | None = None) -> "Tween[_T]":
        """Then move on to `end`."""
        leg = _Leg(seconds)
        leg.end = self._track.parts_of(end)
        leg.ease = ease
        return self._add(leg)

    def wait(self, seconds: float) -> "Tween[_T]":
        """Then stay for a while."""
        return self._add(_Leg(seconds))

    def then(self, handler: Callable[[], object]) -> "Tween[_T]":
        """Then call `handler`, unless the tween has been cancelled."""
        leg = _Leg(0.0)
        leg.call = handler
        return self._add(leg)

    def repeat(self, times: int | None = None) -> "Tween[_T]":
        """Run all the legs so far that many times in all, or for ever."""
        if self._seconds == 0.0 or (times is not None and times < 1):
            raise ValueError("a tween repeats 1 time or more, and only if it takes some time")
        runs = 0

        def rewind() -> None:
            nonlocal runs
            runs += 1
            if runs == times:
                runs = 0
            else:
                self._index = 0

        self._seconds *= math.inf if times is None else times
        return self.then(rewind)

    def _add(self, leg: _Leg) -> "Tween[_T]":
        if self._done:
            raise RuntimeError("this tween is done: start a new one")
        self._legs.append(leg)
        self._seconds += leg.seconds
        self._due = self._started + self._seconds
        return self

    def _step(self) -> None:
        now = self._schedule.now
        while not self._done:
            if self._index == len(self._legs):
                self.cancel()
                return
            leg = self._legs[self._index]
            ends_at = self._since + leg.seconds
            if now + SLACK < ends_at:
                self._move(leg, (now - self._since) / leg.seconds)
                self._schedule.add_from_next_step(self, ends_at if leg.end is None else now)
                return
            self._move(leg, 1.0)
            self._index += 1
            self._since = ends_at
            if leg.call is not None and not self._done:
                leg.call()

    def _draw(self, _: None) -> None:
        if self._index < len(self._legs) and self._schedule.frame_dt > 0.0:
            leg = self._legs[self._index]
            if leg.seconds > 0.0:
                self._move(leg, min(1.0, (self._schedule.frame_time - self._since) / leg.seconds))

    def _move(self, leg: _Leg, fraction: float) -> None:
        if leg.end is None:
            return
        if leg.start is None:
            leg.start = self._track.read()
        t = max(0.0, fraction) if leg.ease is None else leg.ease(max(0.0, fraction))
        if not math.isfinite(t):
            raise ValueError(f"a tween's `ease` gave {t}")
        self._track.move(leg.start, leg.end, t)
        if self._apply is not None:
            self._apply(self.value)


@overload
def tween(
    loop: Loop,
    start: float,
    end: float,
    seconds: float,
    apply: Callable[[float], object] | None = None,
    *,
    ease: _Ease | None = None,
    delay: float = 0.0,
) -> Tween[float]: ...
@overload
def tween(
    loop: Loop,
    start: _Value,
    end: Goal,
    seconds: float,
    apply: Callable[[_Value], object] | None = None,
    *,
    ease: _Ease | None = None,
    delay: float = 0.0,
) -> Tween[_Value]: ...
def tween(
    loop: Loop,
    start: Any,
    end: Goal,
    seconds: float,
    apply: Callable[[Any], object] | None = None,
    *,
    ease: _Ease | None = None,
    delay: float = 0.0,
) -> Tween[Any]:
    """Move from `start` to `end`, and call `apply` with each value. An object of three.js's is itself changed."""
    track = track_for(start)
    # Bad arguments must not leave a tween running.
    pause, move = _Leg(delay), _Leg(seconds)
    move.end, move.ease = track.parts_of(end), ease
    made: Tween[Any] = Tween(loop, track, apply)
    if track.is_in_place:
        if start in _movers:
            _movers[start].cancel()
        _movers[start] = made
        made._when_done.append(lambda: _movers.pop(start))
    if delay > 0.0:
        made._add(pause)
    else:
        move.start = track.read()
    return made._add(move)
