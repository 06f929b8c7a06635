"""A state machine whose states are classes, and a table of classes to spawn from."""


class State:
    def enter(self, guard: "Guard") -> None:
        pass

    def update(self, guard: "Guard", dt: float) -> "type[State] | None":
        return None


class Idle(State):
    def enter(self, guard: "Guard") -> None:
        guard.timer = 1.5

    def update(self, guard: "Guard", dt: float) -> type[State] | None:
        guard.timer -= dt
        return Patrol if guard.timer <= 0 else None


class Patrol(State):
    def update(self, guard: "Guard", dt: float) -> type[State] | None:
        guard.x += guard.speed * dt
        if guard.x > 10:
            return Return
        return None


class Return(State):
    def update(self, guard: "Guard", dt: float) -> type[State] | None:
        guard.x -= 2 * guard.speed * dt
        if guard.x < 0:
            guard.laps += 1
            return Idle
        return None


class Guard:
    def __init__(self, speed: float) -> None:
        self.x: float = 0
        self.timer: float = 0
        self.speed = speed
        self.laps = 0
        self.state: State = Idle()

    def update(self, dt: float) -> None:
        following = self.state.update(self, dt)
        if following:
            self.state = following()
            self.state.enter(self)


class Boss(Guard):
    pass


KINDS = {"guard": Guard, "boss": Boss}


def spawn(kind: str, speed: float) -> Guard:
    return KINDS[kind](speed)


def run() -> int:
    guards = [spawn("boss" if i % 9 == 0 else "guard", 1 + i % 5 * 0.5) for i in range(200)]
    for _ in range(4000):
        for g in guards:
            g.update(1 / 32)
    return sum(g.laps for g in guards)
