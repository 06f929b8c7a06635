"""The browser's own objects, under their JavaScript names. The types are in the .pyi files beside this one."""

from gridbuild.bridge.stubs import bindings

__getattr__ = bindings(__name__)
