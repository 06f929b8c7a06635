"""Sparks, smoke and dust, as one draw call. The particles lie in a ring, in which the newest replace the oldest."""

import math
from collections.abc import Sequence
from typing import Final, TypeAlias, final

from gridbuild.dom import Float32Array
from gridbuild.engine._owners.handles import Handle
from gridbuild.engine._time.frame import Frame
from gridbuild.engine._time.loop import Loop
from gridbuild.kit._checks import not_negative
from gridbuild.kit._effects.particle_shaders import FRAGMENT, VERTEX
from gridbuild.kit._effects.places import Place, end_with, fixed_or_followed, locate
from gridbuild.kit._vectors import Point, Vec3, finite, unit
from gridbuild.three import (
    AdditiveBlending,
    BufferAttribute,
    BufferGeometry,
    Camera,
    Color,
    DynamicDrawUsage,
    Group,
    Material,
    NormalBlending,
    Points,
    Raycaster,
    Scene,
    ShaderMaterial,
    Texture,
    Vector2,
    Vector3,
    Vector4,
    WebGLRenderer,
)

_Pair: TypeAlias = float | tuple[float, float]
_Color: TypeAlias = int | str | Color

_MOST: Final = 1_000_000
_MOST_COLORS: Final = 16


def _pair(value: _Pair, name: str) -> Vector2:
    first, second = value if isinstance(value, tuple) else (value, value)
    return Vector2(not_negative(first, name), not_negative(second, name))


@final
class _Cloud(Points[BufferGeometry, ShaderMaterial]):
    def raycast(self, raycaster: Raycaster, intersects: object) -> None:
        """No ray is to hit the places where particles were born."""


