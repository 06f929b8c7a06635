"""The race: laps, places and when it starts. Nothing here knows about drawing or the browser."""

import math

from .cars import Opponent, Player
from .controls import Controls

CARS = 30
LAPS = 3
# Each lane and its pace. Cars in one lane go at nearly one speed, so that they seldom run through each other.
LANES = ((-3.6, 21.5), (1.8, 26.0), (-1.8, 23.5), (3.6, 25.0), (0.0, 22.5))
KMH_PER_SPEED = 8


class Race:
    def __init__(self) -> None:
        self.player = Player()
        # The grid runs backward from the player, all the way round the oval.
        self.opponents = [Opponent(-(slot + 1) / CARS, *LANES[slot % len(LANES)]) for slot in range(CARS - 1)]
        self.cars = [self.player, *self.opponents]
        self.started = False
        self.seconds = 0.0  # from the start to the finish
        self.final_place: int | None = None

    @property
    def place(self) -> int:
        if self.final_place is not None:
            return self.final_place
        return 1 + sum(opponent.progress > self.player.progress for opponent in self.opponents)

    @property
    def lap(self) -> int:
        if self.final_place is not None:
            return LAPS
        return max(1, math.floor(self.player.progress) + 1)

    @property
    def kmh(self) -> int:
        return round(self.player.ground_speed * KMH_PER_SPEED)

    def update(self, controls: Controls, seconds: float) -> None:
        if controls != Controls():
            self.started = True
        if not self.started:
            return
        self.player.drive(controls, seconds)
        for opponent in self.opponents:
            opponent.drive(seconds)
        if self.final_place is None:
            self.seconds += seconds
            if self.player.progress >= LAPS:
                self.final_place = self.place


def ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def race_time(seconds: float) -> str:
    """As on a stopwatch: 1:07.25."""
    minutes, hundredths = divmod(round(100 * seconds), 6000)
    return f"{minutes}:{hundredths // 100:02}.{hundredths % 100:02}"
