"""The page around a game exists only in the browser: see page.js. Under CPython an error is simply raised."""

from collections.abc import Callable

from gridbuild.support.stand_ins import stand_ins

__getattr__ = stand_ins(__name__)


def game_id() -> str:
    return ""


def has_failed() -> bool:
    return False


def attempt(action: Callable[[], object]) -> None:
    action()
