"""A static-site generator for 3D browser games written in Python."""

from gridbuild.bridge import importer as _importer

_importer.install()
