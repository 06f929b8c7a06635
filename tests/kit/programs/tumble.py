"""Bodies of each shape fall on a slope, with joints among them. Every digit must come out the same."""

from gridbuild.engine import Loop
from gridbuild.kit import Vec3
from gridbuild.physics import Contact, World
from gridbuild.three import BoxGeometry, Mesh


def run() -> str:
    loop = Loop()
    world = World(loop)
    log: list[str] = []

    def note(contact: Contact) -> None:
        log.append(f"{loop.time:.3f} {contact.point} {contact.normal} {contact.impulse}")

    world.add_box((30, 1, 30), (0, -1, 0), (0.1, 0, 0.05, 1), kind="fixed").on_contact(note)
    bodies = [world.add_box((1, 2, 1), (n % 3 * 0.7, 2 + 2.5 * n, n % 2 * 0.4), mass=1 + n) for n in range(8)]
    bodies.append(world.add_sphere(0.5, Vec3(0, 30, 0), bounce=0.6))
    bodies.append(world.add_mesh(Mesh(BoxGeometry()).translateY(35), shape="hull"))
    world.add_spring(bodies[0], bodies[1], 2)
    world.add_hinge(bodies[2], bodies[3], (1, 8, 0), (0, 0, 1)).motor(2)
    loop.advance(5)
    return "\n".join([*log, *(f"{body.position} {body.rotation} {body.mass * 1.0}" for body in bodies)])
