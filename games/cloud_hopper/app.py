"""What all the screens share."""

from dataclasses import dataclass

from gridbuild.engine import Actions, Gamepad, Hud, Loop, Mixer, Save, Sound, Stage, load_json, load_model
from gridbuild.kit import KeyBindings, Screens, Stick
from gridbuild.three import PerspectiveCamera, Scene
from gridbuild.three.addons import GLTF

from .controls import KEYS, PAD, REBINDABLE
from .levels import Level, read_level
from .progress import Progress, Settings
from .scenery import Props

LEVELS = ["meadow", "canyon", "summit"]
FIGURES = ["fox", "slime", "burr"]
VOLUMES = {"jump": 0.35, "land": 0.3, "coin": 0.3, "stomp": 0.6, "spring": 0.5, "hurt": 0.6, "fall": 0.4}
VOLUMES |= {"crumble": 0.5, "checkpoint": 0.5, "win": 0.7, "lose": 0.6, "select": 0.25}


@dataclass
class Assets:
    props: Props
    figures: dict[str, GLTF]
    levels: list[Level]


async def load_assets() -> Assets:
    props = load_model("props.glb")
    figures = {name: load_model(f"{name}.glb") for name in FIGURES}
    levels = [load_json(f"levels/{name}.json") for name in LEVELS]
    return Assets(
        Props(await props),
        {name: await figure for name, figure in figures.items()},
        [read_level(await level) for level in levels],
    )


actions = Actions(KEYS)
bindings = KeyBindings(actions, REBINDABLE)
loop = Loop(actions)
camera = PerspectiveCamera(52, 1, 0.3, 400)
stage = Stage(Scene(), camera)
screens = Screens(stage, loop)
hud = Hud()
Gamepad(loop, PAD)
Stick(actions, "stick")

mixer = Mixer()
sounds = {name: Sound(mixer, f"sounds/{name}.wav", volume) for name, volume in VOLUMES.items()}
music = Sound(mixer, "sounds/music.wav", 0.6, music=True)

saved_progress = Save("progress", Progress())
saved_settings = Save("settings", Settings())
progress = saved_progress.load()
settings = saved_settings.load()


def apply_settings() -> None:
    mixer.music_volume = settings.music
    mixer.effects_volume = settings.effects


def fit_view() -> None:
    # An upright phone would see little to either side.
    camera.fov = 74 if stage.height > stage.width else 52
