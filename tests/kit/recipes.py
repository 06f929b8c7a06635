"""The recipes of docs/kit.md, and the assets that they name."""

from tests.support.manual import recipes_in

SMALL = (480, 360)
RECIPES = recipes_in("kit.md")
ASSETS = {}
