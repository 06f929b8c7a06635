"""The keys and pad controls, the camera that they steer by, and what they ask of the fox."""

from gridbuild.engine import Actions, Loop
from gridbuild.kit import FollowCamera
from gridbuild.three import Camera

from .hero import Wish
from .rules import Run

KEYS = {
    "forward": ["KeyW", "ArrowUp"],
    "back": ["KeyS", "ArrowDown"],
    "left": ["KeyA", "ArrowLeft"],
    "right": ["KeyD", "ArrowRight"],
    "jump": ["Space"],
    "look-left": ["KeyQ"],
    "look-right": ["KeyE"],
    "look-up": [],
    "look-down": [],
    "pause": ["Escape", "KeyP"],
}
PAD = {
    "forward": ["LeftStickUp", "DpadUp"],
    "back": ["LeftStickDown", "DpadDown"],
    "left": ["LeftStickLeft", "DpadLeft"],
    "right": ["LeftStickRight", "DpadRight"],
    "jump": ["A"],
    "look-left": ["RightStickLeft"],
    "look-right": ["RightStickRight"],
    "look-up": ["RightStickUp"],
    "look-down": ["RightStickDown"],
    "pause": ["Start"],
}
REBINDABLE = ["forward", "back", "left", "right", "jump", "look-left", "look-right"]


def follow(loop: Loop, camera: Camera, run: Run) -> FollowCamera:
    body, space = run.hero.body, run.space
    return FollowCamera(loop, camera, body, space=space, distance=9, height=2.2, pitch=-0.33, lag=0.14, swing=0.45)


def steer(actions: Actions, rig: FollowCamera, dt: float) -> Wish:
    """Turns the view, and reads the rest as seen from there."""
    rig.turn(2.4 * dt * actions.axis("look-left", "look-right"), 1.4 * dt * actions.axis("look-down", "look-up"))
    rig.pitch = max(-1.2, min(rig.pitch, 0.0))
    way = rig.direction(actions.axis("left", "right"), actions.axis("back", "forward"))
    return Wish(way, actions.pressed("jump"), actions.held("jump"))
