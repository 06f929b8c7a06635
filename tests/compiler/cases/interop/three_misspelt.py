"""Misspells a member of three.js, and an option."""

from gridbuild.three import Mesh, MeshBasicMaterial

Mesh().postion.set(0, 1, 0)  # refused
MeshBasicMaterial(colour=0xFF0000)  # refused
