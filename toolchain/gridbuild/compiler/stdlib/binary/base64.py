"""The base64 module: bases 64, 32 and 16."""

import binascii
import string
from collections.abc import Iterable
from typing import Any


def _regrouped(values: Iterable[int], given: int, wanted: int, *, keeps_rest: bool) -> list[int]:
    """Values of `given` bits each, cut anew into values of `wanted` bits."""
    result, bits, count = [], 0, 0
    for value in values:
        bits, count = (bits & 255) << given | value, count + given
        while count >= wanted:
            count -= wanted
            result.append(bits >> count & (1 << wanted) - 1)
    return [*result, bits << wanted - count & (1 << wanted) - 1] if keeps_rest and count else result


def _encoded(data: Any, digits: bytes, bits: int, group: int) -> bytes:
    if isinstance(data, (str, int, float, list)):
        raise TypeError("a bytes-like object is required")
    text = bytes([digits[value] for value in _regrouped(bytes(data), 8, bits, keeps_rest=True)])
    return text + b"=" * (-len(text) % group)


def _bytes(data: bytes | str) -> bytes:
    return data.encode("ascii") if isinstance(data, str) else bytes(data)


def _digits_64(altchars: bytes | str | None) -> bytes:
    return (string.ascii_uppercase + string.ascii_lowercase + string.digits).encode() + _bytes(altchars or b"+/")


def b64encode(s: bytes, altchars: bytes | None = None) -> bytes:
    return _encoded(s, _digits_64(altchars), 6, 4)


def b64decode(s: bytes | str, altchars: bytes | str | None = None, validate: bool = False) -> bytes:
    worth = {code: value % 64 for value, code in enumerate(_digits_64(None) + _digits_64(altchars))}
    data = _bytes(s)
    values: list[int] = []
    pads = 0
    for code in data:
        if code in worth:
            values.append(worth[code])
            pads = 0
        elif code == ord("="):
            pads += 1
    missing = -len(values) % 4
    is_clean = len(data) == len(values) + missing and pads == missing
    if missing == 3 or pads < missing or (validate and not is_clean):
        raise binascii.Error("Incorrect padding, or a character that is not of base 64")
    return bytes(_regrouped(values, 6, 8, keeps_rest=False))


def standard_b64encode(s: bytes) -> bytes:
    return b64encode(s)


def standard_b64decode(s: bytes | str) -> bytes:
    return b64decode(s)


def urlsafe_b64encode(s: bytes) -> bytes:
    return b64encode(s, b"-_")


def urlsafe_b64decode(s: bytes | str) -> bytes:
    return b64decode(s, b"-_")


def b32encode(s: bytes) -> bytes:
    return _encoded(s, b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 5, 8)


def b32decode(s: bytes | str, casefold: bool = False) -> bytes:
    data = _bytes(s).upper() if casefold else _bytes(s)
    values = [b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".find(code) for code in data.rstrip(b"=")]
    if len(data) % 8 or -1 in values or len(data) - len(values) not in (0, 1, 3, 4, 6):
        raise binascii.Error("Incorrect padding, or a character that is not of base 32")
    return bytes(_regrouped(values, 5, 8, keeps_rest=False))


def b16encode(s: bytes) -> bytes:
    return _encoded(s, b"0123456789ABCDEF", 4, 2)


def b16decode(s: bytes | str, casefold: bool = False) -> bytes:
    data = _bytes(s)
    if not casefold and data != data.upper():
        raise binascii.Error("Non-base16 digit found")
    return binascii.unhexlify(data)
