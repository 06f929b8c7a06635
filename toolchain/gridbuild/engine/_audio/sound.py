"""Loads an audio asset, and plays it through the mixer: once as an effect, or again and again as music."""

from typing import Final, final

from gridbuild.dom import ArrayBuffer, AudioBuffer, AudioBufferSourceNode, GainNode
from gridbuild.engine._assets.asset import Asset
from gridbuild.engine._assets.loading import Download
from gridbuild.engine._audio.mixer import Mixer, Output
from gridbuild.engine._host import host
from gridbuild.engine._time.easing import clamp


def _load_audio(path: str) -> Asset[AudioBuffer]:
    download: Download[AudioBuffer] = Download(path)

    def decode(data: ArrayBuffer) -> None:
        host.decode_audio(data).then(download.finish).catch(download.fail)

    return download.start(lambda url: host.fetch_bytes(url, decode, download.progress, download.lose, download.fail))


@final
class Sound:
    """An audio file in assets/. One that fails to load stays silent, and `asset` says why."""

    def __init__(self, mixer: Mixer, path: str, volume: float = 1.0) -> None:
        self._mixer = mixer
        self._volume = clamp(volume, 0.0, 1.0)
        self._channel: GainNode | None = None
        self._playing: list[AudioBufferSourceNode] = []
        self._loop_wanted = False
        self._loop_started = False
        self.asset: Final = _load_audio(path)
        self.asset.then(lambda audio: self._start_loop(), lambda error: None)
        mixer._start_handlers.append(self._start_loop)

    @property
    def volume(self) -> float:
        """From 0 to 1. A change is heard in what is already playing."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = clamp(volume, 0.0, 1.0)
        if self._channel is not None:
            self._channel.gain.value = self._volume

    def play(self, pitch: float = 1.0) -> None:
        """Play once, over whatever is playing, if it can be heard now. A pitch of 2 is an octave up."""
        if not pitch > 0.0:
            raise ValueError("a pitch must be more than 0")
        output = self._mixer._audible_output()
        if output is not None and self._is_loaded():
            source = self._start(output)
            source.playbackRate.value = pitch
            output.note_effect(source)

    def loop(self) -> None:
        """Play again and again, from as soon as it can be heard. If it is looping already, nothing changes."""
        self._loop_wanted = True
        self._start_loop()

    def stop(self) -> None:
        """Stop the loop and every play."""
        self._loop_wanted = False
        self._loop_started = False
        for source in self._playing:
            source.stop()

    def _is_loaded(self) -> bool:
        return self.asset.done and self.asset.error is None

    def _start_loop(self) -> None:
        output = self._mixer._output
        if self._loop_wanted and not self._loop_started and output is not None and self._is_loaded():
            self._loop_started = True
            self._start(output).loop = True

    def _start(self, output: Output) -> AudioBufferSourceNode:
        if self._channel is None:
            self._channel = output.channel(self._volume)
        source = output.context.createBufferSource()
        source.buffer = self.asset.result()
        source.connect(self._channel)
        source.addEventListener("ended", lambda event: self._playing.remove(source), once=True)
        source.start()
        self._playing.append(source)
        return source
