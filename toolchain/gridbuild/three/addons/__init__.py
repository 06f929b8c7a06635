# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
"""Add-ons of three.js: loaders, controls, post-processing and more."""

from gridbuild.bridge.stubs import bindings

__getattr__ = bindings(__name__)
