# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal, Protocol

from gridbuild import three
from gridbuild.three.addons import BokehShader2 as BokehShader2
from gridbuild.three.addons import ToonShader as ToonShader
from gridbuild.three.addons.BokehShader2 import BokehDepthShader as BokehDepthShader
from gridbuild.three.addons.BokehShader2 import BokehShaderUniforms as BokehShaderUniforms
from gridbuild.three.addons.ToonShader import ToonShader1 as ToonShader1
from gridbuild.three.addons.ToonShader import ToonShader2 as ToonShader2
from gridbuild.three.addons.ToonShader import ToonShaderDotted as ToonShaderDotted
from gridbuild.three.addons.ToonShader import ToonShaderHatching as ToonShaderHatching

__js_exports__: Literal[
    "AfterimageShader = three/addons/shaders/AfterimageShader.js:AfterimageShader",
    "BleachBypassShader = three/addons/shaders/BleachBypassShader.js:BleachBypassShader",
    "BokehShader = three/addons/shaders/BokehShader.js:BokehShader",
    "BrightnessContrastShader = three/addons/shaders/BrightnessContrastShader.js:BrightnessContrastShader",
    "ColorCorrectionShader = three/addons/shaders/ColorCorrectionShader.js:ColorCorrectionShader",
    "ColorifyShader = three/addons/shaders/ColorifyShader.js:ColorifyShader",
    "ConvolutionShader = three/addons/shaders/ConvolutionShader.js:ConvolutionShader",
    "CopyShader = three/addons/shaders/CopyShader.js:CopyShader",
    "DigitalGlitch = three/addons/shaders/DigitalGlitch.js:DigitalGlitch",
    "DotScreenShader = three/addons/shaders/DotScreenShader.js:DotScreenShader",
    "FXAAShader = three/addons/shaders/FXAAShader.js:FXAAShader",
    "FilmShader = three/addons/shaders/FilmShader.js:FilmShader",
    "FocusShader = three/addons/shaders/FocusShader.js:FocusShader",
    "HalftoneShader = three/addons/shaders/HalftoneShader.js:HalftoneShader",
    "HorizontalBlurShader = three/addons/shaders/HorizontalBlurShader.js:HorizontalBlurShader",
    "HorizontalTiltShiftShader = three/addons/shaders/HorizontalTiltShiftShader.js:HorizontalTiltShiftShader",
    "HueSaturationShader = three/addons/shaders/HueSaturationShader.js:HueSaturationShader",
    "KaleidoShader = three/addons/shaders/KaleidoShader.js:KaleidoShader",
    "LuminosityHighPassShader = three/addons/shaders/LuminosityHighPassShader.js:LuminosityHighPassShader",
    "LuminosityShader = three/addons/shaders/LuminosityShader.js:LuminosityShader",
    "MirrorShader = three/addons/shaders/MirrorShader.js:MirrorShader",
    "OutputShader = three/addons/shaders/OutputShader.js:OutputShader",
    "RGBShiftShader = three/addons/shaders/RGBShiftShader.js:RGBShiftShader",
    "SMAABlendShader = three/addons/shaders/SMAAShader.js:SMAABlendShader",
    "SMAAEdgesShader = three/addons/shaders/SMAAShader.js:SMAAEdgesShader",
    "SMAAWeightsShader = three/addons/shaders/SMAAShader.js:SMAAWeightsShader",
    "SepiaShader = three/addons/shaders/SepiaShader.js:SepiaShader",
    "SobelOperatorShader = three/addons/shaders/SobelOperatorShader.js:SobelOperatorShader",
    "TechnicolorShader = three/addons/shaders/TechnicolorShader.js:TechnicolorShader",
    "TriangleBlurShader = three/addons/shaders/TriangleBlurShader.js:TriangleBlurShader",
    "VelocityShader = three/addons/shaders/VelocityShader.js:VelocityShader",
    "VerticalBlurShader = three/addons/shaders/VerticalBlurShader.js:VerticalBlurShader",
    "VerticalTiltShiftShader = three/addons/shaders/VerticalTiltShiftShader.js:VerticalTiltShiftShader",
    "VignetteShader = three/addons/shaders/VignetteShader.js:VignetteShader",
    "VolumeRenderShader1 = three/addons/shaders/VolumeShader.js:VolumeRenderShader1",
]

