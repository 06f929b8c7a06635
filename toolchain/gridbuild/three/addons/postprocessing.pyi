# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Any, Literal, Protocol

from gridbuild import dom, three
from gridbuild.three import addons as _addons
from gridbuild.three.addons import EffectComposer as EffectComposer
from gridbuild.three.addons import FullScreenQuad as FullScreenQuad
from gridbuild.three.addons import FXAAPass as FXAAPass
from gridbuild.three.addons import OutlinePass as OutlinePass
from gridbuild.three.addons import OutputPass as OutputPass
from gridbuild.three.addons import Pass as Pass
from gridbuild.three.addons import RenderPass as RenderPass
from gridbuild.three.addons import ShaderPass as ShaderPass
from gridbuild.three.addons import UnrealBloomPass as UnrealBloomPass

__js_exports__: Literal[
    "AfterimagePass = three/addons/postprocessing/AfterimagePass.js:AfterimagePass",
    "BloomPass = three/addons/postprocessing/BloomPass.js:BloomPass",
    "BokehPass = three/addons/postprocessing/BokehPass.js:BokehPass",
    "ClearMaskPass = three/addons/postprocessing/MaskPass.js:ClearMaskPass",
    "ClearPass = three/addons/postprocessing/ClearPass.js:ClearPass",
    "CubeTexturePass = three/addons/postprocessing/CubeTexturePass.js:CubeTexturePass",
    "DotScreenPass = three/addons/postprocessing/DotScreenPass.js:DotScreenPass",
    "FilmPass = three/addons/postprocessing/FilmPass.js:FilmPass",
    "GlitchPass = three/addons/postprocessing/GlitchPass.js:GlitchPass",
    "HalftonePass = three/addons/postprocessing/HalftonePass.js:HalftonePass",
    "LUTPass = three/addons/postprocessing/LUTPass.js:LUTPass",
    "MaskPass = three/addons/postprocessing/MaskPass.js:MaskPass",
    "RenderPixelatedPass = three/addons/postprocessing/RenderPixelatedPass.js:RenderPixelatedPass",
    "RenderTransitionPass = three/addons/postprocessing/RenderTransitionPass.js:RenderTransitionPass",
    "SMAAPass = three/addons/postprocessing/SMAAPass.js:SMAAPass",
    "SSAARenderPass = three/addons/postprocessing/SSAARenderPass.js:SSAARenderPass",
    "TexturePass = three/addons/postprocessing/TexturePass.js:TexturePass",
]

class AfterimagePass(_addons.Pass):
    def __init__(self, damp: float = ...) -> None: ...
    uniforms: dom.Record[three.IUniform]
    compFsMaterial: three.ShaderMaterial
    copyFsMaterial: three.ShaderMaterial
    damp: float

class BloomPass(_addons.Pass):
    def __init__(self, strength: float = ..., kernelSize: float = ..., sigma: float = ...) -> None: ...
    convolutionUniforms: Any
    materialConvolution: three.ShaderMaterial

class BokehPass(_addons.Pass):
    def __init__(
        self,
        scene: three.Scene,
        camera: three.Camera,
        *,
        focus: float = ...,
        aspect: float = ...,
        aperture: float = ...,
        maxblur: float = ...,
    ) -> None: ...
    scene: three.Scene
    camera: three.Camera
    materialBokeh: three.ShaderMaterial
    uniforms: Any

class ClearMaskPass(_addons.Pass):
    def __init__(self) -> None: ...

class ClearPass(_addons.Pass):
    def __init__(self, clearColor: float | str | three.Color = ..., clearAlpha: float = ...) -> None: ...
    clearColor: float | str | three.Color
    clearAlpha: float

class CubeTexturePass(_addons.Pass):
    def __init__(
        self, camera: three.PerspectiveCamera, envMap: three.CubeTexture = ..., opacity: float = ...
    ) -> None: ...
    camera: three.PerspectiveCamera
    cubeShader: Any
    cubeMesh: three.Mesh
    envMap: three.CubeTexture
    opacity: float
    cubeScene: three.Scene
    cubeCamera: three.PerspectiveCamera

class DotScreenPass(_addons.Pass):
    def __init__(self, center: three.Vector2 | three._Vec2 = ..., angle: float = ..., scale: float = ...) -> None: ...
    uniforms: dom.Record[three.IUniform]
    material: three.ShaderMaterial

