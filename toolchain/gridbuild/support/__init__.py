"""Helpers that every part of the toolchain may import, and that import none of those parts."""
