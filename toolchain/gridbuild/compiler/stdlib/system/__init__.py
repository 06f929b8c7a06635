"""The twins of the modules that primitives/modules/system.py lists."""
