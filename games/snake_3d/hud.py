"""Keeps the page's text and pointers in step with the round."""

import math

from gridbuild.engine import Hud

from .grid import Direction
from .rules import Round
from .scene import SnakeScene

# A direction's key, and its button on the pad.
LABELS = {
    Direction.NORTH: "W ↑",
    Direction.SOUTH: "S ↓",
    Direction.WEST: "A ←",
    Direction.EAST: "D →",
    Direction.UP: "Q +",
    Direction.DOWN: "E \N{MINUS SIGN}",
}


class SnakeHud:
    def __init__(self, scene: SnakeScene) -> None:
        self._hud = Hud()
        self._scene = scene

    def draw(self, round_: Round, paused: bool) -> None:
        hud = self._hud
        hud.set_text("score", f"Score {round_.score}")
        hud.set_text("final-score", f"Score {round_.score}")
        hud.set_text("pause", "Resume" if paused else "Pause")
        hud.set_text("notice", "Paused" if paused else "Get ready" if round_.waiting else "")
        hud.set_visible("game-over", round_.over)
        self._show_turns(not round_.over)
        self._point_at_food(not round_.over)

    def _show_turns(self, playing: bool) -> None:
        hud, bearings = self._hud, self._scene.view.bearings
        hud.set_visible("turns", playing)
        hud.set_text("turn-top", LABELS[bearings.up])
        hud.set_text("turn-bottom", LABELS[bearings.up.opposite])
        hud.set_text("turn-right", LABELS[bearings.right])
        hud.set_text("turn-left", LABELS[bearings.right.opposite])

    def _point_at_food(self, playing: bool) -> None:
        food = self._scene.food.position
        self._hud.set_visible("food-arrow", playing and not self._scene.stage.project(food).on_screen)
        seen = self._scene.view.camera.worldToLocal(food.clone())
        self._hud.set_variable("food-arrow", "--angle", math.atan2(-seen.y, seen.x))
