# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
"""Add-ons of three.js: loaders, controls, post-processing and more."""

from gridbuild.support.stand_ins import stand_ins

__getattr__ = stand_ins(__name__)
