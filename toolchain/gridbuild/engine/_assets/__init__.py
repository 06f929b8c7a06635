"""Loads the files of a game's assets/ folder while the game runs on.

It may use three.js's loaders, and reaches the network through the host.
"""
