"""Writes the models and sounds in assets/: `python -m games.cloud_hopper.tools`.

This runs on your machine and is no part of the game.
"""

from pathlib import Path

from .figures import burr, fox, slime
from .glb import write_figure, write_props
from .props import props
from .sounds import sounds, write_wav

ASSETS = Path(__file__).parent.parent / "assets"

write_props(ASSETS / "props.glb", props())
for figure in (fox, slime, burr):
    write_figure(ASSETS / f"{figure.__name__}.glb", figure())
for name, samples in sounds().items():
    write_wav(ASSETS / "sounds" / f"{name}.wav", samples)
