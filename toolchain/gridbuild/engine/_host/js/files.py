"""Downloads and file dialogs exist only in the browser: see files.js."""

from gridbuild.support.stand_ins import stand_ins

__getattr__ = stand_ins(__name__)
