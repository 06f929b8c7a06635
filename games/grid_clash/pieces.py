"""The crosses and rings, and how they appear."""

import math

from gridbuild.engine import Frame, ease_out, ease_out_back, lerp
from gridbuild.three import AdditiveBlending, Color, Group, Mesh, MeshPhongMaterial, TorusGeometry, Vector3
from gridbuild.three.addons import RoundedBoxGeometry

from .glow import GlowingDisc
from .rules import Mark

COLORS = {Mark.CROSS: 0x4CDCFF, Mark.RING: 0xFF7447}
GROWING_SECONDS = 0.38
RESTING_HEIGHT = 0.23
STRIKE_HEIGHT = 0.5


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
        self._material = MeshPhongMaterial(color=COLORS[mark], emissive=COLORS[mark], specular=0x888888, shininess=60)
        self._shape = _shape(mark, self._material)
        self._glow = _glow(mark)
        self.group = Group().add(self._shape, self._glow)

    def draw(self, frame: Frame, pride: float, shade: float) -> None:
        """Both run from 0 to 1: `pride` for a piece in the winning line, and `shade` for one outside it."""
        grown = (frame.time - self._placed_at) / GROWING_SECONDS
        self._shape.scale.setScalar(lerp(0.02, 1.0, ease_out_back(grown)))
        self._shape.rotation.set(lerp(0.5, 0.0, ease_out(grown)), lerp(-0.7, 0.0, ease_out(grown)), 0.0)
        self._shape.position.y = RESTING_HEIGHT + pride * (0.12 + 0.04 * math.sin(3.0 * frame.time))
        self._material.color.set(COLORS[self.mark]).multiplyScalar(1.0 - 0.88 * shade)
        self._material.emissiveIntensity = lerp(0.55, 0.85, pride) * (1.0 - 0.9 * shade)
        self._glow.material.opacity = ease_out(grown) * lerp(0.26, 0.48, pride) * (1.0 - shade)


class Strike:
    """A bar of light that grows through a winning line, from its middle."""

    def __init__(self, start: Vector3, end: Vector3, struck_at: float) -> None:
        self._struck_at = struck_at
        bar = RoundedBoxGeometry(start.distanceTo(end) + 1.3, 0.1, 0.13, 2, 0.05)
        self.mesh = Mesh(bar, MeshPhongMaterial(emissive=0xFFFFFF))
        self.mesh.position.lerpVectors(start, end, 0.5).setY(STRIKE_HEIGHT)
        self.mesh.rotation.y = math.atan2(start.z - end.z, end.x - start.x)

    def draw(self, frame: Frame) -> None:
        self.mesh.scale.x = lerp(0.02, 1.0, ease_out((frame.time - self._struck_at) / GROWING_SECONDS))
