"""A copy of a glTF model that plays its clips by name.

Each clip's time and weight are kept here, on game time, and three.js's mixer only poses the model. Its own fades start
from a full weight, so one that interrupts another would make the model jump.
"""

import math
from typing import final

from gridbuild.engine._time.frame import Frame
from gridbuild.engine._time.loop import Loop
from gridbuild.engine._time.timers import SLACK, Timer
from gridbuild.kit._checks import not_negative
from gridbuild.three import AnimationAction, AnimationMixer, Group, Object3D
from gridbuild.three.addons import GLTF, SkeletonUtils


@final
class _Playing:
    def __init__(self, name: str, action: AnimationAction, duration: float) -> None:
        self.name = name
        self.action = action
        self.duration = duration
        self.time = 0.0
        self.speed = 1.0
        self.once = False
        # When the present cross-fade began.
        self.weight = 0.0


@final
class AnimatedModel(Group):
    """Each has a skeleton of its own, and shares the geometry, materials and clips of `model`."""

    def __init__(self, loop: Loop, model: GLTF, *, shadows: bool = False) -> None:
        def use_shadows(part: Object3D) -> None:
            part.castShadow = part.receiveShadow = True

        super().__init__()
        copy = SkeletonUtils.clone(model.scene)
        if shadows:
            copy.traverse(use_shadows)
        self.add(copy)
        self._clips = {clip.name: clip for clip in model.animations}
        self._mixer = AnimationMixer(copy)
        self._clock = loop._clock()
        # The last is the one that was asked for, and the others are fading out.
        self._playing: list[_Playing] = []
        self._fade = 0.0
        self._faded = 0.0
        self._timer: Timer | None = None
        self._asked_at = -math.inf
        handles = [loop.on_step(self._step), loop.on_draw(self._draw)]

        def end(event: object) -> None:
            for handle in handles:
                handle.cancel()
            self._end_clip()

        self.addEventListener("dispose", end)

    @property
    def clips(self) -> list[str]:
        """The names that `play` takes."""
        return list(self._clips)

    @property
    def clip(self) -> str | None:
        """The name that was last played."""
        return self._playing[-1].name if self._playing else None

    def play(
        self, name: str, *, fade: float = 0.2, speed: float = 1.0, once: bool = False, restart: bool = False
    ) -> Timer:
        """Cross-fade to a clip. If it is playing, only its speed changes. The timer is done when the clip is."""
        if name not in self._clips:
            raise ValueError(f"unknown clip '{name}': the model has {', '.join(self._clips) or 'none'}")
        not_negative(fade, "fade")
        not_negative(speed, "speed")
        timer, now = self._timer, self._clock.now
        # A game that names its state's clip in every step does not mean a jump to be played twice.
        is_held = once and now - self._asked_at < 1.5 * self._clock.step
        self._asked_at = now
        if timer is None or (timer.done and not is_held) or restart or name != self.clip:
            self._start(name, fade, restart or once)
            self._end_clip()
            timer = self._timer = Timer(self._clock, math.inf, lambda: None)
        self._playing[-1].speed = speed
        self._playing[-1].once = once
        return timer

    def _start(self, name: str, fade: float, rewinds: bool) -> None:
        blend = self._blend(0.0)
        chosen: _Playing | None = None
        for playing in self._playing:
            playing.weight = self._weight(playing, blend)
            if playing.name == name:
                chosen = playing
        # The first clip has nothing to fade from.
        self._fade, self._faded = fade if self._playing else 0.0, 0.0
        if chosen is None:
            clip = self._clips[name]
            chosen = _Playing(name, self._mixer.clipAction(clip).play(), clip.duration)
        elif rewinds or chosen.once:
            chosen.time = 0.0
        self._playing = [*[playing for playing in self._playing if playing is not chosen], chosen]

    def _end_clip(self) -> None:
        if self._timer is not None:
            self._timer.cancel()

    def _blend(self, ahead: float) -> float:
        return (self._faded + ahead) / self._fade if self._faded + ahead < self._fade else 1.0

    def _weight(self, playing: _Playing, blend: float) -> float:
        return playing.weight * (1.0 - blend) + (blend if playing is self._playing[-1] else 0.0)

    def _step(self, dt: float) -> None:
        if not self._playing:
            return
        self._faded += dt
        for playing in self._playing:
            playing.time += dt * playing.speed
        while len(self._playing) > 1 and self._faded >= self._fade:
            self._playing.pop(0).action.stop()
        current = self._playing[-1]
        if current.once and current.time + SLACK >= current.duration:
            self._end_clip()

    def _draw(self, frame: Frame) -> None:
        ahead = frame.blend * self._clock.step
        blend = self._blend(ahead)
        for playing in self._playing:
            time, duration = playing.time + ahead * playing.speed, playing.duration
            playing.action.time = min(time, duration) if playing.once or duration == 0.0 else time % duration
            playing.action.weight = self._weight(playing, blend)
        self._mixer.update(0.0)
