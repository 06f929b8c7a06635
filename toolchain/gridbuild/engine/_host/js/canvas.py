"""Outside a game there is no stage: see canvas.js."""

from gridbuild.bridge.stubs import bindings

__getattr__ = bindings(__name__)
