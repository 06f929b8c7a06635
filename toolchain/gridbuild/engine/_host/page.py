"""The page around a game exists only in the browser: see page.js."""

from gridbuild.support.stand_ins import stand_ins

__getattr__ = stand_ins(__name__)
