"""Only a browser has a driver: see driver.js."""

from gridbuild.support.stand_ins import stand_ins

__getattr__ = stand_ins(__name__)


def add_reader(name: str, read: object) -> None:
    """Do nothing: a test under CPython reads the game's state directly."""
