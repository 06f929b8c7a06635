"""What a game needs around three.js. These names are public; the modules behind them are not.

A module is bundled only when a game uses one of its names, so each optional feature has a module of its own.
"""

from gridbuild.engine._actions import Actions
from gridbuild.engine._asset import Asset, AssetError
from gridbuild.engine._dispose import dispose
from gridbuild.engine._easing import (
    clamp,
    damp,
    damp_factor,
    ease_in,
    ease_in_out,
    ease_out,
    ease_out_back,
    lerp,
    lerp_angle,
)
from gridbuild.engine._expose import expose
from gridbuild.engine._files import load_json, load_text
from gridbuild.engine._gamepad import Gamepad
from gridbuild.engine._hud import Hud
from gridbuild.engine._loading import asset_url, loading_progress
from gridbuild.engine._loop import Frame, Loop, Timer
from gridbuild.engine._mixer import Mixer
from gridbuild.engine._models import load_model
from gridbuild.engine._mouse import Mouse
from gridbuild.engine._pointer import Pointer
from gridbuild.engine._rows import HudRows
from gridbuild.engine._saves import Save
from gridbuild.engine._sequences import Steps, start_sequence
from gridbuild.engine._sound import Sound
from gridbuild.engine._stage import ScreenPoint, Stage
from gridbuild.engine._storage import reset_saves
from gridbuild.engine._textures import load_texture

__all__ = [
    "Actions",
    "Asset",
    "AssetError",
    "Frame",
    "Gamepad",
    "Hud",
    "HudRows",
    "Loop",
    "Mixer",
    "Mouse",
    "Pointer",
    "Save",
    "ScreenPoint",
    "Sound",
    "Stage",
    "Steps",
    "Timer",
    "asset_url",
    "clamp",
    "damp",
    "damp_factor",
    "dispose",
    "ease_in",
    "ease_in_out",
    "ease_out",
    "ease_out_back",
    "expose",
    "lerp",
    "lerp_angle",
    "load_json",
    "load_model",
    "load_text",
    "load_texture",
    "loading_progress",
    "reset_saves",
    "start_sequence",
]
