"""One Python file: decoded as CPython would, checked for syntax, and able to point at its own lines."""

import ast
import io
import os
import re
import sys
import tokenize
import warnings
from dataclasses import field
from functools import cached_property
from pathlib import Path
from typing import Literal, Protocol

from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Code, Diagnostic
from gridbuild.support.latest import Latest, for_life

MAX_BYTES = 1_000_000
MAX_NESTING = 200
# Each `elif` lies inside the one before it, in Python's tree as in JavaScript's.
MAX_ELIFS = 1500

Severity = Literal["error", "warning", "note"]
_CHECKER_COMMENT = re.compile(r"#\s*(type|mypy):")

# The dev server reads most files again unchanged.
_TREES: Latest[str, tuple[str, ast.Module]] = Latest()


class Located(Protocol):
    """A node of mypy's tree."""

    line: int
    column: int
    end_line: int | None
    end_column: int | None


@dataclass
class Source:
    name: str
    path: Path
    # The path that source maps and tracebacks show.
    shown: str
    text: str = ""
    # None where the file could not be read or parsed.
    syntax: ast.Module | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)
    # Whether it is part of an installed package, which the game's author cannot mend.
    is_third_party: bool = False
    # Whether its `__name__` is "__main__" in some program.
    is_main: bool = False
    # Runs of statements that cannot run: the line and column where each starts, and its last line.
    dead_code: list[tuple[tuple[int, int], int]] = field(default_factory=list)
    # The uses of TYPE_CHECKING that choose between two blocks. mypy must check the one that runs.
    settled_tests: dict[ast.expr, bool] = field(default_factory=dict)
    # Of an installed package: mypy cannot accept its annotations, and is not to see them.
    has_faulty_hints: bool = False
    # By line, the class and the message of what an import raises in a browser, where the code is ready for that.
    failing_imports: dict[int, tuple[str, str]] = field(default_factory=dict)
    # By line, the names bound by a refused import that does nothing else under CPython.
    inert_imports: dict[int, frozenset[str]] = field(default_factory=dict)
    # By line, the names that a star import binds. Filled in only where one of them is bound again.
    star_names: dict[int, list[str]] = field(default_factory=dict)

    def is_dead(self, line: int, column: int) -> bool:
        return any(start <= (line, column) and line <= last for start, last in self.dead_code)

    @property
    def is_stub(self) -> bool:
        return self.path.suffix == ".pyi"

    @property
    def package(self) -> str:
        return self.name if self.path.stem == "__init__" else self.name.rpartition(".")[0]

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def at(
        self, node: ast.AST | Located, code: Code, message: str, hint: str, severity: Severity = "error"
    ) -> Diagnostic:
        if not isinstance(node, ast.AST):
            end = node.end_column if node.end_line == node.line else None
            return self.between(node.line, node.column, end, code, message, hint, severity)
        line, start, last, end = (
            getattr(node, name) for name in ("lineno", "col_offset", "end_lineno", "end_col_offset")
        )
        # Python's own columns count bytes.
        raw = self.lines[line - 1].encode()
        start, end = (len(raw[:offset].decode()) for offset in (start, end if last == line else None))
        return self._marking(line, start, end, code, message, hint, severity)

    def between(
        self, line: int, start: int, end: int | None, code: Code, message: str, hint: str, severity: Severity = "error"
    ) -> Diagnostic:
        """A diagnostic between two of mypy's columns."""
        line = min(max(line, 1), len(self.lines))
        # mypy's parser turns bytes into characters twice over, which this undoes once.
        start, end = (len(self.lines[line - 1][:column].encode()) for column in (max(start, 0), end))
        return self._marking(line, start, end, code, message, hint, severity)

    def _marking(
        self, line: int, start: int, end: int, code: Code, message: str, hint: str, severity: Severity
    ) -> Diagnostic:
        text = self.lines[line - 1]
        width = max(len(text[start:end].rstrip()), 1)
        return Diagnostic(self.path, line, min(start, len(text)) + 1, message, hint, text, width, severity, code)

    def text_for_mypy(self) -> str:
        """The text without what would keep mypy from checking code that runs. No node changes its place."""
        lines = list(self.lines)
        if _CHECKER_COMMENT.search(self.text) and not _is_generated_stub(self.shown):
            for token in tokenize.generate_tokens(io.StringIO(self.text).readline):
                if token.type == tokenize.COMMENT:
                    row = token.start[0] - 1
                    lines[row] = lines[row].removesuffix(token.string)
        for test, outcome in self.settled_tests.items():
            line, start, end = lines[test.lineno - 1].encode(), test.col_offset, test.end_col_offset or 0
            lines[test.lineno - 1] = (
                line[:start] + (b"1" if outcome else b"0").ljust(end - start) + line[end:]
            ).decode()
        return "\n".join(lines)


def internal_fault(source: Source, line: int | None, error: BaseException) -> Diagnostic:
    if os.environ.get("GRIDBUILD_DEBUG"):
        raise error
    part = "line" if line else "program"
    hint = f"please report it ({type(error).__name__}: {error}); until it is mended, write the {part} another way"
    message = f"the compiler failed on this {part}; the fault is gridbuild's, not your code's"
    return source.between(line or 1, 0, None, Code.INTERNAL, message, hint)


