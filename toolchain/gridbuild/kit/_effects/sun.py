"""A sun whose shadows go along with the view. three.js casts a directional light's shadows only within a fixed box."""

from typing import Final, final

from gridbuild.engine._stage.stage import Stage
from gridbuild.engine._time.frame import Frame
from gridbuild.engine._time.loop import Loop
from gridbuild.kit._checks import not_negative, positive
from gridbuild.kit._effects.places import Place, fixed_or_followed, locate
from gridbuild.kit._vectors import Point, unit
from gridbuild.three import Color, DirectionalLight, Matrix4, Quaternion, Vector3

_MAP_SIZE: Final = 2048


@final
class Sun(DirectionalLight):
    """Shines from the direction `towards`, with shadows for `reach` around a place, or ahead of the camera."""

    def __init__(
        self,
        stage: Stage,
        loop: Loop,
        towards: Point = (1.0, 2.0, 1.0),
        *,
        color: int | str | Color = 0xFFFFFF,
        intensity: float = 2.5,
        reach: float = 30.0,
        around: Place | None = None,
    ) -> None:
        super().__init__(color, not_negative(intensity, "intensity"))
        way = unit(towards, "towards")
        self._reach = positive(reach, "reach")
        self._texel = 2.0 * reach / _MAP_SIZE
        self._offset = Vector3(way.x, way.y, way.z).multiplyScalar(2.0 * reach)
        # Between the world and the shadow map's axes.
        self._to_world = Quaternion().setFromRotationMatrix(Matrix4().lookAt(self._offset, Vector3(), self.up))
        self._to_map = self._to_world.clone().invert()
        self._camera = stage.camera
        self._around = None if around is None else fixed_or_followed(around)
        self._ahead = Vector3()
        stage.renderer.shadowMap.enabled = self.castShadow = True
        shadow, view = self.shadow, self.shadow.camera
        shadow.mapSize.set(_MAP_SIZE, _MAP_SIZE)
        shadow.radius = 2.5
        shadow.normalBias = 2.0 * self._texel
        view.left, view.right, view.bottom, view.top, view.far = -reach, reach, -reach, reach, 4.0 * reach
        drawing = loop.on_draw(self._follow)
        self.addEventListener("dispose", lambda event: drawing.cancel())

    def _follow(self, frame: Frame) -> None:
        target = self.target
        middle, texel = target.position, self._texel
        if self._around is None:
            locate(self._camera, middle).addScaledVector(self._camera.getWorldDirection(self._ahead), self._reach / 2.0)
        else:
            locate(self._around, middle)
        # By whole texels of the map, or the edges of shadows would crawl.
        middle.applyQuaternion(self._to_map).divideScalar(texel).round().multiplyScalar(texel)
        self.position.addVectors(middle.applyQuaternion(self._to_world), self._offset)
        target.updateMatrixWorld()
