from collections.abc import Callable

from gridbuild.dom import ArrayBuffer

def fetch_bytes(
    url: str,
    loaded: Callable[[ArrayBuffer], object],
    progress: Callable[[float], object],
    failed: Callable[[object], object],
) -> None: ...
def fetch_text(
    url: str, loaded: Callable[[str], object], progress: Callable[[float], object], failed: Callable[[object], object]
) -> None: ...
def side_file(model: str, uri: str) -> str: ...
