"""Recordings of a game. js/ makes and replays them, in a browser and under CPython alike, and file.py keeps them."""
