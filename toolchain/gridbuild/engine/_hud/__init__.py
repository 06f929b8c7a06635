"""Writes a game's state into the elements of its hud.html.

It changes the elements that the host finds for it, and nothing else of the page.
"""
