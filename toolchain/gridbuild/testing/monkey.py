"""Plays a game at random, with keys, buttons, clicks and drags. The same seed gives the same input."""

import random
from collections.abc import Iterator

from gridbuild.testing.game_page import GamePage

_MOVES = 36
# Seconds of game time. Most input is brisk; the long waits give timers their turn.
_WAITS = (0.0, 0.05, 0.1, 0.25, 0.25, 0.5, 0.5, 1.0)
_LAST_WAIT = 10.0


class Monkey:
    def __init__(self, game: GamePage, seed: int) -> None:
        self._game = game
        self._random = random.Random(seed)
        self._held: list[str] = []
        self._untried: list[str] = []

    def play(self) -> Iterator[float]:
        """Yield after each move how much of the play is done, from 0 to 1."""
        self._game._ask("stayOnPage")
        self._game.advance(1.0)
        actions = self._game._tab.actions
        moves = max(_MOVES, 3 * len(actions))
        for move in range(moves):
            # The kinds of input take turns, so that a short play is sure to try every action.
            if move % 3 == 0 and actions:
                self._use_action(actions)
            elif move % 3 == 1:
                self._point(self._anywhere())
            else:
                self._improvise()
            self._game.advance(self._random.choice(_WAITS))
            yield move / moves
        for key in self._held:
            self._game.release(key)
        self._game.advance(_LAST_WAIT)
        yield 1.0

    def _improvise(self) -> None:
        buttons = self._game._ask("buttons")
        chance = self._random.random()
        if buttons and chance < 0.4:
            x, y = self._random.choice(buttons)
            self._point((x, y))
        elif self._held and chance < 0.7:
            self._game.release(self._held.pop(0))
        elif self._game._has_touch:
            self._point(self._anywhere())
        else:
            self._game.drag(self._anywhere(), self._anywhere())

    def _use_action(self, actions: dict[str, list[str]]) -> None:
        if not self._untried:
            self._untried = self._random.sample(list(actions), len(actions))
        name = self._untried.pop()
        if name in self._held:
            self._held.remove(name)
            self._game.release(name)
        self._game.hold(name)
        if not self._is_running():
            # That may have been a pause. Left on, it would waste half of the play.
            self._game.release(name)
            self._game.press(name)
        elif self._random.random() < 0.5:
            self._held.append(name)
        else:
            self._game.release(name)

    def _is_running(self) -> bool:
        return bool(self._game._ask("timeMoves"))

    def _anywhere(self) -> tuple[float, float]:
        # What can be clicked is more often near the middle.
        width, height = self._game._size
        return self._random.triangular(0, width - 1), self._random.triangular(0, height - 1)

    def _point(self, place: tuple[float, float]) -> None:
        if self._game._has_touch:
            self._game.tap(place)
        else:
            self._game.click(place)
