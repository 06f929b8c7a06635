"""Tones, effects and music.

It builds Web Audio nodes on the context that the host opens for it.
"""
