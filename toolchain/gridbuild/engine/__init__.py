"""What a game needs around three.js. These names are public; the modules behind them are not.

A module is bundled only when a game uses one of its names, so each optional feature has a module of its own.
"""

from gridbuild.engine._assets.asset import Asset, AssetError
from gridbuild.engine._assets.files import load_json, load_text
from gridbuild.engine._assets.loading import asset_url, loading_progress
from gridbuild.engine._assets.models import load_model
from gridbuild.engine._assets.textures import load_texture
from gridbuild.engine._audio.mixer import Mixer
from gridbuild.engine._audio.sound import Sound
from gridbuild.engine._hud.hud import Hud
from gridbuild.engine._hud.rows import HudRows
from gridbuild.engine._input.actions import Actions
from gridbuild.engine._input.gamepad import Gamepad
from gridbuild.engine._input.mouse import Mouse
from gridbuild.engine._input.pointer import Pointer
from gridbuild.engine._owners.handles import Handle as Handle
from gridbuild.engine._saves.save import Save, reset_saves
from gridbuild.engine._saves.transfer import export_saves as export_saves
from gridbuild.engine._saves.transfer import import_saves as import_saves
from gridbuild.engine._stage.dispose import dispose
from gridbuild.engine._stage.expose import expose
from gridbuild.engine._stage.stage import ScreenPoint, Stage
from gridbuild.engine._time.easing import (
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
from gridbuild.engine._time.frame import Frame
from gridbuild.engine._time.loop import Loop
from gridbuild.engine._time.sequences import Steps, start_sequence
from gridbuild.engine._time.sequences import wait as wait
from gridbuild.engine._time.timers import Timer

# What `import *` binds. It is fixed, since one more name could replace a game's own. The rest are imported by name.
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
