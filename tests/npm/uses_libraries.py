"""Run under CPython and compiled, in a project that has cannon-es, simplex-noise, three-mesh-bvh and seedrandom."""

import math

from npm.cannon_es import Body, Plane, Sphere, Vec3, World
from npm.seedrandom import seedrandom
from npm.simplex_noise import createNoise2D
from npm.three_mesh_bvh import MeshBVH

from gridbuild.three import BoxGeometry, DoubleSide, Mesh, Ray, Vector3


class Ball(Body):
    def __init__(self, height: float) -> None:
        super().__init__(mass=1, shape=Sphere(0.5), position=Vec3(0, height, 0))
        self.landed_on: list[Body] = []
        self.addEventListener("collide", lambda event: self.landed_on.append(event.body))


def run() -> str:
    world, ball, ground = World(gravity=Vec3(0, -10, 0)), Ball(2), Body(type=Body.STATIC, shape=Plane())
    ground.quaternion.setFromEuler(-math.pi / 2, 0, 0)
    world.addBody(ground)
    world.addBody(ball)
    for _ in range(120):
        world.step(1 / 60)
    mesh = Mesh(BoxGeometry(2, 2, 2))
    mesh.position.copy(ball.position)
    noise = createNoise2D(seedrandom("hills"))
    hit = MeshBVH(mesh.geometry, maxDepth=8).raycastFirst(Ray(Vector3(0.5, 0.25, 5), Vector3(0, 0, -1)), DoubleSide)
    assert hit
    found = [
        round(mesh.position.y, 2),
        ball.landed_on[0] is ground,
        ball.shapes[0].radius,
        isinstance(hit.point, Vector3),
        hit.point + Vector3(0, 0, 1),
        noise(0.3, 0.7),
    ]
    return " ".join([f"{each}" for each in found])
