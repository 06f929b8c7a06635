import random
from contextlib import ExitStack
from dataclasses import asdict

import pytest

from games.grid_thirty.controls import Controls
from games.grid_thirty.rules import Race, ordinal, race_time
from tests.games.drivers import STEP, follow_lane, play_race

LETTERS = ("KeyW", "KeyS", "KeyA", "KeyD")
ARROWS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")


class Twins:
    """One race in the browser, and the same race under CPython."""

    def __init__(self, open_game, seed=0, size="desktop"):
        self.game = open_game("grid_thirty", seed=seed, size=size)
        random.seed(seed)
        self.race = Race()

    def run(self, steps, controls):
        """Let time pass in both. The caller holds the keys or buttons that should mean `controls`."""
        self.game.advance(steps * STEP)
        for _ in range(steps):
            self.race.update(controls, STEP)

    def check(self):
        race = self.race
        assert self.game.read("poses") == [pytest.approx(asdict(car.pose), abs=1e-6) for car in race.cars]
        shown = [self.game.hud(name) for name in ("place", "lap", "speed")]
        assert shown == [ordinal(race.place), f"{race.lap}/3", str(race.kmh)]


@pytest.mark.parametrize("keys", [LETTERS, ARROWS], ids=["letters", "arrows"])
def test_every_key(open_game, keys):
    twins = Twins(open_game)
    accelerate, brake, left, right = keys
    for held, controls in [
        ([], Controls()),
        ([accelerate], Controls(1)),
        ([accelerate, left], Controls(1, -1)),
        ([right, "Space"], Controls(0, 1, True)),
        ([], Controls()),
        ([brake], Controls(-1)),
    ]:
        for key in held:
            twins.game.hold(key)
        twins.run(30, controls)
        twins.check()
        for key in held:
            twins.game.release(key)


def test_every_touch_control_alone_and_together(open_game):
    twins = Twins(open_game, size="portrait")
    for held, controls in [
        ([], Controls()),
        (["touch-left"], Controls(1, -1)),
        ([], Controls(1)),
        (["touch-right", "touch-boost"], Controls(1, 1, True)),
        (["touch-left", "touch-right"], Controls(-1)),
        (["touch-boost"], Controls(1, 0, True)),
    ]:
        with ExitStack() as fingers:
            for name in held:
                fingers.enter_context(twins.game.touch(name))
            twins.run(20, controls)
        twins.check()


def test_three_laps_by_keyboard_end_as_under_cpython(open_game):
    twins = Twins(open_game, seed=3)
    game, race = twins.game, twins.race
    for laps, shown in [(0.5, "1/3"), (1.0, "2/3"), (2.0, "3/3"), (3.2, "3/3")]:
        play_race(game, race, until=lambda laps=laps: race.player.progress > laps)
        twins.check()
        assert (game.hud("lap"), game.visible("result")) == (shown, laps > 3)
        if laps < 3:
            game.press("Enter")
    assert game.hud("place") == "1st"
    assert game.hud("result") == f"You finished 1st Time {race_time(race.seconds)} Race again"
    assert game.layout_faults() == []

    game.press("Enter")
    twins.race = Race()
    twins.run(30, Controls(1, 0, True))
    twins.check()
    assert not game.visible("result")


def test_three_laps_by_touch_end_as_under_cpython(open_game):
    twins = Twins(open_game, seed=4, size="landscape")
    twins.game.tap("touch-left")
    twins.run(1, Controls(1, -1))
    while twins.race.final_place is None:
        controls = follow_lane(twins.race)
        with ExitStack() as fingers:
            if controls.steering:
                fingers.enter_context(twins.game.touch("touch-left" if controls.steering < 0 else "touch-right"))
            twins.run(14, controls)
    twins.check()
    assert twins.game.hud("lap") == "3/3"
    assert not twins.game.visible("touch-help")
    assert twins.game.layout_faults() == []

    twins.game.tap("Race again")
    twins.race = Race()
    twins.run(30, Controls())
    twins.check()
    assert (twins.game.visible("result"), twins.game.visible("touch-help")) == (False, True)


@pytest.mark.parametrize(
    ("size", "touch"), [("desktop", False), ("portrait", True), ("landscape", True), ((700, 800), True)]
)
def test_the_hud_fits_and_has_touch_controls_where_they_are_needed(open_game, size, touch):
    game = open_game("grid_thirty", size=size)
    touch_help = "Touch any button to start. Hold both arrows to brake. " if touch else ""
    assert " ".join(game.page.locator("#hud").inner_text().split()) == (
        f"GRID THIRTY 30-car sprint • mock server room 1st position 1/3 lap 0 km/h {touch_help}"
        "Drive with WASD / arrows. Space boosts. Stay on the blue racing line. Room RACE-30 · 30 synced"
    )
    assert game.page.get_by_role("button", name="Boost").is_visible() == touch
    assert game.layout_faults() == []
    game.hold("KeyS", 8)
    assert game.hud("place") == "30th"
    assert game.layout_faults() == []


def test_thirty_model_cars_and_their_shadows_take_under_100_draw_calls(open_game):
    game = open_game("grid_thirty", size=(320, 180))
    assert game.read("car parts") == ["paint", "glass", "trim", "hubs", "lamps"]
    game.hold("Space", 0.5)
    assert game.stats()["draw_calls"] < 100


def test_the_box_car_stands_in_when_the_model_fails_to_load(open_game):
    game = open_game("grid_thirty", size=(320, 180), block=["*.glb"])
    assert game.read("car parts") == ["paint", "cockpit"]
    assert "car.glb" in "".join(game.output)
    game.hold("KeyW", 0.5)
    assert game.hud("speed") == "56"
    assert game.stats()["triangles"] > 0