@final
class Particles(Group):
    """One kind of particle. Add it to the scene, anywhere: its particles are placed in the world, and stay behind."""

    def __init__(
        self,
        loop: Loop,
        *,
        color: _Color | Sequence[_Color] = 0xFFFFFF,
        end_color: _Color | None = None,
        size: _Pair = 0.2,
        opacity: _Pair = (1.0, 0.0),
        life: _Pair = (0.5, 1.0),
        speed: _Pair = (1.0, 3.0),
        spread: float = math.pi,
        radius: float = 0.0,
        gravity: Point = (0.0, 0.0, 0.0),
        drag: float = 0.0,
        glow: bool = False,
        texture: Texture | None = None,
        capacity: int = 1000,
    ) -> None:
        super().__init__()
        lives, sizes, pull = _pair(life, "life"), _pair(size, "size"), finite(gravity, "gravity")
        if min(lives.x, lives.y) == 0.0 or max(sizes.x, sizes.y) == 0.0:
            raise ValueError("particles need a life and a size of more than 0")
        if not 1 <= capacity <= _MOST:
            raise ValueError(f"the capacity of particles must be from 1 to {_MOST}, not {capacity}")
        colors = [Color(color)] if isinstance(color, (int, str, Color)) else [Color(each) for each in color]
        if not 1 <= len(colors) <= _MOST_COLORS:
            raise ValueError(f"particles take 1 to {_MOST_COLORS} colours, not {len(colors)}")
        self._loop = loop
        self._clock = loop._clock()
        self._capacity = capacity
        self._longest_life = max(lives.x, lives.y)
        # Times are counted from here, since a float on the graphics card has only seven digits.
        self._epoch = 0.0
        self._busy_until = -math.inf
        # How many have been born since there last were none, are marked for upload, and are on the graphics card.
        self._born = 0
        self._offered = 0
        self._uploaded = 0
        self._is_compiled = False
        self._origins = BufferAttribute(Float32Array(3 * capacity), 3).setUsage(DynamicDrawUsage)
        self._launches = BufferAttribute(Float32Array(4 * capacity), 4).setUsage(DynamicDrawUsage)
        self._geometry = BufferGeometry().setAttribute("position", self._origins).setAttribute("launch", self._launches)
        self._geometry.setDrawRange(0, 0)
        self._material = ShaderMaterial(
            vertexShader=VERTEX,
            fragmentShader=FRAGMENT,
            defines={"PICTURE": texture is not None, "COLORS": len(colors)},
            uniforms={
                "time": {"value": 0.0},
                "height": {"value": 1.0},
                "spread": {"value": min(math.pi, not_negative(spread, "spread"))},
                "radius": {"value": not_negative(radius, "radius")},
                "drag": {"value": not_negative(drag, "drag")},
                "life": {"value": lives},
                "speed": {"value": _pair(speed, "speed")},
                "size": {"value": sizes},
                "opacity": {"value": _pair(opacity, "opacity")},
                "gravity": {"value": Vector3(pull.x, pull.y, pull.z)},
                "startColors": {"value": colors},
                "endColors": {"value": colors if end_color is None else [Color(end_color) for _ in colors]},
                "picture": {"value": texture},
                "fogColor": {"value": Color()},
                "fogNear": {"value": 0.0},
                "fogFar": {"value": 0.0},
                "fogDensity": {"value": 0.0},
            },
            blending=AdditiveBlending if glow else NormalBlending,
            transparent=True,
            depthWrite=False,
            fog=True,
        )
        self._time = self._material.uniforms["time"]
        self._height = self._material.uniforms["height"]
        self._viewport = Vector4()
        points = _Cloud(self._geometry, self._material)
        points.frustumCulled = False
        # After the water and glass that they may be in front of.
        points.renderOrder = 1
        points.onBeforeRender = self._before_render
        self.add(points)
        drawing = loop.on_draw(self._draw)
        self.addEventListener("dispose", lambda event: drawing.cancel())

    def burst(self, count: int, at: Place, direction: Point = (0.0, 1.0, 0.0)) -> None:
        """Let out `count` at once, within `spread` of `direction`."""
        place, aim = locate(fixed_or_followed(at), Vector3()), unit(direction, "direction")
        x, y, z, now = place.x, place.y, place.z, self._clock.now
        for _ in range(min(self._capacity, int(not_negative(count, "count")))):
            self._emit(x, y, z, aim, now)

    def stream(self, rate: float, at: Place, direction: Point = (0.0, 1.0, 0.0)) -> Handle:
        """Let out `rate` in each second, until cancelled. If `at` is an object, they follow it as a trail."""
        source, aim = fixed_or_followed(at), unit(direction, "direction")
        not_negative(rate, "rate")
        last, here = locate(source, Vector3()), Vector3()
        owed = 0.0

        def step(dt: float) -> None:
            nonlocal owed
            locate(source, here)
            x, y, z, now = here.x, here.y, here.z, self._clock.now
            dx, dy, dz = last.x - x, last.y - y, last.z - z
            last.copy(here)
            owed = min(owed + rate * dt, self._capacity)
            # Each is born at its own moment within the step, or a fast source would leave clumps.
            while owed >= 1.0:
                owed -= 1.0
                back = min(1.0, owed / (rate * dt))
                self._emit(x + dx * back, y + dy * back, z + dz * back, aim, now - dt * back)

        def end() -> None:
            for part in parts:
                part.cancel()

        streaming = Handle(end)
        parts = [self._loop.on_step(step), end_with(source, streaming), end_with(self, streaming)]
        return streaming

    def _emit(self, x: float, y: float, z: float, aim: Vec3, time: float) -> None:
        if time > self._busy_until:
            self._born = self._offered = self._uploaded = 0
            self._epoch = time - time % 60.0
        self._busy_until = max(self._busy_until, time + self._longest_life)
        index = self._born % self._capacity
        self._born += 1
        self._origins.setXYZ(index, x, y, z)
        self._launches.setXYZW(index, aim.x, aim.y, aim.z, time - self._epoch)

    def _draw(self, frame: Frame) -> None:
        is_busy = frame.time <= self._busy_until
        # It is drawn once while empty, so that the first burst need not wait for its shader.
        self._material.visible = is_busy or not self._is_compiled
        if is_busy:
            self._time.value = frame.time - self._epoch
            self._geometry.setDrawRange(0, min(self._born, self._capacity))
            if self._born > self._uploaded:
                self._upload(self._origins, 3)
                self._upload(self._launches, 4)
        elif not self._is_compiled:
            self._geometry.setDrawRange(0, 0)

    def _upload(self, attribute: BufferAttribute, width: int) -> None:
        first, count = self._uploaded % self._capacity, min(self._born - self._uploaded, self._capacity)
        wrapped = max(0, first + count - self._capacity)
        attribute.clearUpdateRanges()
        attribute.addUpdateRange(width * first, width * (count - wrapped))
        if wrapped:
            attribute.addUpdateRange(0, width * wrapped)
        attribute.needsUpdate = True
        self._offered = self._born

    def _before_render(
        self,
        renderer: WebGLRenderer,
        scene: Scene,
        camera: Camera,
        geometry: BufferGeometry,
        material: Material,
        group: Group,
    ) -> None:
        self._is_compiled = True
        self._uploaded = self._offered
        self._height.value = renderer.getCurrentViewport(self._viewport).w
