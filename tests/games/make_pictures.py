"""Retake the picture.jpg of 3D Snake, Grid Thirty and Cloud Hopper: `python -m tests.games.make_pictures`."""

import random
from pathlib import Path

from games.grid_thirty.rules import Race
from games.snake_3d.grid import Direction
from games.snake_3d.rules import Round
from gridbuild.project import load_project
from gridbuild.testing import GamePage
from gridbuild.testing.arcade import Arcade
from gridbuild.testing.browser import open_browser
from gridbuild.testing.tab import Opening
from tests.games.drivers import play_race, play_snake
from tests.games.test_cloud_hopper import replay, winning_play

ROOT = Path(__file__).parents[2]
SNAKE_SEED, SNAKE_SCORE = 7, 21
# A detour that brings the snake's own body into view, beside the food.
DETOUR = [(Direction.WEST, 3), (Direction.NORTH, 9), (Direction.WEST, 2), (Direction.SOUTH, 5)]
RACE_SEED, RACE_LAPS = 3, 0.93
# The fox is then in the air, on its way to the first slime.
HOPPER_TURNS = 58


def open_game(arcade, project, name, seed):
    game = GamePage(arcade.open(project, *project.select([name]), Opening.of(seed)))
    game.reload()
    return game


def main():
    project = load_project(ROOT)
    with open_browser() as browser, Arcade(browser) as arcade:
        game = open_game(arcade, project, "snake_3d", SNAKE_SEED)
        random.seed(SNAKE_SEED)
        round_ = Round()
        play_snake(game, round_, until=lambda: round_.score == SNAKE_SCORE)
        moves = [direction for direction, cells in DETOUR for _ in range(cells)]
        play_snake(game, round_, until=lambda: not moves, choose=lambda _: moves.pop(0))
        game.advance(0.15)
        game.screenshot(ROOT / "games/snake_3d/picture.jpg")

        game = open_game(arcade, project, "grid_thirty", RACE_SEED)
        random.seed(RACE_SEED)
        race = Race()
        play_race(game, race, until=lambda: race.player.progress > RACE_LAPS)
        game.screenshot(ROOT / "games/grid_thirty/picture.jpg")

        game = open_game(arcade, project, "cloud_hopper", 0)
        game.advance(0.1)
        game.press("Enter")
        replay(game, winning_play(0)[1][:HOPPER_TURNS])
        game.page.add_style_tag(content=".hint, .playing h2 { display: none }")
        game.screenshot(ROOT / "games/cloud_hopper/picture.jpg")


if __name__ == "__main__":
    main()
