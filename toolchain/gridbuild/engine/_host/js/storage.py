"""Where saves are kept outside a game, under CPython: in memory. In a game, see storage.js."""

_texts: dict[tuple[str, str], str] = {}


def read_stored(area: str, key: str) -> str | None:
    return _texts.get((area, key))


def write_stored(area: str, key: str, text: str | None) -> str | None:
    """Store `text`, or remove it if it is None. Return what went wrong, which in memory is nothing."""
    if text is None:
        _texts.pop((area, key), None)
    else:
        _texts[area, key] = text
    return None


def is_storage_blocked() -> bool:
    return False


def stored_keys(area: str) -> list[str]:
    return [key for stored_area, key in _texts if stored_area == area]


def clear_stored() -> None:
    _texts.clear()
