"""The sky, the haze and the light."""

from math import cos, sin, tau
from random import Random

from gridbuild.engine import Loop, Stage, clamp
from gridbuild.kit import Sun, Vec3
from gridbuild.three import (
    AdditiveBlending,
    BackSide,
    BufferGeometry,
    CircleGeometry,
    Color,
    Float32BufferAttribute,
    Fog,
    Group,
    HemisphereLight,
    Mesh,
    MeshBasicMaterial,
    Points,
    PointsMaterial,
    RingGeometry,
    SphereGeometry,
)

from .themes import Theme

RADIUS = 300


class Sky(Group):
    def __init__(self, stage: Stage, loop: Loop, theme: Theme) -> None:
        super().__init__()
        stage.scene.fog = Fog(theme.horizon, 35, 170)
        self._dome = Group().add(dome(theme), sun_disc(theme))
        if theme.has_stars:
            self._dome.add(stars())
        sun = Sun(stage, loop, (theme.sun.x, 1, 0.4), color=theme.sunlight, intensity=theme.sun_strength)
        sun.shadow.intensity = 0.8
        self.add(self._dome, sun, HemisphereLight(theme.skylight, theme.bounce, 1.75))
        loop.on_draw(lambda frame: self._dome.position.copy(stage.camera.position))


def dome(theme: Theme) -> Mesh:
    columns, rows = 16, 48
    colors: list[float] = []
    for row in range(rows + 1):
        # The camera looks down, so the sky's colour begins below the true horizon.
        height = cos(row / rows * tau / 2) + 0.1
        share = clamp(2.6 * height, 0, 1) ** 0.7 if height > 0 else clamp(-1.7 * height - 0.15, 0, 0.85)
        colors += list(Color(theme.horizon).lerp(Color(theme.zenith), share)) * (columns + 1)
    geometry = SphereGeometry(RADIUS, columns, rows).setAttribute("color", Float32BufferAttribute(colors, 3))
    return Mesh(geometry, MeshBasicMaterial(vertexColors=True, side=BackSide, fog=False))


def halo(radius: float, color: int, strength: float) -> Mesh:
    """A soft, round glow that faces +z."""
    sides, rings = 24, 6
    alphas = [strength * (1 - ring / rings) ** 2 for ring in range(rings + 1) for _ in range(sides + 1)]
    colors = Float32BufferAttribute([part for alpha in alphas for part in (1.0, 1.0, 1.0, alpha)], 4)
    material = MeshBasicMaterial(color=color, vertexColors=True, transparent=True, depthWrite=False, fog=False)
    material.blending = AdditiveBlending
    return Mesh(RingGeometry(0, radius, sides, rings).setAttribute("color", colors), material)


def sun_disc(theme: Theme) -> Mesh:
    disc = Mesh(CircleGeometry(11, 32), MeshBasicMaterial(color=0xFFFBEA, fog=False))
    disc.position = theme.sun.normalized() * (RADIUS * 0.85)
    disc.lookAt(0, 0, 0)
    return disc.add(halo(70, theme.sunlight, 0.55).translateZ(2))


def stars() -> Points:
    dice = Random(1)
    places: list[float] = []
    for _ in range(900):
        turn = dice.uniform(0, tau)
        places += Vec3(sin(turn), dice.random() ** 2 - 0.03, cos(turn)).normalized() * (RADIUS * 0.95)
    geometry = BufferGeometry().setAttribute("position", Float32BufferAttribute(places, 3))
    return Points(geometry, PointsMaterial(size=2, sizeAttenuation=False, fog=False, color=0xDDE6FF))
