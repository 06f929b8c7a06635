"""Keeps the page's text and pointers in step with the round."""

from gridbuild.engine import Hud

from .grid import Direction
from .rules import Round
from .scene import SnakeScene

# A direction's key, and its button on the pad.
LABELS = {
    Direction.NORTH: ("W", "↑"),
    Direction.SOUTH: ("S", "↓"),
    Direction.WEST: ("A", "←"),
    Direction.EAST: ("D", "→"),
    Direction.UP: ("Q", "+"),
    Direction.DOWN: ("E", "\N{MINUS SIGN}"),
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
        self._point_at_food(round_)

    def _show_turns(self, playing: bool) -> None:
        hud, bearings = self._hud, self._scene.view.bearings
        hud.set_visible("turns", playing)
        up, right = bearings.up, bearings.right
        for edge, direction in [("top", up), ("bottom", up.opposite), ("right", right), ("left", right.opposite)]:
            key, button = LABELS[direction]
            hud.set_text(f"key-{edge}", key)
            hud.set_text(f"button-{edge}", button)

    def _point_at_food(self, round_: Round) -> None:
        snake, angle = round_.snake, None
        if round_.food is not None and not round_.over and not self._scene.shows_food():
            angle = self._scene.view.bearings.angle_to(round_.food, snake.head, snake.can_enter)
        self._hud.set_visible("food-arrow", angle is not None)
        if angle is not None:
            self._hud.set_variable("food-arrow", "--angle", angle)
