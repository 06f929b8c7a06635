"""The twins of the modules that primitives/modules/binary.py lists."""
