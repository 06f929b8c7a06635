# Generated from lib.dom of TypeScript 5.9.3 by `python -m gridbuild.stubgen`. Do not edit.
"""The browser's own objects, under their JavaScript names. The types are in the .pyi files beside this one."""

from gridbuild.bridge.stubs import bindings

__getattr__ = bindings(__name__)
