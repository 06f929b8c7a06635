"""Reads a TOML, HTML or CSS file as text, and makes diagnostics that point into that text.

The standard codecs do the decoding. This only picks one, as "Encodings and limits" in docs/commands.md says: by the
byte-order mark, else by the file's own declaration, else UTF-8. It never guesses.
"""

import codecs
import re
from pathlib import Path

from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import BuildError, Diagnostic

# UTF-32's marks come first, because its little-endian one starts like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARATIONS = {
    ".css": re.compile(rb"""\A@charset\s+["']([\w.:-]+)["']\s*;"""),
    ".html": re.compile(rb"""<meta\s[^>]*?charset\s*=\s*["']?([\w.:-]+)[^>]*>""", re.IGNORECASE),
    ".toml": re.compile(rb"\A(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*([\w.-]+)"),
}
MAX_TEXT_BYTES = 5_000_000


@dataclass(frozen=True)
class TextFile:
    path: Path
    text: str

    def fault(self, message: str, hint: str, *, line: int = 1, column: int = 1, width: int = 1) -> Diagnostic:
        lines = self.text.split("\n")
        source = lines[line - 1] if 0 < line <= len(lines) else ""
        # A minified file is one enormous line, which would bury the message.
        return Diagnostic(self.path, line, column, message, hint, source if len(source) < 500 else "", width)

    def fault_at(self, offset: int, width: int, message: str, hint: str) -> Diagnostic:
        line = self.text.count("\n", 0, offset) + 1
        return self.fault(message, hint, line=line, column=offset - self.text.rfind("\n", 0, offset), width=width)

    def fault_on(self, written: str, message: str, hint: str) -> Diagnostic:
        """A fault at the first place where `written` stands, or at the top of the file."""
        return self.fault_at(max(0, self.text.find(written)), len(written), message, hint)


def read_text(path: Path) -> TextFile:
    """Decode a file by its byte-order mark, its own declaration or as UTF-8. Line ends become "\\n"."""
    try:
        with path.open("rb") as stream:
            raw = stream.read(MAX_TEXT_BYTES + 1)
    except OSError as error:
        raise _refusal(path, f"cannot read this file: {error.strerror}", "make it a file that you can read") from error
    if len(raw) > MAX_TEXT_BYTES:
        raise _refusal(path, f"this file is larger than {MAX_TEXT_BYTES:,} bytes", "move its data to files in assets/")
    return decoded(path, raw, _encoding(path, raw))


def decoded(path: Path, raw: bytes, encoding: str) -> TextFile:
    try:
        text = raw.decode(encoding)
    except LookupError:
        raise _refusal(path, f"unknown encoding {encoding!r}", "save the file as UTF-8, and declare no other") from None
    except UnicodeDecodeError as error:
        # The error counts from after a UTF-8 mark.
        raw = error.object
        message = f"this file is not valid {encoding.removesuffix('-sig').upper()} (byte 0x{raw[error.start]:02X})"
        shown = TextFile(path, raw.decode(errors="replace"))
        offset = len(raw[: error.start].decode(errors="replace"))
        raise BuildError([shown.fault_at(offset, 1, message, "save it with the encoding UTF-8")]) from None
    if "\0" in text:
        message = "this file holds NUL bytes, as UTF-16 without a byte-order mark does"
        raise _refusal(path, message, "save it with the encoding UTF-8")
    return TextFile(path, text.replace("\r\n", "\n").replace("\r", "\n"))


def _encoding(path: Path, raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    pattern = _DECLARATIONS.get(path.suffix.lower())
    if not (pattern and (declared := pattern.search(raw[:1024]))):
        return "utf-8"
    name = declared[1].decode()
    # Browsers read these labels as Windows-1252, so files that bear them hold its quotes and dashes.
    return "cp1252" if name.lower() in ("iso-8859-1", "latin1", "latin-1") else name


def _refusal(path: Path, message: str, hint: str) -> BuildError:
    return BuildError([Diagnostic(path, 1, 1, message, hint)])
