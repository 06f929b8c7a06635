"""Where saves are kept under CPython: in memory. In the browser, see storage.js."""

_texts: dict[tuple[str, str], str] = {}


def read_text(area: str, key: str) -> str | None:
    return _texts.get((area, key))


def write_text(area: str, key: str, text: str | None) -> str | None:
    """Store `text`, or remove it if it is None. Return what went wrong, which in memory is nothing."""
    if text is None:
        _texts.pop((area, key), None)
    else:
        _texts[area, key] = text
    return None


def is_blocked() -> bool:
    return False


def reset_saves() -> None:
    """Forget every save of this game: between tests under CPython, or for a button that erases all progress."""
    _texts.clear()