class FilmPass(_addons.Pass):
    def __init__(self, intensity: float = ..., grayscale: bool = ...) -> None: ...
    uniforms: dom.Record[three.IUniform]
    material: three.ShaderMaterial

class GlitchPass(_addons.Pass):
    def __init__(self, dt_size: float = ...) -> None: ...
    uniforms: Any
    material: three.ShaderMaterial
    goWild: bool

class HalftonePass(_addons.Pass):
    def __init__(
        self,
        *,
        shape: float = ...,
        radius: float = ...,
        rotateR: float = ...,
        rotateB: float = ...,
        rotateG: float = ...,
        scatter: float = ...,
        blending: float = ...,
        blendingMode: float = ...,
        greyscale: bool = ...,
        disable: bool = ...,
    ) -> None: ...
    uniforms: _HalftonePassUniforms
    material: three.ShaderMaterial

class LUTPass(_addons.ShaderPass):
    def __init__(self, *, lut: three.Data3DTexture | three.DataTexture = ..., intensity: float = ...) -> None: ...
    @property
    def lut(self) -> three.Data3DTexture | three.DataTexture | None: ...
    @lut.setter
    def lut(self, value: three.Data3DTexture | three.DataTexture) -> None: ...
    @property
    def intensity(self) -> float | None: ...
    @intensity.setter
    def intensity(self, value: float) -> None: ...

class MaskPass(_addons.Pass):
    def __init__(self, scene: three.Scene, camera: three.Camera) -> None: ...
    scene: three.Scene
    camera: three.Camera
    inverse: bool

class RenderPixelatedPass(_addons.Pass):
    def __init__(
        self,
        pixelSize: float,
        scene: three.Scene,
        camera: three.Camera,
        *,
        normalEdgeStrength: float = ...,
        depthEdgeStrength: float = ...,
    ) -> None: ...
    pixelSize: float
    pixelatedMaterial: three.ShaderMaterial
    scene: three.Scene
    camera: three.Camera
    @property
    def normalEdgeStrength(self) -> float | None: ...
    @normalEdgeStrength.setter
    def normalEdgeStrength(self, value: float) -> None: ...
    @property
    def depthEdgeStrength(self) -> float | None: ...
    @depthEdgeStrength.setter
    def depthEdgeStrength(self, value: float) -> None: ...
    def setPixelSize(self, pixelSize: float) -> None: ...

class RenderTransitionPass(_addons.Pass):
    def __init__(
        self, sceneA: three.Object3D, cameraA: three.Camera, sceneB: three.Object3D, cameraB: three.Camera
    ) -> None: ...
    material: three.ShaderMaterial
    sceneA: three.Object3D
    cameraA: three.Camera
    sceneB: three.Object3D
    cameraB: three.Camera
    def setTransition(self, value: float) -> None: ...
    def useTexture(self, value: bool) -> None: ...
    def setTexture(self, value: three.Texture | None) -> None: ...
    def setTextureThreshold(self, value: float) -> None: ...
    def render(self, renderer: three.WebGLRenderer, writeBuffer: three.WebGLRenderTarget) -> None: ...

class SMAAPass(_addons.Pass):
    def __init__(self) -> None: ...

class SSAARenderPass(_addons.Pass):
    def __init__(
        self,
        scene: three.Scene,
        camera: three.Camera,
        clearColor: float | str | three.Color = ...,
        clearAlpha: float = ...,
    ) -> None: ...
    scene: three.Scene
    camera: three.Camera
    sampleLevel: float
    unbiased: bool
    stencilBuffer: bool
    clearColor: float | str | three.Color
    clearAlpha: float

class TexturePass(_addons.Pass):
    def __init__(self, map: three.Texture = ..., opacity: float = ...) -> None: ...
    @property
    def map(self) -> three.Texture | None: ...
    @map.setter
    def map(self, value: three.Texture) -> None: ...
    opacity: float
    uniforms: dom.Record[three.IUniform]
    material: three.ShaderMaterial

class _HalftonePassUniforms(Protocol):
    tDiffuse: three.IUniform
    shape: three.IUniform
    radius: three.IUniform
    rotateR: three.IUniform
    rotateG: three.IUniform
    rotateB: three.IUniform
    scatter: three.IUniform
    width: three.IUniform
    height: three.IUniform
    blending: three.IUniform
    blendingMode: three.IUniform
    greyscale: three.IUniform
    disable: three.IUniform
