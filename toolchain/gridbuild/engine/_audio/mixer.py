"""The game's sound output: its volume, when it can be heard, and tones that need no file."""

from typing import Final, Literal, final

from gridbuild.dom import AudioNode, AudioScheduledSourceNode, GainNode
from gridbuild.engine._host import host
from gridbuild.engine._owners.handles import PAUSED, Signal
from gridbuild.engine._time.easing import clamp

# Seconds. A tone that starts at full volume clicks.
_ATTACK: Final = 0.005
# Seconds. A new context takes a moment to start, and the effects of the first gesture wait that long for it.
_START_UP: Final = 0.5


def as_volume(volume: float) -> float:
    if volume != volume:
        raise ValueError("a volume must be a number from 0 to 1, not nan")
    return clamp(volume, 0.0, 1.0)


@final
class Output:
    """What exists once the browser allows sound."""

    def __init__(self) -> None:
        self.context: Final = host.open_audio()
        self.master: Final = self.channel(1.0, self.context.destination)
        self.music: Final = self.channel(1.0, self.master)
        self.effects: Final = self.channel(1.0, self.master)
        # The effects that wait for the context to start. None once that time is over.
        self._early: list[AudioScheduledSourceNode] | None = []
        host.after(_START_UP, self._end_start_up)

    def is_audible(self) -> bool:
        """An effect that cannot be heard now is dropped, or all of them would burst out together later."""
        if self.context.state == "running":
            self._early = None
        return not host.is_hidden() and (self.context.state == "running" or self._early is not None)

    def note_effect(self, source: AudioScheduledSourceNode) -> None:
        if self._early is not None:
            self._early.append(source)

    def _end_start_up(self) -> None:
        if self._early is not None and self.context.state != "running":
            for source in self._early:
                source.stop()
        self._early = None

    def channel(self, volume: float, into: AudioNode) -> GainNode:
        channel = self.context.createGain()
        channel.gain.value = volume
        channel.connect(into)
        return channel


@final
class Mixer:
    """Browsers allow sound from the player's first click, tap, key or pad button. It stops while the tab is hidden."""

    def __init__(self) -> None:
        self._volume = 1.0
        self._music_volume = 1.0
        self._effects_volume = 1.0
        self._muted = False
        self._output: Output | None = None
        self._started: Signal[None] = Signal(PAUSED)
        host.watch_gestures(self._wake, self._follow_page)
        host.on_failure(self._follow_page)

    @property
    def volume(self) -> float:
        """The volume of all sound, from 0 to 1."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = as_volume(volume)
        self._apply_volume()

    @property
    def music_volume(self) -> float:
        """The volume of each `Sound` that is music, from 0 to 1."""
        return self._music_volume

    @music_volume.setter
    def music_volume(self, volume: float) -> None:
        self._music_volume = as_volume(volume)
        self._apply_volume()

    @property
    def effects_volume(self) -> float:
        """The volume of tones and of every other `Sound`, from 0 to 1."""
        return self._effects_volume

    @effects_volume.setter
    def effects_volume(self, volume: float) -> None:
        self._effects_volume = as_volume(volume)
        self._apply_volume()

    @property
    def muted(self) -> bool:
        """Silences all sound, and leaves `volume` as it is."""
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._apply_volume()

    def tone(
        self,
        frequency: float,
        seconds: float,
        *,
        wave: Literal["sine", "square", "sawtooth", "triangle"] = "sine",
        volume: float = 0.3,
        slide_to: float | None = None,
    ) -> None:
        """Play a note of `frequency` hertz that fades out, and slides to another frequency if one is given."""
        if not seconds > 0.0:
            raise ValueError("a tone must be longer than 0 seconds")
        output = self._audible_output()
        if output is None:
            return
        start = output.context.currentTime
        end = start + max(seconds, 2 * _ATTACK)
        channel = output.channel(0.0, output.effects)
        channel.gain.setValueAtTime(0.0, start)
        channel.gain.linearRampToValueAtTime(clamp(volume, 0.0, 1.0), start + _ATTACK)
        channel.gain.linearRampToValueAtTime(0.0, end)
        oscillator = output.context.createOscillator()
        oscillator.type = wave
        oscillator.frequency.setValueAtTime(frequency, start)
        if slide_to is not None:
            oscillator.frequency.linearRampToValueAtTime(slide_to, end)
        oscillator.connect(channel)
        oscillator.addEventListener("ended", lambda event: channel.disconnect())
        oscillator.start()
        oscillator.stop(end)
        output.note_effect(oscillator)

    def _audible_output(self) -> Output | None:
        return self._output if self._output is not None and self._output.is_audible() else None

    def _wake(self) -> None:
        if self._output is None and not host.has_failed():
            try:
                self._output = Output()
            except Exception:
                return  # Without a sound device the game plays on in silence.
            self._apply_volume()
            self._started.emit(None)
        self._follow_page()

    def _follow_page(self) -> None:
        if self._output is not None:
            context = self._output.context
            change = context.suspend() if host.is_hidden() or host.has_failed() else context.resume()
            # If the browser refuses, the next gesture asks again.
            change.catch(lambda refusal: None)

    def _apply_volume(self) -> None:
        if self._output is not None:
            self._output.master.gain.value = 0.0 if self._muted else self._volume
            self._output.music.gain.value = self._music_volume
            self._output.effects.gain.value = self._effects_volume
