"""3D Snake: joins the player's input, the rules, the scene and the HUD."""

from gridbuild.engine import Actions, Frame, Loop, expose

from .grid import Direction
from .hud import SnakeHud
from .rules import Round
from .scene import SnakeScene

KEYS = {
    "north": ["ArrowUp", "KeyW"],
    "south": ["ArrowDown", "KeyS"],
    "west": ["ArrowLeft", "KeyA"],
    "east": ["ArrowRight", "KeyD"],
    "up": ["KeyQ"],
    "down": ["KeyE"],
    "forward": [],
    "pause": ["Space"],
    "restart": [],
    "play-again": ["Enter", "NumpadEnter"],
}


class Game:
    def __init__(self) -> None:
        self.round = Round()
        self.scene = SnakeScene()
        self.hud = SnakeHud(self.scene)

        actions = Actions(KEYS)
        actions.on_press("north", lambda: self.steer(Direction.NORTH))
        actions.on_press("south", lambda: self.steer(Direction.SOUTH))
        actions.on_press("west", lambda: self.steer(Direction.WEST))
        actions.on_press("east", lambda: self.steer(Direction.EAST))
        actions.on_press("up", lambda: self.steer(Direction.UP))
        actions.on_press("down", lambda: self.steer(Direction.DOWN))
        actions.on_press("forward", self.keep_heading)
        actions.on_press("pause", self.toggle_pause)
        actions.on_press("restart", self.restart)
        actions.on_press("play-again", self.play_again)
        self.loop = Loop(actions)
        self.loop.on_step(self.update)

    def steer(self, direction: Direction) -> None:
        if not self.loop.paused:
            self.round.snake.steer(direction)

    def keep_heading(self) -> None:
        self.round.snake.keep_heading()

    def toggle_pause(self) -> None:
        if not self.round.over:
            self.loop.paused = not self.loop.paused

    def play_again(self) -> None:
        if self.round.over:
            self.restart()

    def restart(self) -> None:
        self.round = Round()
        self.loop.paused = False
        self.scene.view.reset()

    def update(self, seconds: float) -> None:
        self.round.update(seconds)

    def draw(self, frame: Frame) -> None:
        self.scene.draw(self.round, self.round.glide(frame.blend * self.loop.step), frame)
        self.hud.draw(self.round, self.loop.paused)


game = Game()
# What the browser tests read.
expose("cells", lambda: game.round.snake.cells)
expose("food", lambda: game.round.food)
expose("camera", game.scene.view.describe)
game.scene.stage.run(game.loop, game.draw)