AfterimageShader: _AfterimageShader
BleachBypassShader: _BleachBypassShader
BokehShader: _BokehShader
BrightnessContrastShader: _BrightnessContrastShader
ColorCorrectionShader: _ColorCorrectionShader
ColorifyShader: _ColorifyShader
ConvolutionShader: _ConvolutionShader
CopyShader: _BleachBypassShader
DigitalGlitch: _DigitalGlitch
DotScreenShader: _DotScreenShader
FXAAShader: _FXAAShader
FilmShader: _FilmShader
FocusShader: _FocusShader
HalftoneShader: _HalftoneShader
HorizontalBlurShader: _HorizontalBlurShader
HorizontalTiltShiftShader: _HorizontalTiltShiftShader
HueSaturationShader: _HueSaturationShader
KaleidoShader: _KaleidoShader
LuminosityHighPassShader: _LuminosityHighPassShader
LuminosityShader: _LuminosityShader
MirrorShader: _MirrorShader
OutputShader: _OutputShader
RGBShiftShader: _RGBShiftShader
SMAABlendShader: _SMAABlendShader
SMAAEdgesShader: _SMAAEdgesShader
SMAAWeightsShader: _SMAAWeightsShader
SepiaShader: _SepiaShader
SobelOperatorShader: _FXAAShader
TechnicolorShader: _LuminosityShader
TriangleBlurShader: _TriangleBlurShader
VelocityShader: _VelocityShader
VerticalBlurShader: _VerticalBlurShader
VerticalTiltShiftShader: _VerticalTiltShiftShader
VignetteShader: _VignetteShader
VolumeRenderShader1: _VolumeRenderShader1

class _AfterimageShader(Protocol):
    name: str
    uniforms: _AfterimageShaderUniforms
    vertexShader: str
    fragmentShader: str

class _AfterimageShaderUniforms(Protocol):
    damp: three.IUniform
    tOld: three.IUniform
    tNew: three.IUniform

class _BleachBypassShader(Protocol):
    uniforms: _BleachBypassShaderUniforms
    vertexShader: str
    fragmentShader: str

class _BleachBypassShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    opacity: three.IUniform

class _BokehShader(Protocol):
    name: str
    defines: _BokehShaderDefines
    uniforms: _BokehShaderUniforms
    vertexShader: str
    fragmentShader: str

class _BokehShaderDefines(Protocol):
    DEPTH_PACKING: float
    PERSPECTIVE_CAMERA: float

class _BokehShaderUniforms(Protocol):
    tColor: three.IUniform
    tDepth: three.IUniform
    focus: three.IUniform
    aspect: three.IUniform
    aperture: three.IUniform
    maxblur: three.IUniform
    nearClip: three.IUniform
    farClip: three.IUniform

class _BrightnessContrastShader(Protocol):
    name: str
    uniforms: _BrightnessContrastShaderUniforms
    vertexShader: str
    fragmentShader: str

class _BrightnessContrastShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    brightness: three.IUniform
    contrast: three.IUniform

class _ColorCorrectionShader(Protocol):
    name: str
    uniforms: _ColorCorrectionShaderUniforms
    vertexShader: str
    fragmentShader: str

class _ColorCorrectionShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    powRGB: three.IUniform
    mulRGB: three.IUniform
    addRGB: three.IUniform

class _ColorifyShader(Protocol):
    uniforms: _ColorifyShaderUniforms
    vertexShader: str
    fragmentShader: str

class _ColorifyShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    color: three.IUniform

