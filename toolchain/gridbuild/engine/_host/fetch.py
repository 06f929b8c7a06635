"""Downloads exist only in the browser: see fetch.js."""

from gridbuild.support.stand_ins import stand_ins

__getattr__ = stand_ins(__name__)
