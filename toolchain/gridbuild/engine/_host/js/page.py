"""Outside a game, under CPython, an error is simply raised. In a game, see page.js."""

from collections.abc import Callable

from gridbuild.bridge.stubs import bindings

__getattr__ = bindings(__name__)


def game_id() -> str:
    return ""


def has_failed() -> bool:
    return False


def attempt(action: Callable[[], object]) -> None:
    action()
