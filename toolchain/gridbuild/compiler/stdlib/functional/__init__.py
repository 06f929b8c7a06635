"""The twins of the modules that primitives/modules/functional.py lists."""
