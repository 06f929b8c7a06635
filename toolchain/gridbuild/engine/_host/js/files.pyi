from collections.abc import Callable

from gridbuild.dom import ArrayBuffer

def fetch_bytes(
    url: str,
    loaded: Callable[[ArrayBuffer], object],
    progress: Callable[[float], object],
    lost: Callable[[object], object],
    failed: Callable[[object], object],
) -> None: ...
def fetch_text(
    url: str,
    loaded: Callable[[str], object],
    progress: Callable[[float], object],
    lost: Callable[[object], object],
    failed: Callable[[object], object],
) -> None: ...
def diagnose(url: str, retry: Callable[[], object], give_up: Callable[[str | None], object]) -> None: ...
def side_file(model: str, uri: str) -> str: ...
def offer_file(name: str, text: str) -> None: ...
def choose_file(most_bytes: int, chosen: Callable[[str | None], object]) -> None: ...
