"""A static-site generator for 3D browser games written in Python."""
