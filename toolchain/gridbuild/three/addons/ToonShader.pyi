# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal, Protocol

from gridbuild import three

__js_module__: Literal["three/addons/shaders/ToonShader.js"]

ToonShader1: _ToonShader1
ToonShader2: _ToonShader2
ToonShaderDotted: _ToonShaderDotted
ToonShaderHatching: _ToonShader2

class _ToonShader1(Protocol):
    uniforms: _ToonShader1Uniforms
    vertexShader: str
    fragmentShader: str

class _ToonShader1Uniforms(Protocol):
    uDirLightPos: three.IUniform
    uDirLightColor: three.IUniform
    uAmbientLightColor: three.IUniform
    uBaseColor: three.IUniform

class _ToonShader2(Protocol):
    uniforms: _ToonShader2Uniforms
    vertexShader: str
    fragmentShader: str

class _ToonShader2Uniforms(Protocol):
    uDirLightPos: three.IUniform
    uDirLightColor: three.IUniform
    uAmbientLightColor: three.IUniform
    uBaseColor: three.IUniform
    uLineColor1: three.IUniform
    uLineColor2: three.IUniform
    uLineColor3: three.IUniform
    uLineColor4: three.IUniform

class _ToonShaderDotted(Protocol):
    uniforms: _ToonShaderDottedUniforms
    vertexShader: str
    fragmentShader: str

class _ToonShaderDottedUniforms(Protocol):
    uDirLightPos: three.IUniform
    uDirLightColor: three.IUniform
    uAmbientLightColor: three.IUniform
    uBaseColor: three.IUniform
    uLineColor1: three.IUniform
