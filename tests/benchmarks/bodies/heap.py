"""500 crates with meshes fall in a heap, for four seconds."""

from gridbuild.engine import Loop
from gridbuild.physics import World
from gridbuild.three import BoxGeometry, Mesh, Scene

crate = BoxGeometry()


def run() -> int:
    loop, scene = Loop(), Scene()
    world = World(loop)
    world.add_box((200, 1, 200), (0, -0.5, 0), kind="fixed")
    for n in range(500):
        mesh = Mesh(crate)
        mesh.position = (n % 5 * 1.2 + n * 0.003, 1 + n // 25 * 1.3, n // 5 % 5 * 1.2 + n % 7 * 0.05)
        scene.add(mesh)
        world.add_mesh(mesh)
    for _ in range(240):
        loop.advance(1 / 60)
        loop._draw(None)
    world.cancel()
    return sum(0 < mesh.position.y < 20 for mesh in scene.children)
