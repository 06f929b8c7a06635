"""Stage 3: gives a type to all that the author left without one, and sets it on mypy's tree as if it had been written.

This is the only package that changes that tree. `run.py` has the steps.
"""
