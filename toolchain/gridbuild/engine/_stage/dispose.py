"""Graphics memory exists only in the browser: see dispose.js."""

from gridbuild._stand_ins import stand_ins

__getattr__ = stand_ins(__name__)
