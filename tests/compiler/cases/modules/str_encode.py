"""Text to bytes, in each encoding."""

from typing import Any


def run() -> str:
    out: list[object] = []
    for text in ("", "plain", "é", "\ufeff€🐍"):
        for encoding in ("utf-8", "UTF8", "ascii", "latin-1", "iso-8859-1", "no such"):
            for errors in ("strict", "ignore", "replace"):
                try:
                    out.append([text.encode(encoding, errors), text.encode().decode(encoding, errors) if text else ""])
                except (UnicodeEncodeError, UnicodeDecodeError, LookupError) as error:
                    out.append(type(error).__name__)
    loose: Any = "é"
    return str([out, loose.encode().hex()])
