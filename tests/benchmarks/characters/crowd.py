"""100 characters walk in circles over hills of 50,000 triangles, for ten seconds."""

import math

from gridbuild.engine import Loop
from gridbuild.kit import Character, Space, Vec3
from gridbuild.three import Mesh, PlaneGeometry

hills = PlaneGeometry(100, 100, 158, 159).rotateX(-math.pi / 2)
points = hills.getAttribute("position")
for index in range(points.count):
    points.setY(index, math.sin(points.getX(index) / 3) * math.cos(points.getZ(index) / 4))
space = Space(Loop())
space.add_mesh(Mesh(hills))


def run() -> int:
    crowd = [Character(space, (n % 10 * 7 - 32, 2, n // 10 * 7 - 32)) for n in range(100)]
    for step in range(600):
        for n, character in enumerate(crowd):
            heading = n + step / 60
            character.velocity = Vec3(5 * math.cos(heading), character.velocity.y, 5 * math.sin(heading))
            character.move(1 / 60)
    return sum(abs(character.position.y) < 1.2 for character in crowd)
