"""The title, a level, the pause menu: parts of a game that are entered, stacked and left.

Each is an owner, in the sense of the engine's `_owners`.
"""
