"""Who owns a handler, a timer or a sound, so that all that a screen has begun can be paused and ended together.

Plain Python, below every other folder.
"""
