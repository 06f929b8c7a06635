"""Finds assets, keeps count of those in flight, and shows how far they have come.

A loader hands its outcome to a `Download`. The game gets it when `AssetDone` has come through the queue of inputs.
"""

from collections.abc import Callable
from typing import Any, Final, Generic, TypeVar, final

from gridbuild.engine._assets.asset import Asset, AssetError
from gridbuild.engine._host import host
from gridbuild.engine._host.inputs import AssetDone, AssetProgress, Input
from gridbuild.engine._owners.handles import run_as

_T = TypeVar("_T")

# Every download started since the last time that all were done.
_batch: list["Download[Any]"] = []
_is_receiving = False


def asset_url(path: str) -> str:
    """The address of a file in the game's assets/ folder."""
    url = host.find_asset(path)
    if url is None:
        raise AssetError(f"there is no {path} in the game's assets/ folder")
    return url


def loading_progress() -> float:
    """How far the assets now being loaded have come, from 0 to 1. It is 1 when there are none."""
    total = 0.0
    for download in _batch:
        total += download.asset.progress
    return total / len(_batch) if _batch else 1.0


def _show_progress() -> None:
    in_flight = len([download for download in _batch if not download.asset.done])
    if in_flight == 0:
        _batch.clear()
    host.report_loading(in_flight)
    host.show_progress(loading_progress() if in_flight else None)


def _receive(record: Input) -> None:
    if isinstance(record, (AssetProgress, AssetDone)):
        for download in [each for each in _batch if each.asset._path == record.path and not each.asset.done]:
            if isinstance(record, AssetDone):
                download.settle()
            else:
                download.asset._progress = max(download.asset._progress, record.fraction)
        _show_progress()


@final
class Download(Generic[_T]):
    """The loader's side of an `Asset`."""

    def __init__(self, path: str) -> None:
        self.asset: Final[Asset[_T]] = Asset(path)
        # What has loaded, until the game is given it. The value itself may be None.
        self._values: list[_T] = []
        self._has_ended = False
        self._has_arrived = False
        self._error: AssetError | None = None
        self._announce = host.outside(f"asset {path}", self._arrive, host.find_asset(path) is not None)
        self.progress: Final = host.outside(f"progress {path}", self._post_progress, False)
        self._url = ""
        self._fetch: Callable[[str], object] | None = None
        self._is_diagnosing = False
        self._may_retry = True

    def start(self, fetch: Callable[[str], object]) -> Asset[_T]:
        """Call `fetch` with the asset's address. A path that is not among the assets fails at once."""
        global _is_receiving
        if not _is_receiving:
            _is_receiving = True
            run_as(None, lambda: host.receive(_receive))
        _batch.append(self)
        url = host.find_asset(self.asset._path)
        if url is None:
            self._note(f"could not load {self.asset._path}: it is not in the game's assets/ folder", None)
            self.settle()
        else:
            self._url = url
            self._fetch = fetch
            fetch(url)
        _show_progress()
        return self.asset

    def _post_progress(self, fraction: float) -> None:
        # A compressed file overshoots its stated size, and decoding is still to come.
        host.post(AssetProgress(self.asset._path, min(0.99, fraction)))

    def finish(self, value: _T) -> None:
        if self._is_open():
            self._has_ended = True
            self._values.append(value)
            self._announce(None, None)

    def fail(self, reason: object) -> None:
        """The file has arrived, but is of no use."""
        self._give_up(reason, None)

    def lose(self, reason: object) -> None:
        self.lose_part(self._url, reason, reason)

    def lose_part(self, url: str, reason: object, if_there: object) -> None:
        """A file has not loaded. Start over once if it is there after all, and else find out if the site is new."""

        def give_up(for_player: str | None) -> None:
            self._is_diagnosing = False
            self._give_up(reason, for_player)

        def retry() -> None:
            if self._may_retry and self._fetch is not None:
                self._is_diagnosing = self._may_retry = False
                self._fetch(self._url)
            else:
                self._is_diagnosing = False
                self.fail(if_there)

        if self._is_open():
            self._is_diagnosing = True
            host.diagnose(url, retry, give_up)

    def settle(self) -> None:
        """Hand the outcome, if there is one yet, to the game."""
        if self._has_arrived:
            self.asset._values = self._values if self._error is None else []
            self.asset._error = self._error
            self.asset._notify()

    def _is_open(self) -> bool:
        return not self._has_ended and not self._is_diagnosing

    def _give_up(self, reason: object, for_player: str | None) -> None:
        if self._is_open():
            self._has_ended = True
            message = f"could not load {self.asset._path}: {host.describe_error(reason)}"
            self._announce(message if for_player is None else f"{message}. {for_player}", for_player)

    def _arrive(self, failure: str | None, for_player: str | None) -> None:
        """In a replay this comes when, and as, it did in the recording."""
        self._note(failure, for_player)
        host.post(AssetDone(self.asset._path))

    def _note(self, failure: str | None, for_player: str | None) -> None:
        self._has_ended = self._has_arrived = True
        if failure is not None:
            host.warn(failure)
            self._error = AssetError(failure)
            self._error._for_player = for_player
