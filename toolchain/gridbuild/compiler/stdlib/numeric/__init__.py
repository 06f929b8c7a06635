"""The twins of the modules that primitives/modules/numeric.py lists."""
