"""The canvas: its renderer and size, the frames that drive a game's loop, and what a test driver is shown.

It may use three.js, and reaches the page through the host.
"""
