"""A WebGL context exists only in the browser: see restore.js."""

from gridbuild.support.stand_ins import stand_ins

__getattr__ = stand_ins(__name__)
