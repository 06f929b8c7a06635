"""Finds where an int may be in a `float` and be seen there. whole_floats.py is the whole, and the rest its parts."""
