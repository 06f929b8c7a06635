"""Makes bright things glow, through three.js's own passes, at the stage's size and pixel ratio."""

from typing import final

from gridbuild.engine._owners.handles import Handle
from gridbuild.engine._stage.stage import Stage
from gridbuild.kit._checks import not_negative
from gridbuild.three import HalfFloatType, Vector2, WebGLRenderTarget
from gridbuild.three.addons import EffectComposer, OutputPass, RenderPass, UnrealBloomPass


@final
class Bloom(Handle):
    """Whatever is brighter than `threshold` glows, until this is cancelled. `radius` runs from 0 to 1."""

    def __init__(self, stage: Stage, strength: float = 0.5, radius: float = 0.3, threshold: float = 0.85) -> None:
        glow = self._glow = UnrealBloomPass(
            Vector2(1, 1),
            not_negative(strength, "strength"),
            not_negative(radius, "radius"),
            not_negative(threshold, "threshold"),
        )
        # A composer's own target has no antialiasing.
        target = WebGLRenderTarget(1, 1, type=HalfFloatType, samples=4 if stage._antialias else 0)
        composer, output = EffectComposer(stage.renderer, target), OutputPass()
        composer.setPixelRatio(1.0)
        composer.addPass(RenderPass(stage.scene, stage.camera))
        composer.addPass(glow)
        composer.addPass(output)

        def fit() -> None:
            canvas = stage.renderer.domElement
            composer.setSize(canvas.width, canvas.height)
            # In CSS pixels, or the glow would be half as wide on a sharp screen, for four times the work.
            glow.setSize(stage.width, stage.height)

        def end() -> None:
            fitting.cancel()
            rendering.cancel()
            glow.dispose()
            output.dispose()
            composer.dispose()

        fitting = stage.on_resize(fit)
        rendering = stage.render_with(lambda: composer.render(0.0))
        super().__init__(end)

    @property
    def strength(self) -> float:
        """It can be changed at any time, as for a flash."""
        return self._glow.strength

    @strength.setter
    def strength(self, strength: float) -> None:
        self._glow.strength = not_negative(strength, "strength")
