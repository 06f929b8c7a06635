"""Outside a game there is no driver: see driver.js."""

from gridbuild.bridge.stubs import bindings

__getattr__ = bindings(__name__)


def add_reader(name: str, read: object) -> None:
    """Do nothing: a test under CPython reads the game's state directly."""
