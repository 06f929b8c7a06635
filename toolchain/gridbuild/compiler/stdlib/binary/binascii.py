"""The binascii module's hexadecimal, and the error that base64 raises."""


class Error(ValueError):
    pass


def hexlify(data: bytes, /) -> bytes:
    return bytes(data).hex().encode()


def unhexlify(hexstr: bytes | str, /) -> bytes:
    text = hexstr if isinstance(hexstr, str) else bytes(hexstr).decode("latin-1")
    if len(text) % 2 or text.strip("0123456789abcdefABCDEF"):
        raise Error("these are not pairs of hexadecimal digits")
    return bytes.fromhex(text)
