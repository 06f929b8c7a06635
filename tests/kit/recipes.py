"""The recipes of docs/kit.md and docs/physics.md, and the assets that they and the fixtures name."""

from tests.kit.robot import robot
from tests.support import media
from tests.support.manual import recipes_in

SMALL = (480, 360)
RECIPES = recipes_in("kit.md") | recipes_in("physics.md")
ASSETS = {
    "animated_models": {"robot.glb": robot()},
    "sound_in_the_world": {"bell.wav": media.wav(0.25), "buzz.wav": media.wav(0.5), "tune.wav": media.wav(1)},
    "stack": {"hum.wav": media.wav(0.5), "tune.wav": media.wav(1), "note.txt": "arrived"},
}
