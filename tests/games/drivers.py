"""Scripted players. Each looks at a game's rules and says what a person would press.

This module is in the dialect, since tests that also run as JavaScript import it. A `game` is a `GamePage`.
"""

import math
from collections.abc import Callable
from typing import Any

from games.grid_thirty import track
from games.grid_thirty.controls import Controls
from games.grid_thirty.rules import Race
from games.snake_3d.grid import Direction
from games.snake_3d.rules import Round

STEP = 1 / 60
SNAKE_KEYS = dict(zip(Direction, ["KeyW", "KeyS", "KeyA", "KeyD", "KeyQ", "KeyE"], strict=True))


def toward_food(round_: Round) -> Direction:
    """The safe move that ends nearest to the food."""
    snake, food = round_.snake, round_.food
    assert food is not None
    moves = {way: snake.head.neighbor(way) for way in Direction}
    safe = [way for way, cell in moves.items() if cell.in_arena and cell not in snake.cells]
    return min(safe, key=lambda way: sum(abs(a - b) for a, b in zip(moves[way], food, strict=True)))


def follow_lane(race: Race, lane: float = 0.0, boost: bool = False) -> Controls:
    """Full throttle, steering for a point a little way along the lane."""
    pose = race.player.pose
    x, z = track.point_at(track.laps_to(pose.x, pose.z, 0.0) + 0.06, lane)
    error = math.remainder(math.atan2(x - pose.x, z - pose.z) - pose.heading, math.tau)
    steering = 0 if abs(error) < 0.12 else -1 if error > 0 else 1
    return Controls(throttle=1, steering=steering, boost=boost)


def play_snake(
    game: Any, round_: Round, until: Callable[[], bool], choose: Callable[[Round], Direction] = toward_food
) -> None:
    """Play a CPython round, and press the same keys at the same steps in the browser."""
    steps = 0
    while not until():
        direction = choose(round_)
        if direction is not round_.snake.heading:
            game.advance(steps * STEP)
            game.press(SNAKE_KEYS[direction])
            round_.snake.steer(direction)
            steps = 0
        moves = round_.moves
        while round_.moves == moves:
            assert not round_.over
            round_.update(STEP)
            steps += 1
    game.advance(steps * STEP)


def play_race(game: Any, race: Race, until: Callable[[], bool]) -> None:
    """Boost along the centre line in a CPython race, and hold the same keys for the same steps in the browser."""
    game.hold("KeyW")
    game.hold("Space")
    while not until():
        controls = follow_lane(race, boost=True)
        if controls.steering:
            game.hold("KeyA" if controls.steering < 0 else "KeyD", 8 * STEP)
        else:
            game.advance(8 * STEP)
        for _ in range(8):
            race.update(controls, STEP)
