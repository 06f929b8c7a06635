"""Keeps translated modules from one build to the next: the library's on disk, and a game's in memory."""