class _ConvolutionShader(Protocol):
    defines: _ConvolutionShaderDefines
    uniforms: _ConvolutionShaderUniforms
    vertexShader: str
    fragmentShader: str
    def buildKernel(self, sigma: float) -> list[float]: ...

class _ConvolutionShaderDefines(Protocol):
    KERNEL_SIZE_FLOAT: str
    KERNEL_SIZE_INT: str

class _ConvolutionShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    uImageIncrement: three.IUniform
    cKernel: three.IUniform

class _DigitalGlitch(Protocol):
    uniforms: _DigitalGlitchUniforms
    vertexShader: str
    fragmentShader: str

class _DigitalGlitchUniforms(Protocol):
    tDiffuse: three.IUniform
    tDisp: three.IUniform
    byp: three.IUniform
    amount: three.IUniform
    angle: three.IUniform
    seed: three.IUniform
    seed_x: three.IUniform
    seed_y: three.IUniform
    distortion_x: three.IUniform
    distortion_y: three.IUniform
    col_s: three.IUniform

class _DotScreenShader(Protocol):
    uniforms: _DotScreenShaderUniforms
    vertexShader: str
    fragmentShader: str

class _DotScreenShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    tSize: three.IUniform
    center: three.IUniform
    angle: three.IUniform
    scale: three.IUniform

class _FXAAShader(Protocol):
    name: str
    uniforms: _FXAAShaderUniforms
    vertexShader: str
    fragmentShader: str

class _FXAAShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    resolution: three.IUniform

class _FilmShader(Protocol):
    uniforms: _FilmShaderUniforms
    vertexShader: str
    fragmentShader: str

class _FilmShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    time: three.IUniform
    intensity: three.IUniform
    grayscale: three.IUniform

class _FocusShader(Protocol):
    name: str
    uniforms: _FocusShaderUniforms
    vertexShader: str
    fragmentShader: str

class _FocusShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    screenWidth: three.IUniform
    screenHeight: three.IUniform
    sampleDistance: three.IUniform
    waveFactor: three.IUniform

class _HalftoneShader(Protocol):
    name: str
    uniforms: _HalftoneShaderUniforms
    vertexShader: str
    fragmentShader: str

class _HalftoneShaderUniforms(Protocol):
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

class _HorizontalBlurShader(Protocol):
    uniforms: _HorizontalBlurShaderUniforms
    vertexShader: str
    fragmentShader: str

class _HorizontalBlurShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    h: three.IUniform

class _HorizontalTiltShiftShader(Protocol):
    name: str
    uniforms: _HorizontalTiltShiftShaderUniforms
    vertexShader: str
    fragmentShader: str

class _HorizontalTiltShiftShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    h: three.IUniform
    r: three.IUniform

class _HueSaturationShader(Protocol):
    name: str
    uniforms: _HueSaturationShaderUniforms
    vertexShader: str
    fragmentShader: str

class _HueSaturationShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    hue: three.IUniform
    saturation: three.IUniform

class _KaleidoShader(Protocol):
    name: str
    uniforms: _KaleidoShaderUniforms
    vertexShader: str
    fragmentShader: str

class _KaleidoShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    sides: three.IUniform
    angle: three.IUniform

class _LuminosityHighPassShader(Protocol):
    name: str
    shaderID: str
    uniforms: _LuminosityHighPassShaderUniforms
    vertexShader: str
    fragmentShader: str

class _LuminosityHighPassShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    luminosityThreshold: three.IUniform
    smoothWidth: three.IUniform
    defaultColor: three.IUniform
    defaultOpacity: three.IUniform

class _LuminosityShader(Protocol):
    name: str
    uniforms: _LuminosityShaderUniforms
    vertexShader: str
    fragmentShader: str

class _LuminosityShaderUniforms(Protocol):
    tDiffuse: three.IUniform

class _MirrorShader(Protocol):
    name: str
    uniforms: _MirrorShaderUniforms
    vertexShader: str
    fragmentShader: str

class _MirrorShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    side: three.IUniform

