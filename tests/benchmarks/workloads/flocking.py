"""Birds that flock, in the kit's `Vec3`."""

from gridbuild.kit import Vec3


class Bird:
    def __init__(self, number: int) -> None:
        self.place = Vec3(number % 7 * 1.5, number % 5 * 1.25, number % 11 * 0.75)
        self.speed = Vec3(0.5, 0.0, number % 3 - 1)

    def steer(self, flock: list["Bird"]) -> None:
        pull = Vec3()
        for other in flock:
            offset = other.place - self.place
            distance = abs(offset)
            if 0 < distance < 6:
                pull += offset * (0.01 - 0.04 / distance) + other.speed * 0.02
        self.speed = (self.speed + pull).normalized()


def run() -> int:
    flock = [Bird(number) for number in range(60)]
    for _ in range(120):
        for bird in flock:
            bird.steer(flock)
        for bird in flock:
            bird.place += bird.speed * 0.1
    return sum(int(bird.place.x) for bird in flock)
