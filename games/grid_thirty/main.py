"""Grid Thirty: joins the driver's input, the rules, the scene and the HUD."""

from gridbuild.engine import Actions, Frame, Hud, Loop, expose

from .controls import Cockpit
from .rules import LAPS, Race, ordinal, race_time
from .scene import RaceScene

KEYS = {
    "accelerate": ["ArrowUp", "KeyW"],
    "brake": ["ArrowDown", "KeyS"],
    "left": ["ArrowLeft", "KeyA"],
    "right": ["ArrowRight", "KeyD"],
    "boost": ["Space"],
    "race-again": ["Enter", "NumpadEnter"],
    "touch-left": [],
    "touch-right": [],
    "touch-boost": [],
}


class Game:
    def __init__(self) -> None:
        self.actions = Actions(KEYS)
        self.cockpit = Cockpit(self.actions.held)
        self.race = Race()
        self.loop = Loop(self.actions)
        self.scene = RaceScene(self.race, self.loop)
        self.hud = Hud()
        self.actions.on_press("race-again", self.race_again)
        self.hud.on_click("race-again", self.race_again)
        self.loop.on_step(self.update)

    def race_again(self) -> None:
        if self.race.final_place is not None:
            self.cockpit = Cockpit(self.actions.held)
            self.race = Race()
            self.scene.show(self.race)

    def update(self, seconds: float) -> None:
        self.race.update(self.cockpit.read(), seconds)

    def draw(self, frame: Frame) -> None:
        race, hud = self.race, self.hud
        self.scene.draw(frame)
        hud.set_text("place", ordinal(race.place))
        hud.set_text("lap", f"{race.lap}/{LAPS}")
        hud.set_text("speed", str(race.kmh))
        hud.set_visible("touch-help", not race.started)
        hud.set_visible("result", race.final_place is not None)
        if race.final_place is not None:
            hud.set_text("final-place", f"You finished {ordinal(race.final_place)}")
            hud.set_text("final-time", race_time(race.seconds))


game = Game()
# What the browser tests read.
expose("poses", lambda: [car.pose for car in game.race.cars])
expose("car parts", game.scene.fleet.part_names)
game.scene.stage.run(game.loop, game.draw)
