"""The browser's own objects, under their JavaScript names. The types are in the .pyi files beside this one."""

from gridbuild.support.stand_ins import stand_ins

__getattr__ = stand_ins(__name__)
