"""Loads an audio asset, and plays it through the mixer: once as an effect, or again and again as music.

source  ->  the voice's fade  ->  the sound's volume  ->  music or effects  ->  the mixer's volume and mute
"""

import math
from collections.abc import Callable
from typing import Final, final

from gridbuild.dom import ArrayBuffer, AudioBuffer, AudioBufferSourceNode, AudioNode, GainNode
from gridbuild.engine._assets.asset import Asset
from gridbuild.engine._assets.loading import Download
from gridbuild.engine._audio.mixer import Mixer, Output, as_volume
from gridbuild.engine._host import host
from gridbuild.engine._owners.handles import Handle

# Seconds. What a screen leaves playing dies away, so that the click that left it is still heard.
_LAST_FADE: Final = 0.25


def _load_audio(path: str) -> Asset[AudioBuffer]:
    download: Download[AudioBuffer] = Download(path)

    def decode(data: ArrayBuffer) -> None:
        host.decode_audio(data).then(download.finish).catch(download.fail)

    return download.start(lambda url: host.fetch_bytes(url, decode, download.progress, download.lose, download.fail))


def check_fade(seconds: float) -> None:
    if not 0.0 <= seconds < math.inf:
        raise ValueError("a fade must last 0 seconds or more")


@final
class Sound:
    """An audio file in assets/. One that fails to load stays silent, and `asset` says why."""

    def __init__(self, mixer: Mixer, path: str, volume: float = 1.0, *, music: bool = False) -> None:
        self._mixer = mixer
        self._volume = as_volume(volume)
        self._is_music = music
        self._channel: GainNode | None = None
        self._voices: dict[Voice, None] = {}
        self._loop: Voice | None = None
        self.asset: Final = _load_audio(path)

    @property
    def volume(self) -> float:
        """From 0 to 1. A change is heard in what is already playing."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = as_volume(volume)
        if self._channel is not None:
            self._channel.gain.value = self._volume

    def play(self, pitch: float = 1.0) -> None:
        """Play once, over whatever is playing, if it can be heard now. A pitch of 2 is an octave up."""
        Voice(self).play(pitch)

    def loop(self, fade: float = 0.0) -> None:
        """Play again and again, from as soon as it can be heard. If it is looping already, nothing changes."""
        check_fade(fade)
        if self._loop is None or self._loop.done:
            self._loop = Voice(self)
            self._loop.loop(fade)

    def stop(self, fade: float = 0.0) -> None:
        """Stop the loop and every play, dying away over `fade` seconds."""
        check_fade(fade)
        for voice in list(self._voices):
            voice.last_fade = fade
            voice.cancel()

    def _is_loaded(self) -> bool:
        return self.asset.done and self.asset.error is None

    def _inlet(self, output: Output) -> AudioNode:
        if self._channel is None:
            self._channel = output.channel(self._volume, output.music if self._is_music else output.effects)
        return self._channel


@final
class Voice(Handle):
    """One playing of a sound. `route` may put nodes of its own before the one that it is given."""

    def __init__(self, sound: Sound, route: Callable[[Output, AudioNode], AudioNode] | None = None) -> None:
        super().__init__(self._end)
        self.last_fade = _LAST_FADE
        self._sound = sound
        self._route = route
        # These end with it.
        self.companions: list[Handle] = []
        self._stop: Callable[[], object] | None = None
        sound._voices[self] = None

    def play(self, pitch: float) -> None:
        if not 0.0 < pitch < math.inf:
            self.cancel()
            raise ValueError("a pitch must be more than 0")
        output = self._sound._mixer._audible_output()
        if output is None or not self._sound._is_loaded():
            self.cancel()
            return
        source = self._start(output, 0.0)
        source.playbackRate.value = pitch
        source.addEventListener("ended", lambda event: self.cancel())
        output.note_effect(source)

    def loop(self, fade: float) -> None:
        sound = self._sound

        def start_if_ready(_: object) -> None:
            output = sound._mixer._output
            if self._stop is None and output is not None and sound._is_loaded():
                self._start(output, fade).loop = True

        self.companions += [
            sound._mixer._started.connect(start_if_ready),
            sound.asset.then(start_if_ready, start_if_ready),
        ]

    def _start(self, output: Output, fade: float) -> AudioBufferSourceNode:
        context, inlet = output.context, self._sound._inlet(output)
        fader = output.channel(1.0, inlet if self._route is None else self._route(output, inlet))
        started = context.currentTime
        if fade > 0.0:
            fader.gain.setValueAtTime(0.0, started).linearRampToValueAtTime(1.0, started + fade)
        source = context.createBufferSource()
        source.buffer = self._sound.asset.result()
        source.connect(fader)
        source.addEventListener("ended", lambda event: fader.disconnect())
        source.start()

        def stop() -> None:
            now = context.currentTime
            # Worked out, since Firefox's `gain.value` does not follow a ramp.
            level = (now - started) / fade if now < started + fade else 1.0
            fader.gain.cancelScheduledValues(now).setValueAtTime(level, now)
            fader.gain.linearRampToValueAtTime(0.0, now + self.last_fade)
            source.stop(now + self.last_fade)

        self._stop = stop
        return source

    def _end(self) -> None:
        del self._sound._voices[self]
        for handle in self.companions:
            handle.cancel()
        if self._stop is not None:
            self._stop()
