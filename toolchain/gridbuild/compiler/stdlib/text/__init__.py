"""The twins of the modules that primitives/modules/text.py lists."""
