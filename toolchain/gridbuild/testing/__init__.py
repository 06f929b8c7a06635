"""The types that a game's tests meet. The fixtures and the marker come from the pytest plugin, with no import."""

from gridbuild.testing.faults import PageError
from gridbuild.testing.game_page import GamePage
from gridbuild.testing.open_game import OpenGame

__all__ = ["GamePage", "OpenGame", "PageError"]
