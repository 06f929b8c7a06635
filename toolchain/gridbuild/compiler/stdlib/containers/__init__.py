"""The twins of the modules that primitives/modules/containers.py lists."""
