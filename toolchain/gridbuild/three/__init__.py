# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
"""three.js, under its own names. The types are in the .pyi file beside this one."""

from gridbuild.bridge.stubs import bindings

__getattr__ = bindings(__name__)
