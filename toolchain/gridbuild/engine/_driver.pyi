from collections.abc import Callable

from gridbuild.three import WebGLRenderer

def expose(name: str, read: Callable[[], object]) -> None:
    """Let a browser test read what `read` returns. In a published game, and under CPython, this does nothing."""

def is_manual() -> bool: ...
def report_loading(count: int) -> None: ...
def connect(
    *,
    renderer: WebGLRenderer,
    actions: dict[str, list[str]],
    press: Callable[[str], object],
    release: Callable[[str], object],
    advance: Callable[[float], object],
    draw: Callable[[], object],
    project: Callable[[float, float, float], object],
    timings: Callable[[], list[float]],
) -> None: ...
