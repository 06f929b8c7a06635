from gridbuild.kit._collision.bodies import Bodies

class Walker:
    def __init__(self, bodies: Bodies, radius: float, height: float, step: float, flatness: float, /) -> None: ...
    def move(
        self, x: float, y: float, z: float, vx: float, vy: float, vz: float, dt: float, was_placed: bool, /
    ) -> list[float]:
        """Position, velocity and how far it was carried; then id, point and normal of ground, wall and ceiling."""