def read_source(name: str, path: Path, shown: str, text: str | None = None) -> Source:
    source = Source(name, path, shown)
    try:
        source.text = (_decode(path) if text is None else text).replace("\r\n", "\n").replace("\r", "\n")
        known = _TREES.get(shown)
        source.syntax = known[1] if known and known[0] == source.text else _parse(source.text, shown)
        _TREES.keep(shown, (source.text, source.syntax), len(source.text))
    except _Unreadable as fault:
        shown_line = source.lines[fault.line - 1] if fault.line <= len(source.lines) else ""
        source.diagnostics.append(
            Diagnostic(path, fault.line, fault.column, fault.message, fault.hint, shown_line[:400], code=fault.code)
        )
    return source


@dataclass
class _Unreadable(Exception):
    message: str
    hint: str
    line: int = 1
    column: int = 1
    code: Code = Code.UNREADABLE


def _decode(path: Path) -> str:
    try:
        # A stub may be generated, and has no code to compile.
        if path.stat().st_size > MAX_BYTES * (20 if path.suffix == ".pyi" else 1):
            raise _Unreadable(
                f"this file is larger than the limit of {MAX_BYTES:,} bytes",
                "split it into modules, or move its data to a file under assets/",
            )
        data = path.read_bytes()
    except OSError as error:
        raise _Unreadable(f"cannot read this file: {error.strerror}", "check its name and permissions") from None
    if data.startswith((b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")) or b"\0" in data[:4]:
        raise _Unreadable("this file is in UTF-16 or UTF-32, which Python cannot read", "save it as UTF-8")
    try:
        encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
    except SyntaxError as error:
        if "unknown encoding" in str(error) or "encoding problem" in str(error):
            raise _Unreadable(str(error), "save the file as UTF-8 and remove its coding line") from None
        encoding = "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise _Unreadable(
            f"this file is not in {error.encoding.upper()}: it has the byte 0x{error.object[error.start]:02x}",
            "save it as UTF-8, or name its encoding on the first line, as in `# coding: cp1252`",
            data.count(b"\n", 0, error.start) + 1,
        ) from None
    except LookupError:
        raise _Unreadable(f"{encoding} is not a text encoding", "save the file as UTF-8") from None


def _parse(text: str, shown: str) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(text, shown)
            if not _is_generated_stub(shown):
                _check_depth(tree)
            # Some mistakes, such as `break` outside a loop, are found only past the parser.
            compile(tree, shown, "exec", dont_inherit=True)
    except SyntaxError as error:
        line, column = error.lineno or 1, max(error.offset or 1, 1)
        raise _Unreadable(error.msg, _syntax_hint(error), line, column, Code.SYNTAX) from None
    except ValueError as error:
        raise _Unreadable(str(error), "save the file as plain UTF-8 text") from None
    except (RecursionError, MemoryError):
        # Python's parser gives up on some code before the limits can be checked.
        raise (_too_many_elifs(1) if len(re.findall(r"(?m)^\s*elif\b", text)) > MAX_ELIFS else _too_deep(1)) from None
    return tree


def _is_generated_stub(shown: str) -> bool:
    """One of `gridbuild add`'s, which is long, and has nothing that the costlier checks look for."""
    return shown.startswith("npm/") and shown.endswith(".pyi")


@for_life
def levels_of(tree: ast.Module) -> list[list[ast.AST]]:
    """Its nodes at each depth, less those with no fields, such as `+`. `ast.walk` takes three times as long."""
    levels: list[list[ast.AST]] = [[*tree.body]]
    while levels[-1]:
        values = [value for node in levels[-1] for value in vars(node).values() if type(value) is not int]
        inner = (each for value in values for each in (value if type(value) is list else (value,)))
        levels.append([each for each in inner if isinstance(each, ast.AST) and each._fields])
    return levels


def _check_depth(tree: ast.Module) -> None:
    pending: list[tuple[ast.AST, int, int]] = [(tree, 0, 0)] if len(levels_of(tree)) > MAX_NESTING else []
    while pending:
        node, depth, elifs = pending.pop()
        if depth > MAX_NESTING and isinstance(node, ast.expr | ast.stmt):
            raise _too_deep(node.lineno)
        if elifs > MAX_ELIFS and isinstance(node, ast.If):
            raise _too_many_elifs(node.lineno)
        otherwise = node.orelse if isinstance(node, ast.If) else []
        following = otherwise[0] if len(otherwise) == 1 and isinstance(otherwise[0], ast.If) else None
        for child in ast.iter_child_nodes(node):
            pending.append((child, depth, elifs + 1) if child is following else (child, depth + 1, elifs))


def _too_deep(line: int) -> _Unreadable:
    message = f"this code is nested more than {MAX_NESTING} levels deep"
    return _Unreadable(message, "split the expression or block into named parts", line)


def _too_many_elifs(line: int) -> _Unreadable:
    message = f"a chain here has more than {MAX_ELIFS:,} `elif` branches"
    return _Unreadable(message, "look the value up in a dict, or split the chain between functions", line)


def _syntax_hint(error: SyntaxError) -> str:
    if isinstance(error, IndentationError):
        return "indent this line like the others of its block, with spaces only"
    if "Missing parentheses" in error.msg:
        return "print is a function: write `print(...)`"
    if "expected ':'" in error.msg:
        return "end the line with a colon"
    version = ".".join(map(str, sys.version_info[:2]))
    return f"correct the syntax here; gridbuild reads what the Python that runs it reads, now {version}"
