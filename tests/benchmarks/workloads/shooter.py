"""A shooter as a beginner writes it: module variables, dicts and lists for things, and a vector class of its own."""

import math

WIDTH, HEIGHT = 320, 240
bullets: list[dict[str, float]] = []
enemies: list["Enemy"] = []
score = 0


class Vector:
    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y

    def __add__(self, other: "Vector") -> "Vector":
        return Vector(self.x + other.x, self.y + other.y)

    def __mul__(self, scale: float) -> "Vector":
        return Vector(self.x * scale, self.y * scale)


class Enemy:
    def __init__(self, number: int) -> None:
        self.place = Vector(number * 37 % WIDTH, 0)
        self.speed = Vector(number % 3 - 1, 1)
        self.health = 3


def update(frame: int) -> None:
    global score, bullets
    if frame % 4 == 0:
        enemies.append(Enemy(frame))
    bullets.append({"x": frame * 13 % WIDTH, "y": HEIGHT, "speed": 2.5})
    for bullet in bullets:
        bullet["y"] -= bullet["speed"]
    bullets = [bullet for bullet in bullets if bullet["y"] > 0]
    for enemy in enemies[:]:
        enemy.place = enemy.place + enemy.speed * 1.5
        for bullet in bullets:
            if math.sqrt((bullet["x"] - enemy.place.x) ** 2 + (bullet["y"] - enemy.place.y) ** 2) < 4.1:
                enemy.health -= 1
                bullet["y"] = 0
        if enemy.health <= 0 or enemy.place.y > HEIGHT:
            score += 10 if enemy.health <= 0 else -1
            enemies.remove(enemy)


def run() -> int:
    global score
    score = 0
    bullets.clear()
    enemies.clear()
    for frame in range(900):
        update(frame)
    return score
