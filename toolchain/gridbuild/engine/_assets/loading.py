"""Finds assets, keeps count of those in flight, and shows how far they have come."""

from collections.abc import Callable
from typing import Any, Final, Generic, TypeVar, final

from gridbuild.dom import console, document
from gridbuild.engine._assets.asset import Asset, AssetError
from gridbuild.engine._host.driver import report_loading
from gridbuild.engine._host.page import attempt, describe_error, find_asset

_T = TypeVar("_T")

_BAR_STYLE: Final = "position: fixed; top: 0; left: 0; width: 100%; height: 6px; z-index: 999; pointer-events: none"

# Every asset asked for since the last time that all were done.
_batch: list[Asset[Any]] = []


def asset_url(path: str) -> str:
    """The address of a file in the game's assets/ folder."""
    url = find_asset(path)
    if url is None:
        raise AssetError(f"there is no {path} in the game's assets/ folder")
    return url


def loading_progress() -> float:
    """How far the assets now being loaded have come, from 0 to 1. It is 1 when there are none."""
    total = 0.0
    for asset in _batch:
        total += asset.progress
    return total / len(_batch) if _batch else 1.0


def _show_progress() -> None:
    in_flight = len([asset for asset in _batch if not asset.done])
    report_loading(in_flight)
    bar = document.getElementById("gridbuild-loading")
    if in_flight == 0:
        _batch.clear()
        if bar is not None:
            bar.remove()
        return
    if bar is None:
        bar = document.createElement("progress")
        bar.id = "gridbuild-loading"
        bar.style.cssText = _BAR_STYLE
        bar.setAttribute("aria-label", "Loading")
        bar.setAttribute("max", "100")
        document.body.append(bar)
    bar.setAttribute("value", str(int(100 * loading_progress())))


@final
class Download(Generic[_T]):
    """The loader's side of an `Asset`."""

    def __init__(self, path: str) -> None:
        self.asset: Final[Asset[_T]] = Asset(path)

    def start(self, fetch: Callable[[str], object]) -> Asset[_T]:
        """Call `fetch` with the asset's address. A path that is not among the assets fails like any other download."""
        _batch.append(self.asset)
        _show_progress()
        url = find_asset(self.asset._path)
        if url is None:
            self.fail("it is not in the game's assets/ folder")
        else:
            fetch(url)
        return self.asset

    def progress(self, fraction: float) -> None:
        # A compressed file overshoots its stated size, and decoding is still to come.
        self.asset._progress = min(0.99, fraction)
        _show_progress()

    def finish(self, value: _T) -> None:
        if not self.asset.done:
            self.asset._values.append(value)
            self._settle()

    def fail(self, reason: object) -> None:
        if not self.asset.done:
            message = f"could not load {self.asset._path}: {describe_error(reason)}"
            console.warn(message)
            self.asset._error = AssetError(message)
            self._settle()

    def _settle(self) -> None:
        attempt(self.asset._notify)
        _show_progress()
