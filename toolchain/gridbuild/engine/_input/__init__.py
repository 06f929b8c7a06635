"""Turns the player's keys, buttons, pointers and pads into what a game asks about: actions, clicks and drags.

It reads the host's queue of inputs, and never listens to the browser itself.
"""
