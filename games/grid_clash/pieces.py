"""The crosses and rings, and how they appear."""

import math

from gridbuild.engine import Frame, damp, ease_out, ease_out_back, lerp
from gridbuild.three import AdditiveBlending, Color, Group, Mesh, MeshPhongMaterial, TorusGeometry
from gridbuild.three.addons import RoundedBoxGeometry

from .glow import GlowingDisc
from .rules import Mark

COLORS = {Mark.CROSS: 0x4CDCFF, Mark.RING: 0xFF7447}
GROWING_SECONDS = 0.38
RESTING_HEIGHT = 0.23


def _shape(mark: Mark, material: MeshPhongMaterial) -> Group:
    shape = Group()
    if mark is Mark.RING:
        shape.add(Mesh(TorusGeometry(0.39, 0.125, 20, 56).rotateX(math.pi / 2), material))
    else:
        for angle in (math.pi / 4, -math.pi / 4):
            shape.add(Mesh(RoundedBoxGeometry(1.16, 0.2, 0.25, 3, 0.07).rotateY(angle), material))
    return shape


def _glow(mark: Mark) -> Mesh:
    """The light that a piece sheds on its tile."""
    disc = GlowingDisc(radius=0.95, reach=0.95, segments=32)
    disc.paint(Color(0x000000), Color(COLORS[mark]), 1.0)
    disc.mesh.material.setValues(blending=AdditiveBlending, transparent=True)
    disc.mesh.position.y = 0.11
    return disc.mesh


class Piece:
    def __init__(self, mark: Mark, placed_at: float) -> None:
        self.mark = mark
        self._placed_at = placed_at
        # Rises from 0 to 1 once the piece is part of the winning line.
        self._pride = 0.0
        self._material = MeshPhongMaterial(color=COLORS[mark], emissive=COLORS[mark], specular=0x888888, shininess=60)
        self._shape = _shape(mark, self._material)
        self._glow = _glow(mark)
        self.group = Group().add(self._shape, self._glow)

    def draw(self, frame: Frame, in_winning_line: bool) -> None:
        grown = (frame.time - self._placed_at) / GROWING_SECONDS
        self._pride = damp(self._pride, 1.0 if in_winning_line else 0.0, 6.0, frame.dt)
        self._shape.scale.setScalar(lerp(0.02, 1.0, ease_out_back(grown)))
        self._shape.rotation.set(lerp(0.5, 0.0, ease_out(grown)), lerp(-0.7, 0.0, ease_out(grown)), 0.0)
        self._shape.position.y = RESTING_HEIGHT + self._pride * (0.12 + 0.04 * math.sin(3.0 * frame.time))
        self._material.emissiveIntensity = lerp(0.55, 0.85, self._pride)
        self._glow.material.opacity = ease_out(grown) * lerp(0.26, 0.48, self._pride)
