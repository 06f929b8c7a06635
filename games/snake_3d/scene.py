"""Draws a round. Nothing here decides anything about the game."""

from gridbuild.engine import Frame, Stage
from gridbuild.three import Color, DirectionalLight, Fog, HemisphereLight, Scene

from .arena import build_arena
from .body import SnakeView
from .food import FoodView
from .rules import Round
from .view import HeadView

NAVY = 0x06101C


class SnakeScene:
    def __init__(self) -> None:
        self.view = HeadView()
        self.snake = SnakeView()
        self.food = FoodView()

        scene = Scene()
        scene.background = Color(NAVY)
        scene.fog = Fog(NAVY, 8, 30)
        sun = DirectionalLight(0xCDF3FF, 1.8)
        sun.position.set(3, 9, 6)
        scene.add(HemisphereLight(0x9FE4FF, 0x14345A, 1.3), sun, build_arena(), self.snake.group, self.food.group)

        self.stage = Stage(scene, self.view.camera)
        self.stage.on_resize(self._fit)

    def _fit(self) -> None:
        # An upright phone would see only a narrow slice of the arena.
        self.view.camera.zoom = 0.75 if self.stage.height > self.stage.width else 1.0

    def draw(self, round_: Round, glide: float, frame: Frame) -> None:
        snake, camera = round_.snake, self.view.camera
        self.snake.draw_head(snake, glide)
        self.view.follow(self.snake.head.position, snake.heading, frame.dt)
        self.snake.draw_body(snake, glide, camera.position)
        self.food.draw(round_.food, snake.head, camera, frame.time)
