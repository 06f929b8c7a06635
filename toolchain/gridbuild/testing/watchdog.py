"""Runs a function after a delay while Playwright is blocked, so that a page which hangs can be closed."""

import contextlib
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser


class Watchdog:
    """Playwright cannot be called from a second thread, and key presses and scripts have no timeout.

    It does deliver events during a call, though, so an empty page of our own serves as a clock.
    """

    def __init__(self, browser: "Browser") -> None:
        self._alarms: list[tuple[float, Callable[[], None]]] = []
        self._clock = browser.new_page(viewport={"width": 1, "height": 1})
        self._clock.on("console", lambda _: self._tick())
        self._clock.evaluate("() => { setInterval(() => console.log('tick'), 1000); }")

    @contextlib.contextmanager
    def alarm(self, seconds: float, ring: Callable[[], None]) -> Iterator[None]:
        """Call `ring` once a second for as long as the block outlasts its time."""
        self._alarms.append((time.monotonic() + seconds, ring))
        try:
            yield
        finally:
            self._alarms.pop()

    def close(self) -> None:
        self._clock.close()

    def _tick(self) -> None:
        for deadline, ring in list(self._alarms):
            if time.monotonic() > deadline:
                ring()
