"""The recipes of docs/kit.md, and the assets that they and the fixtures name."""

from tests.support import media
from tests.support.manual import recipes_in

SMALL = (480, 360)
RECIPES = recipes_in("kit.md")
ASSETS = {
    "stack": {"hum.wav": media.wav(0.5), "note.txt": "arrived"},
}
