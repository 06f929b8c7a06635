"""The csv module. A format is given by keywords, or by the name of one of CPython's three dialects."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, final

QUOTE_MINIMAL = 0
QUOTE_ALL = 1
QUOTE_NONNUMERIC = 2
QUOTE_NONE = 3


class Error(Exception):
    pass


@final
class _Format:
    def __init__(self, dialect: str, options: dict[str, Any]) -> None:
        if dialect not in ("excel", "excel-tab", "unix"):
            raise Error("unknown dialect")
        self.delimiter: str = options.pop("delimiter", "\t" if dialect == "excel-tab" else ",")
        self.quote: str | None = options.pop("quotechar", '"')
        self.escape: str | None = options.pop("escapechar", None)
        self.doubles = bool(options.pop("doublequote", True))
        self.skips_spaces = bool(options.pop("skipinitialspace", False))
        self.ending: str = options.pop("lineterminator", "\n" if dialect == "unix" else "\r\n")
        usual = QUOTE_ALL if dialect == "unix" else QUOTE_NONE if self.quote is None else QUOTE_MINIMAL
        self.quoting: int = options.pop("quoting", usual)
        self.is_strict = bool(options.pop("strict", False))
        signs = [sign for sign in (self.delimiter, self.quote, self.escape) if sign is not None]
        if options or self.quoting not in range(4) or any(len(sign) != 1 for sign in signs):
            raise TypeError("unknown keyword, bad `quoting`, or a sign that is not one character")
        if len(set(signs)) < len(signs) or any(sign in "\r\n" + self.ending for sign in signs):
            raise ValueError("the delimiter, the quote, the escape and the end of a line must differ")


@final
class Reader:
    def __init__(self, lines: Iterable[str], form: _Format) -> None:
        self._lines = iter(lines)
        self._form = form
        self._line: list[str] = []
        self._at = 0
        self.line_num = 0

    def __iter__(self) -> Iterator[list[Any]]:
        return self

    def _next_line(self) -> bool:
        line = next(self._lines, None)
        if line is None:
            return False
        self._line, self._at = list(line), 0
        self.line_num += 1
        return True

    def _peek(self) -> str:
        return self._line[self._at] if self._at < len(self._line) else ""

    def _take(self) -> str:
        letter = self._peek()
        self._at += 1
        return letter

    def _goes_on(self) -> bool:
        """Move to the next line, in the middle of a field."""
        has_more = self._next_line()
        if not has_more and self._form.is_strict:
            raise Error("unexpected end of data")
        return has_more

    def _quoted(self) -> str:
        """From after the opening quote to after the closing one."""
        form, text = self._form, ""
        while True:
            letter = self._take()
            if letter == form.escape:
                text += self._take() or "\n"
            elif letter == form.quote and not (form.doubles and self._peek() == letter):
                return text
            elif letter:
                text += self._take() if letter == form.quote else letter
            elif not self._goes_on():
                return text

    def _field(self) -> Any:
        form, text = self._form, ""
        while form.skips_spaces and self._peek() == " ":
            self._at += 1
        stops = ("", "\r", "\n", form.delimiter)
        is_quoted = form.quoting != QUOTE_NONE and self._peek() == form.quote
        if is_quoted:
            self._at += 1
            text = self._quoted()
            if form.doubles and self._peek() not in stops:
                if form.is_strict:
                    raise Error(f"'{form.delimiter}' expected after '{form.quote}'")
                text += self._take()
        # After an escaped end of line, a field goes on until it meets a real one.
        is_open = False
        while self._peek() not in stops or (is_open and not self._peek() and self._goes_on()):
            letter = self._take()
            if letter == form.escape:
                letter = self._take() or "\n"
                is_open = letter in "\r\n"
            elif letter in stops:
                self._at -= 1
                break
            text += letter
        return float(text) if text and not is_quoted and form.quoting == QUOTE_NONNUMERIC else text

    def __next__(self) -> list[Any]:
        if not self._next_line():
            raise StopIteration
        row = [] if self._peek() in "\r\n" else [self._field()]
        while self._peek() == self._form.delimiter:
            self._at += 1
            row.append(self._field())
        if any(letter not in "\r\n" for letter in self._line[self._at :]):
            raise Error("new-line character seen in unquoted field")
        return row


@final
class Writer:
    def __init__(self, file: Any, form: _Format) -> None:
        self._file = file
        self._form = form

    def _field(self, value: Any, is_alone: bool) -> str:
        form, text = self._form, ""
        is_quoted = form.quoting == QUOTE_ALL or (
            form.quoting == QUOTE_NONNUMERIC and not isinstance(value, int | float)
        )
        for letter in "" if value is None else str(value):
            is_sign = letter in (form.delimiter, form.quote, form.escape, "\r", "\n") or letter in form.ending
            is_plain_quote = letter == form.quote and not form.doubles
            if is_sign and (form.quoting == QUOTE_NONE or letter == form.escape or is_plain_quote):
                if form.escape is None:
                    raise Error("need to escape, but no escapechar set")
                text += form.escape
            elif is_sign:
                is_quoted = True
                text += letter if letter == form.quote else ""
            text += letter
        if not text and (is_alone or (form.delimiter == " " and form.skips_spaces)):
            if form.quoting == QUOTE_NONE:
                raise Error("this empty field must be quoted")
            is_quoted = True
        return f"{form.quote}{text}{form.quote}" if is_quoted else text

    def writerow(self, row: Iterable[Any], /) -> Any:
        values = list(row)
        fields = [self._field(value, len(values) == 1) for value in values]
        return self._file.write(self._form.delimiter.join(fields) + self._form.ending)

    def writerows(self, rows: Iterable[Iterable[Any]], /) -> None:
        for row in rows:
            self.writerow(row)


def reader(lines: Iterable[str], /, dialect: str = "excel", **options: Any) -> Reader:
    return Reader(lines, _Format(dialect, options))


def writer(file: Any, /, dialect: str = "excel", **options: Any) -> Writer:
    return Writer(file, _Format(dialect, options))


class DictReader:
    def __init__(
        self,
        f: Iterable[str],
        fieldnames: Sequence[Any] | None = None,
        restkey: Any = None,
        restval: Any = None,
        dialect: str = "excel",
        **options: Any,
    ) -> None:
        self.reader = Reader(f, _Format(dialect, options))
        self._names = fieldnames
        self.restkey = restkey
        self.restval = restval

    @property
    def fieldnames(self) -> Sequence[Any] | None:
        if self._names is None:
            self._names = next(self.reader, None)
        return self._names

    @fieldnames.setter
    def fieldnames(self, names: Sequence[Any] | None) -> None:
        self._names = names

    @property
    def line_num(self) -> int:
        return self.reader.line_num

    def __iter__(self) -> Iterator[dict[Any, Any]]:
        return self

    def __next__(self) -> dict[Any, Any]:
        names = self.fieldnames or []
        row = next(self.reader)
        while not row:
            row = next(self.reader)
        record = {name: row[at] if at < len(row) else self.restval for at, name in enumerate(names)}
        if len(row) > len(names):
            record[self.restkey] = row[len(names) :]
        return record


class DictWriter:
    def __init__(
        self,
        f: Any,
        fieldnames: Iterable[Any],
        restval: Any = "",
        extrasaction: str = "raise",
        dialect: str = "excel",
        **options: Any,
    ) -> None:
        if extrasaction.lower() not in ("raise", "ignore"):
            raise ValueError("extrasaction must be 'raise' or 'ignore'")
        self.writer = Writer(f, _Format(dialect, options))
        self.fieldnames = list(fieldnames) if isinstance(fieldnames, Iterator) else fieldnames
        self.restval = restval
        self.extrasaction = extrasaction.lower()

    def writeheader(self) -> Any:
        return self.writer.writerow(self.fieldnames)

    def writerow(self, rowdict: Mapping[Any, Any]) -> Any:
        strays = [repr(key) for key in rowdict if key not in self.fieldnames]
        if strays and self.extrasaction == "raise":
            raise ValueError(f"dict contains fields not in fieldnames: {', '.join(strays)}")
        return self.writer.writerow([rowdict.get(name, self.restval) for name in self.fieldnames])

    def writerows(self, rowdicts: Iterable[Mapping[Any, Any]]) -> None:
        for rowdict in rowdicts:
            self.writerow(rowdict)
