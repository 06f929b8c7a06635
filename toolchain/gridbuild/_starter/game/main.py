"""The game starts here. It connects the rules to the player's input, the scene and the HUD."""

from gridbuild.engine import Actions, Frame, Hud, Loop, Stage

from .rules import Round
from .scene import View

# A button in hud.html with data-action="left" feeds the same action as these keys.
actions = Actions({"left": ["ArrowLeft", "KeyA"], "right": ["ArrowRight", "KeyD"], "restart": ["r"]})
loop = Loop(actions)
view = View()
stage = Stage(view.scene, view.camera)
hud = Hud()
state = Round()


def restart() -> None:
    global state
    state = Round()


def step(dt: float) -> None:
    state.step(actions.axis("left", "right"), dt)


def draw(frame: Frame) -> None:
    view.draw(state, frame.time)
    hud.set_text("score", f"Score {state.score}")
    hud.set_text("lives", f"Lives {state.lives}")
    hud.set_visible("game-over", state.over)


actions.on_press("restart", restart)
loop.on_step(step)
stage.on_resize(lambda: view.fit(stage.width / stage.height))
stage.run(loop, draw)
