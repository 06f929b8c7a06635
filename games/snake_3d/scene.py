"""Draws a round. Nothing here decides anything about the game."""

from gridbuild.engine import Frame, Stage
from gridbuild.three import Color, DirectionalLight, Fog, HemisphereLight, Scene

from .arena import WallTarget, build_arena
from .body import SIZE, SnakeView
from .food import FoodView
from .rules import Round
from .view import HeadView

NAVY = 0x06101C
SLIM = 0.48


class SnakeScene:
    def __init__(self) -> None:
        self.view = HeadView()
        self.snake = SnakeView()
        self.food = FoodView()
        self._target = WallTarget()

        scene = Scene()
        scene.background = Color(NAVY)
        scene.fog = Fog(NAVY, 8, 30)
        sun = DirectionalLight(0xCDF3FF, 1.8)
        sun.position.set(3, 9, 6)
        scene.add(HemisphereLight(0x9FE4FF, 0x3A78A8, 1.5), sun)
        scene.add(build_arena(), self._target.square, self.snake.group, self.food.group)

        self.stage = Stage(scene, self.view.camera)
        self.stage.on_resize(self._fit)

    def _fit(self) -> None:
        """An upright phone would see only a narrow slice of the arena, and too much of the snake's head."""
        camera, width, height = self.view.camera, self.stage.width, self.stage.height
        upright = height > width
        camera.zoom = 0.75 if upright else 1.0
        # A slim head, seen along its right side, fits in the left half and is clear of the pad.
        self.snake.narrow_head(SLIM if upright else 1.0)
        self.view.aside = SLIM * SIZE / 2 if upright else 0.0
        camera.setViewOffset(width, height, 0, -0.12 * height if upright else 0, width, height)

    def shows_food(self) -> bool:
        food = self.food.position
        return self.stage.project(food).on_screen and not self.snake.hides(food, self.view.camera.position)

    def draw(self, round_: Round, glide: float, frame: Frame) -> None:
        snake, camera = round_.snake, self.view.camera
        self.snake.draw_head(snake, glide)
        if round_.over:
            self.view.retreat(frame.dt)
        else:
            self.view.follow(self.snake.head.position, snake.heading, frame.dt)
        self.snake.head.quaternion.copy(self.view.turn)
        self._target.draw(snake)
        self.snake.draw_body(snake, glide, camera.position)
        self.food.draw(round_.food, snake.head, camera, frame.time)
