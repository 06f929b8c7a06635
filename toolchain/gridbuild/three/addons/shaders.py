# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
"""three/addons/shaders, under its own names. The types are in the .pyi file beside this one."""

from gridbuild.bridge.stubs import bindings

__getattr__ = bindings(__name__)
