"""Plays sounds at places in the world: quieter with distance, and from the side on which they are.

A voice goes on through its sound and the mixer like any other, so their volumes and the mute apply.
"""

from typing import Final, final

from gridbuild.dom import AudioNode, GainNode, StereoPannerNode
from gridbuild.engine._audio.mixer import Output
from gridbuild.engine._audio.sound import Sound, Voice, check_fade
from gridbuild.engine._owners.handles import PAUSED, Handle
from gridbuild.engine._time.frame import Frame
from gridbuild.engine._time.loop import Loop
from gridbuild.kit._checks import positive
from gridbuild.kit._effects.places import Place, end_with, fixed_or_followed, locate
from gridbuild.three import Object3D, Quaternion, Vector3

# Seconds. A volume that jumps at each frame would crackle.
_SMOOTHING: Final = 0.02
# Even a sound that is straight to one side reaches the other ear.
_WIDEST_PAN: Final = 0.8


@final
class Listener:
    """The player's ears, which are where `ears` is: most often the camera."""

    def __init__(self, loop: Loop, ears: Object3D) -> None:
        self._loop = loop
        self._ears = ears
        self._offset = Vector3()
        self._place = Vector3()
        self._turn = Quaternion()

    def play(self, sound: Sound, at: Place, *, reach: float = 40.0, pitch: float = 1.0) -> None:
        """Play once, at a point or following an object. At a distance of `reach` it has died away."""
        _Source(self, sound, at, reach, False).voice.play(pitch)

    def loop(self, sound: Sound, at: Place, *, reach: float = 40.0, fade: float = 0.0) -> Handle:
        """Play again and again, until cancelled. It is silent while the game is paused."""
        check_fade(fade)
        voice = _Source(self, sound, at, reach, True).voice
        voice.last_fade = max(fade, voice.last_fade)
        voice.loop(fade)
        return voice

    def _offset_of(self, place: Object3D | Vector3) -> Vector3:
        """From the ears, with x to their right. Their scale does not count."""
        locate(place, self._offset).sub(self._ears.getWorldPosition(self._place))
        return self._offset.applyQuaternion(self._ears.getWorldQuaternion(self._turn).invert())


@final
class _Source:
    def __init__(self, listener: Listener, sound: Sound, at: Place, reach: float, is_loop: bool) -> None:
        self._listener = listener
        self._place = fixed_or_followed(at)
        self._reach = positive(reach, "reach")
        self._is_loop = is_loop
        self._nodes: tuple[Output, GainNode, StereoPannerNode] | None = None
        self._volume = 0.0
        self._pan = 0.0
        self.voice: Final = Voice(sound, self._route)
        self.voice.companions.append(listener._loop.on_draw(self._draw))
        if is_loop:
            self.voice.companions.append(end_with(self._place, self.voice))

    def _route(self, output: Output, into: AudioNode) -> AudioNode:
        self._measure()
        gain, panner = output.channel(self._volume, into), output.context.createStereoPanner()
        panner.pan.value = self._pan
        panner.connect(gain)
        self._nodes = (output, gain, panner)
        return panner

    def _measure(self) -> None:
        offset = self._listener._offset_of(self._place)
        distance = offset.length()
        owner = self.voice._owner
        is_paused = self._listener._loop.paused or (owner is not None and owner.attention == PAUSED)
        if distance < self._reach and not (is_paused and self._is_loop):
            self._volume = (1.0 - distance / self._reach) ** 2
            # What passes close by does not leap from ear to ear.
            self._pan = _WIDEST_PAN * offset.x / max(distance, self._reach / 40.0)
        else:
            self._volume = 0.0

    def _draw(self, frame: Frame) -> None:
        if self._nodes is not None:
            output, gain, panner = self._nodes
            volume, pan = self._volume, self._pan
            self._measure()
            if volume != self._volume or pan != self._pan:
                gain.gain.setTargetAtTime(self._volume, output.context.currentTime, _SMOOTHING)
                panner.pan.setTargetAtTime(self._pan, output.context.currentTime, _SMOOTHING)
