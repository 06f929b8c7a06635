"""Game time: fixed steps, timers, sequences and easing.

Plain Python that never reads a clock, so it runs the same under CPython.
"""
