"""The effects and the music, from sine waves and noise."""

import math
import struct
import wave
from collections.abc import Sequence
from pathlib import Path
from random import Random

RATE = 16_000
Samples = list[float]

# In semitones above middle C: a bar's chord, and its tune in eight beats, with a dot for a rest.
C, F, G, A_MINOR, D_MINOR = (0, 4, 7), (-7, -3, 0), (-5, -1, 2), (-3, 0, 4), (-10, -7, -3)
BARS = [
    (C, " 7  . 12  . 16 14 12  ."),
    (A_MINOR, " 9  . 12  . 16  .  . 14"),
    (F, "12  .  9 12 17  . 16 12"),
    (G, "14  .  . 11  7  .  .  ."),
    (C, " 7  . 12  . 16 14 12  ."),
    (A_MINOR, " 9 12 16  . 21  . 19 16"),
    (G, "19  . 17 16 14  . 11 14"),
    (C, "12  .  .  .  .  . 12 14"),
    (F, "17  .  . 16 17  . 21  ."),
    (C, "19  .  . 16 12  .  .  ."),
    (D_MINOR, "17  . 16 14  9  . 12 14"),
    (G, "11  . 14  . 19  .  .  ."),
]
BEAT = 0.26


def hertz(semitones: float) -> float:
    return float(261.63 * 2 ** (semitones / 12))


def note(start: float, seconds: float, end: float | None = None, bright: float = 0.25, wobble: float = 0.0) -> Samples:
    """A struck note that dies away, and may slide to another pitch."""
    samples, phase = [], 0.0
    for index in range(int(seconds * RATE)):
        t = index / (seconds * RATE)
        pitch = start + ((start if end is None else end) - start) * t + wobble * math.sin(index / RATE * 110)
        phase += math.tau * hertz(pitch) / RATE
        overtones = bright * (1 - t) ** 3 * (math.sin(2 * phase) + 0.5 * math.sin(3 * phase))
        samples.append((math.sin(phase) + overtones) * min(1, index / 60) * (1 - t) ** 2.5)
    return samples


def noise(seconds: float, sharpness: float) -> Samples:
    dice, level, samples = Random(1), 0.0, []
    for index in range(int(seconds * RATE)):
        level += (dice.uniform(-1, 1) - level) * sharpness
        samples.append(level * min(1, index / 30) * (1 - index / (seconds * RATE)) ** 2)
    return samples


def mix(parts: Sequence[tuple[float, float, Samples]], loop_seconds: float | None = None) -> Samples:
    """Each part has its start and its volume. In a loop, what rings past the end is heard at the start."""
    length = int(loop_seconds * RATE) if loop_seconds else max(int(at * RATE) + len(part) for at, _, part in parts)
    mixed = [0.0] * length
    for at, volume, part in parts:
        for index, sample in enumerate(part, int(at * RATE)):
            mixed[index % length] += volume * sample
    return mixed


def run_of(pitches: Sequence[float], gap: float, ring: float) -> Samples:
    return mix([(gap * n, 1, note(pitch, ring)) for n, pitch in enumerate(pitches)])


def music() -> Samples:
    parts = []
    for bar, (chord, tune) in enumerate(BARS):
        for beat, pitch in enumerate(tune.split()):
            at = (8 * bar + beat) * BEAT
            if pitch != ".":
                ring = note(int(pitch), 0.9, bright=0.35)
                parts += [(at, 0.5, ring), (at + 3 * BEAT, 0.09, ring)]
            if beat in (0, 3, 4):
                parts.append((at, 0.55, note(chord[2 if beat == 4 else 0] - 12, 0.6, bright=0.6)))
            if beat in (2, 6):
                parts += [(at + 0.012 * n, 0.15, note(each, 0.35)) for n, each in enumerate(chord)]
            parts.append((at, 0.08 if beat % 2 else 0.04, noise(0.05, 0.9)))
    return mix(parts, 8 * len(BARS) * BEAT)


def sounds() -> dict[str, Samples]:
    return {
        "jump": note(0, 0.2, 17),
        "land": mix([(0, 1, noise(0.12, 0.12)), (0, 0.4, note(-14, 0.1, -24))]),
        "coin": mix([(0, 0.7, note(23, 0.1)), (0.06, 1, note(28, 0.35))]),
        "stomp": mix([(0, 1, note(9, 0.2, -14, bright=0.8)), (0, 0.8, noise(0.1, 0.4))]),
        "spring": note(-10, 0.5, 22, wobble=1.5),
        "hurt": mix([(0, 1, note(7, 0.4, -12, bright=1.2, wobble=1)), (0, 0.7, noise(0.15, 0.5))]),
        "fall": note(22, 0.8, -6, bright=0),
        "crumble": mix([(0.08 * n, 1 - 0.12 * n, noise(0.14, 0.2)) for n in range(6)]),
        "checkpoint": run_of([12, 16, 19, 24], 0.07, 0.5),
        "win": mix(
            [(0, 1, run_of([7, 12, 16, 19, 16, 19], 0.11, 0.4)), (0.7, 1, run_of([0, 12, 16, 19, 24], 0.02, 1.3))]
        ),
        "lose": run_of([7, 3, 0, -5], 0.22, 0.7),
        "select": note(19, 0.08),
        "music": music(),
    }


def write_wav(path: Path, samples: Samples) -> None:
    scale = 26_000 / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(sample * scale) for sample in samples)))
