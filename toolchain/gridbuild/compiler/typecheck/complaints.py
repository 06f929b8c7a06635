"""mypy's errors as records, and as the diagnostics that a user reads."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from gridbuild.compiler.hints import addon_hint, mypy_hint
from gridbuild.compiler.source.files import Severity, Source
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Code, Diagnostic

_PRIVATE_NAME = re.compile(r"\b_entry\.|(?<=\w)\$\d+")
# mypy has these under "misc" or "syntax", among errors that are sure.
_RECODED = {
    "Cannot infer value of type parameter": "type-var",
    'Accessing "__init__" on an instance': "type-var",
    "Syntax error in type annotation": "valid-type",
}
Span = tuple[int, int, int | None, int | None]


@dataclass(frozen=True)
class Complaint:
    path: Path
    span: Span
    # mypy's own, such as "arg-type".
    code: str
    message: str
    notes: str

    @property
    def line(self) -> int:
        return self.span[0]

    def diagnostic(self, source: Source, severity: Severity = "error", hint: str = "") -> Diagnostic:
        line, column, end_line, end = self.span
        hint = addon_hint(self.message) or hint or mypy_hint(self.code)
        if re.search(r"#\s*type:\s*ignore", "".join(source.lines[line - 1 : line])):
            hint += " (`type: ignore` does not apply, since the compiled code relies on the types)"
        notes = [note for note in self.notes.splitlines() if "https://" not in note][:6]
        message, hint = (_PRIVATE_NAME.sub("", text) for text in (self.message, "\n      ".join([hint, *notes])))
        return source.between(line, column, end if end_line == line else None, Code.TYPE, message, hint, severity)


def read_complaints(messages: Iterable[str]) -> list[Complaint]:
    records = (json.loads(message) for message in messages if message.startswith("{"))
    return [
        Complaint(
            Path(record["file"]).absolute(),
            (record["line"], record["column"], record["end_line"], record["end_column"]),
            next(
                (code for start, code in _RECODED.items() if record["message"].startswith(start)), record["code"] or ""
            ),
            record["message"],
            record["hint"] or "",
        )
        for record in records
        if record["severity"] == "error"
    ]
