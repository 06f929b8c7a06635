"""The names of keys. A misspelt one would never fire, so it is refused."""

from typing import Final

# Control, Alt and Meta are absent: they belong to the browser.
_NAMED: Final = (
    " ArrowUp ArrowDown ArrowLeft ArrowRight Space Enter Escape Tab Backspace ShiftLeft ShiftRight CapsLock"
    " Insert Delete Home End PageUp PageDown Pause Minus Equal BracketLeft BracketRight Backslash IntlBackslash"
    " Semicolon Quote Backquote Comma Period Slash"
    " NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter"
    " F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 "
)


def check_key(key: str) -> None:
    if not is_key(key):
        raise ValueError(f"unknown key '{key}': use a position such as 'KeyW', 'ArrowUp' or 'Space', or one character")


def is_key(key: str) -> bool:
    """A key's position, as in `KeyboardEvent.code`, or the one character that it prints."""
    return (len(key) == 1 and key != " ") or _is_position(key)


def _is_position(key: str) -> bool:
    if len(key) < 2 or " " in key:
        return False
    last = key[-1]
    if key == f"Key{last}":
        return last in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    if key == f"Digit{last}" or key == f"Numpad{last}":
        return last in "0123456789"
    return f" {key} " in _NAMED
