"""The rules: catch the falling gems. They know nothing of the browser, so pytest can run them."""

import random
from dataclasses import dataclass, field

HALF_WIDTH = 3.0
DROP_HEIGHT = 8.0
PADDLE_SPEED = 9.0
REACH = 1.0
SECONDS_BETWEEN_GEMS = 1.2
LIVES = 3


@dataclass
class Gem:
    x: float
    y: float


@dataclass
class Round:
    paddle: float = 0.0
    gems: list[Gem] = field(default_factory=list)
    until_next_gem: float = 0.0
    score: int = 0
    lives: int = LIVES

    @property
    def over(self) -> bool:
        return self.lives <= 0

    def step(self, steer: float, dt: float) -> None:
        """Advance by `dt` seconds. `steer` runs from -1, left, to 1, right."""
        if self.over:
            return
        self.paddle = max(-HALF_WIDTH, min(HALF_WIDTH, self.paddle + steer * PADDLE_SPEED * dt))

        self.until_next_gem -= dt
        if self.until_next_gem <= 0:
            self.until_next_gem += SECONDS_BETWEEN_GEMS
            self.gems.append(Gem(random.uniform(-HALF_WIDTH, HALF_WIDTH), DROP_HEIGHT))

        fall_speed = 3.0 + 0.1 * self.score
        for gem in self.gems:
            gem.y -= fall_speed * dt
            if gem.y <= 0:
                self.land(gem)
        self.gems = [gem for gem in self.gems if gem.y > 0]

    def land(self, gem: Gem) -> None:
        if abs(gem.x - self.paddle) <= REACH:
            self.score += 1
        else:
            self.lives -= 1
