"""Grid Thirty: joins the driver's input, the rules, the scene and the HUD."""

from gridbuild.engine import Actions, Frame, Hud, Loop, expose

from .controls import Cockpit
from .rules import LAPS, Race, ordinal
from .scene import RaceScene

KEYS = {
    "accelerate": ["ArrowUp", "KeyW"],
    "brake": ["ArrowDown", "KeyS"],
    "left": ["ArrowLeft", "KeyA"],
    "right": ["ArrowRight", "KeyD"],
    "boost": ["Space"],
    "touch-left": [],
    "touch-right": [],
    "touch-boost": [],
}

actions = Actions(KEYS)
cockpit = Cockpit(actions.held)
race = Race()
scene = RaceScene(race)
hud = Hud()


def update(seconds: float) -> None:
    race.update(cockpit.read(), seconds)


def draw(frame: Frame) -> None:
    scene.draw(frame)
    hud.set_text("place", ordinal(race.place))
    hud.set_text("lap", f"{race.lap}/{LAPS}")
    hud.set_text("speed", str(race.kmh))


# What the browser tests read.
expose("poses", lambda: [car.pose for car in race.cars])
expose("car parts", scene.fleet.part_names)

loop = Loop(actions)
loop.on_step(update)
scene.stage.run(loop, draw)