class _OutputShader(Protocol):
    name: str
    uniforms: _OutputShaderUniforms
    vertexShader: str
    fragmentShader: str

class _OutputShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    toneMappingExposure: three.IUniform

class _RGBShiftShader(Protocol):
    uniforms: _RGBShiftShaderUniforms
    vertexShader: str
    fragmentShader: str

class _RGBShiftShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    amount: three.IUniform
    angle: three.IUniform

class _SMAABlendShader(Protocol):
    name: str
    uniforms: _SMAABlendShaderUniforms
    vertexShader: str
    fragmentShader: str

class _SMAABlendShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    tColor: three.IUniform
    resolution: three.IUniform

class _SMAAEdgesShader(Protocol):
    name: str
    defines: _SMAAEdgesShaderDefines
    uniforms: _FXAAShaderUniforms
    vertexShader: str
    fragmentShader: str

class _SMAAEdgesShaderDefines(Protocol):
    SMAA_THRESHOLD: str

class _SMAAWeightsShader(Protocol):
    name: str
    defines: _SMAAWeightsShaderDefines
    uniforms: _SMAAWeightsShaderUniforms
    vertexShader: str
    fragmentShader: str

class _SMAAWeightsShaderDefines(Protocol):
    SMAA_MAX_SEARCH_STEPS: str
    SMAA_AREATEX_MAX_DISTANCE: str
    SMAA_AREATEX_PIXEL_SIZE: str
    SMAA_AREATEX_SUBTEX_SIZE: str

class _SMAAWeightsShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    tArea: three.IUniform
    tSearch: three.IUniform
    resolution: three.IUniform

class _SepiaShader(Protocol):
    uniforms: _SepiaShaderUniforms
    vertexShader: str
    fragmentShader: str

class _SepiaShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    amount: three.IUniform

class _TriangleBlurShader(Protocol):
    name: str
    uniforms: _TriangleBlurShaderUniforms
    vertexShader: str
    fragmentShader: str

class _TriangleBlurShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    delta: three.IUniform

class _VelocityShader(Protocol):
    name: str
    uniforms: _VelocityShaderUniforms
    fragmentShader: str
    vertexShader: str

class _VelocityShaderUniforms(Protocol):
    diffuse: three.IUniform
    opacity: three.IUniform
    map: three.IUniform
    mapTransform: three.IUniform
    alphaMap: three.IUniform
    alphaMapTransform: three.IUniform
    alphaTest: three.IUniform
    displacementMap: three.IUniform
    displacementMapTransform: three.IUniform
    displacementScale: three.IUniform
    displacementBias: three.IUniform
    modelMatrixPrev: three.IUniform
    currentProjectionViewMatrix: three.IUniform
    previousProjectionViewMatrix: three.IUniform

class _VerticalBlurShader(Protocol):
    uniforms: _VerticalBlurShaderUniforms
    vertexShader: str
    fragmentShader: str

class _VerticalBlurShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    v: three.IUniform

class _VerticalTiltShiftShader(Protocol):
    name: str
    uniforms: _VerticalTiltShiftShaderUniforms
    vertexShader: str
    fragmentShader: str

class _VerticalTiltShiftShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    v: three.IUniform
    r: three.IUniform

class _VignetteShader(Protocol):
    uniforms: _VignetteShaderUniforms
    vertexShader: str
    fragmentShader: str

class _VignetteShaderUniforms(Protocol):
    tDiffuse: three.IUniform
    offset: three.IUniform
    darkness: three.IUniform

class _VolumeRenderShader1(Protocol):
    uniforms: _VolumeRenderShader1Uniforms
    vertexShader: str
    fragmentShader: str

class _VolumeRenderShader1Uniforms(Protocol):
    u_size: three.IUniform
    u_renderstyle: three.IUniform
    u_renderthreshold: three.IUniform
    u_clim: three.IUniform
    u_data: three.IUniform
    u_cmdata: three.IUniform
