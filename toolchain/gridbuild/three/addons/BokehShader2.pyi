# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal, Protocol

from gridbuild import three

__js_module__: Literal["three/addons/shaders/BokehShader2.js"]

BokehDepthShader: _BokehDepthShader
BokehShader: _BokehShader

class BokehShaderUniforms(Protocol):
    textureWidth: three.IUniform
    textureHeight: three.IUniform
    focalDepth: three.IUniform
    focalLength: three.IUniform
    fstop: three.IUniform
    tColor: three.IUniform
    tDepth: three.IUniform
    maxblur: three.IUniform
    showFocus: three.IUniform
    manualdof: three.IUniform
    vignetting: three.IUniform
    depthblur: three.IUniform
    threshold: three.IUniform
    gain: three.IUniform
    bias: three.IUniform
    fringe: three.IUniform
    znear: three.IUniform
    zfar: three.IUniform
    noise: three.IUniform
    dithering: three.IUniform
    pentagon: three.IUniform
    shaderFocus: three.IUniform
    focusCoords: three.IUniform

class _BokehDepthShader(Protocol):
    name: str
    uniforms: _BokehDepthShaderUniforms
    vertexShader: str
    fragmentShader: str

class _BokehDepthShaderUniforms(Protocol):
    mNear: three.IUniform
    mFar: three.IUniform

class _BokehShader(Protocol):
    name: str
    uniforms: BokehShaderUniforms
    vertexShader: str
    fragmentShader: str
