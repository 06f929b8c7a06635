"""An update loop over mixed entities: inheritance, super(), enums, match and isinstance."""

from enum import Enum, auto


class State(Enum):
    IDLE = auto()
    CHASING = auto()
    FLEEING = auto()


class Entity:
    def __init__(self, x: float, speed: float) -> None:
        self.x = x
        self.speed = speed
        self.health = 100

    @property
    def alive(self) -> bool:
        return self.health > 0

    def update(self, target: float, dt: float) -> None:
        self.x = max(-100.0, min(100.0, self.x + self.speed * dt))


class Bullet(Entity):
    def update(self, target: float, dt: float) -> None:
        super().update(target, dt)
        self.health -= 2


class Monster(Entity):
    def __init__(self, x: float) -> None:
        super().__init__(x, 0.0)
        self.state = State.IDLE

    def update(self, target: float, dt: float) -> None:
        gap = target - self.x
        match self.state:
            case State.IDLE:
                self.speed = 0.0
                self.health = min(self.health + 1, 100)
                if abs(gap) < 30:
                    self.state = State.CHASING
            case State.CHASING:
                self.speed = 6.0 if gap > 0 else -6.0
                if abs(gap) < 4:
                    self.health -= 3
                if self.health < 40:
                    self.state = State.FLEEING
            case State.FLEEING:
                self.speed = -9.0 if gap > 0 else 9.0
                if abs(gap) > 45:
                    self.state = State.IDLE
        super().update(target, dt)


def run() -> int:
    entities: list[Entity] = [Monster(n * 0.5 - 100) for n in range(400)]
    chasing = 0
    for frame in range(3000):
        target = abs(frame % 600 - 300) / 2 - 75
        entities.append(Bullet(target, 40.0 if frame % 2 else -40.0))
        for entity in entities:
            entity.update(target, 0.05)
        entities = [entity for entity in entities if entity.alive]
        chasing += sum(1 for entity in entities if isinstance(entity, Monster) and entity.state is State.CHASING)
    return chasing + len(entities)
