"""`Asset`, the game's side of a file that is on its way, and the error for one that fails. Plain Python."""

from collections.abc import Callable, Generator
from typing import Generic, TypeVar, final

from gridbuild.engine._owners.handles import PAUSED, Handle, Signal

_T = TypeVar("_T")


class AssetError(Exception):
    """An asset is missing, cannot be read, or has not arrived yet."""

    # If the game does not handle the error, the host shows this in place of its usual message.
    _for_player: str | None = None


@final
class Asset(Generic[_T]):
    """What `load_model`, `load_texture` and the like return at once, while the game runs on."""

    def __init__(self, path: str) -> None:
        self._path = path
        # Empty until it has loaded: the value itself may be None.
        self._values: list[_T] = []
        self._error: AssetError | None = None
        self._progress = 0.0
        self._arrival: Signal[None] = Signal(PAUSED)

    @property
    def done(self) -> bool:
        """Whether the asset has loaded or failed."""
        return len(self._values) > 0 or self._error is not None

    @property
    def progress(self) -> float:
        """How much has arrived, from 0 to 1."""
        return 1.0 if self.done else self._progress

    @property
    def error(self) -> AssetError | None:
        """Why the asset failed, if it did."""
        return self._error

    def result(self) -> _T:
        """The loaded value. Raises `AssetError` if there is none."""
        if self._error is not None:
            raise self._error
        if not self._values:
            raise AssetError(f"{self._path} is still loading: use .then(), or await it in a sequence")
        return self._values[0]

    def then(self, loaded: Callable[[_T], object], failed: Callable[[AssetError], object] | None = None) -> Handle:
        """Call one of the two when the asset is done, or now if it is. Without `failed`, a failure is raised."""

        def report(_: None) -> None:
            handle.cancel()
            if self._error is not None and failed is not None:
                failed(self._error)
            else:
                loaded(self.result())

        handle = self._arrival.connect(report)
        if self.done:
            report(None)
        return handle

    def __await__(self) -> Generator[object, None, _T]:
        if not self.done:
            yield self
        return self.result()

    def _notify(self) -> None:
        self._arrival.emit(None)
