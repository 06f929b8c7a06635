"""Defines `Tab`: one open game, in either runtime, with the driver of js/driver.js in its page."""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import unquote, urljoin, urlsplit

from gridbuild.bridge.calls import BrowserOnlyError
from gridbuild.recording.file import Recording
from gridbuild.testing.faults import Fault

if TYPE_CHECKING:
    from playwright.sync_api import Page

__tracebackhide__ = True

SIZES = {"desktop": (1280, 720), "portrait": (390, 844), "landscape": (844, 390)}
PHONES = ("portrait", "landscape")
# A URL that leans on the site's root fails here, as it would on most hosts.
SUB_PATH = "/some/sub-path/"

Size = str | tuple[int, int]
Point = tuple[float, float]


@dataclass(frozen=True)
class Opening:
    """How a game is to be opened."""

    seed: int
    size: tuple[int, int]
    has_touch: bool
    blocked: Sequence[str]
    recording: Recording | None

    @classmethod
    def of(
        cls, seed: int = 0, size: Size = "desktop", block: Sequence[str] = (), recording: Recording | None = None
    ) -> "Opening":
        if isinstance(size, str) and size not in SIZES:
            raise ValueError(f"unknown size {size!r}: use one of {', '.join(SIZES)}, or (width, height)")
        blocked = [block] if isinstance(block, str) else block
        if recording:
            return cls(seed, recording.size, recording.has_touch, blocked, recording)
        return cls(seed, SIZES[size] if isinstance(size, str) else size, size in PHONES, blocked, None)


class Tab(ABC):
    def __init__(self, url: str, opening: Opening, origins: Sequence[str]) -> None:
        self.url = url
        self._origins = origins
        self.opening = opening
        self.output: list[str] = []
        self.actions: dict[str, list[str]] = {}
        self.is_dead = False
        self.defer_minor_faults = False
        self._faults: list[Fault] = []

    @property
    @abstractmethod
    def page(self) -> "Page": ...

    @property
    @abstractmethod
    def main(self) -> ModuleType: ...

    @property
    def size(self) -> tuple[int, int]:
        return self.opening.size

    @abstractmethod
    def start(self, recording: Recording | None) -> None:
        """Load the game anew. With a recording, it waits for the driver's `replay`."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def shows_the_game(self) -> bool:
        """False once the page is lost, or has gone elsewhere."""

    @abstractmethod
    def key(self, action: Literal["down", "up", "press"], key: str) -> bool:
        """False if there is no such key."""

    @abstractmethod
    def mouse(self, action: Literal["move", "down", "up", "click"], point: Point) -> None: ...

    @abstractmethod
    def touch(self, action: Literal["Start", "Move", "End"], finger: int, fingers: dict[int, Point]) -> None: ...

    @abstractmethod
    def tap(self, point: Point) -> None: ...

    @abstractmethod
    def photograph(self, path: Path | None) -> bytes: ...

    @abstractmethod
    def _evaluate(self, function: str, arguments: list[object]) -> Any:
        """The report of the driver's `call`."""

    @abstractmethod
    def _crash(self, chain: object) -> Fault:
        """The fault for the error that has stopped the game."""

    def call(self, function: str, *arguments: object) -> Any:
        """Call one of the functions in driver.js, wait for the assets on their way, and collect the page's faults.

        Raises ValueError if the function asks for something that the game does not have.
        """
        report = self._evaluate(function, list(arguments))
        self.actions = report["actions"]
        if report["error"]:
            self._faults.append(self._crash(report["error"]))
        for url, directive in report["refused"]:
            if self._is_foreign(url):
                self._faults.append(cross_origin(url))
            else:
                self._faults.append(Fault("console error", f"the page's security policy ({directive}) refused {url}"))
        if "mistake" in report:
            raise (BrowserOnlyError if report["needsBrowser"] else ValueError)(report["mistake"])
        return report.get("value")

    def replay(self, until: float | None = None) -> bool:
        """Play the recording to its end, or to so many seconds of game time. Says whether it has ended."""
        outcome = {"status": "playing"}
        while outcome["status"] == "playing" and not self.is_dead:
            with self.watched():
                outcome = self.call("replay", until)
        if outcome.get("drift"):
            self._faults.insert(0, Fault("replay drifts", outcome["drift"]))
        return outcome["status"] != "until"

    def recording(self) -> str | None:
        text: str | None = self.call("recording")
        return text

    def watched(self, extra_seconds: float = 0) -> contextlib.AbstractContextManager[None]:
        """What every use of the game stands in."""
        return contextlib.nullcontext()

    def take_faults(self) -> list[Fault]:
        if self.defer_minor_faults and not any(fault.stops_the_game for fault in self._faults):
            return []
        faults, self._faults = self._faults, []
        return list(dict.fromkeys(faults))

    def _is_foreign(self, url: str) -> bool:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https", "ws", "wss") and parts.netloc != urlsplit(self.url).netloc

    def _is_forbidden(self, url: str) -> bool:
        """Whether it is on another site, and one that the game's `connect` does not name."""
        parts = urlsplit(url)
        origin = f"{parts.scheme}://{parts.netloc}"
        usual = f"{origin}:{443 if parts.scheme in ('https', 'wss') else 80}"
        return self._is_foreign(url) and not any(
            fnmatchcase(one, each) for each in self._origins for one in (origin, usual)
        )

    def _is_blocked(self, url: str) -> bool:
        name = unquote(urlsplit(url).path).rpartition("/")[2]
        return any(fnmatchcase(name, pattern) for pattern in self.opening.blocked)

    def _shown(self, url: str) -> str:
        return unquote(url.removeprefix(urljoin(self.url, "..")).removeprefix(urljoin(self.url, "/")[:-1]))


def cross_origin(url: str) -> Fault:
    return Fault(
        "cross-origin request",
        f"{url} (put the file under the game's assets/, or name a server in `connect` in game.toml)",
    )
