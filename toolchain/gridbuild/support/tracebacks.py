"""Turns a JavaScript error into the traceback that CPython would have printed.

    at t (game.js:1:4821)    ->    File "games/quest/rules.py", line 10, in count

Source maps give each frame's file and line, the Python source gives its function's name, and `traceback` prints it.
"""

import ast
import re
import tokenize
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path
from traceback import FrameSummary, StackSummary, TracebackException
from urllib.parse import unquote

from gridbuild.support.sourcemaps import Origin, SourceMap

# How the names of the functions in a patch begin.
PATCHED = "$patched"
_LONGEST_CHAIN = 5
# V8 writes "    at f (URL:1:2)" or "    at URL:1:2"; Firefox and Safari write "f@URL:1:2".
_STACK_LINE = re.compile(
    r"(?:\s+at (?:async )?(?:(.*?) \()?|((?:[gs]et )?[^@\s]*(?: code)?)@)(.*):(\d{1,9}):(\d{1,9})\)?"
)
_NOT_THE_GAMES = re.compile(
    r"^gridbuild[/-]|(^|/)(node_modules|gridbuild/(runtime|engine|kit|physics|three|compiler))/"
)
_STACK_OVERFLOW = ("Maximum call stack size exceeded", "too much recursion")

_Scope = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda
_Inline = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp | ast.Lambda


@dataclass(frozen=True)
class ScriptError:
    """The fields of a JavaScript error. For a Python exception, `name` is its class."""

    name: str
    message: str
    stack: str
    cause: "ScriptError | None" = None

    @classmethod
    def reported(cls, chain: object) -> "ScriptError | None":
        """From the list that error_chain.mjs makes. It comes from a page, so anything else gives None."""
        error = None
        for link in reversed(chain[:_LONGEST_CHAIN] if isinstance(chain, list) else []):
            match link:
                case {"name": str(name), "message": str(message), "stack": str(stack)}:
                    error = cls(name or "Error", message, stack, error)
        return error


@dataclass(frozen=True)
class Traceback:
    # Outermost first.
    frames: StackSummary
    name: str
    message: str
    cause: "Traceback | None" = None

    def __str__(self) -> str:
        return "".join(self._printable().format()).removesuffix("\n")

    def _printable(self) -> TracebackException:
        kind = type("Error", (Exception,), {"__qualname__": self.name, "__module__": "builtins"})
        printable = TracebackException(kind, kind(self.message), None)
        printable.stack = self.frames
        printable.__cause__ = self.cause._printable() if self.cause else None
        return printable


def python_traceback(
    error: ScriptError,
    maps: Mapping[str, bytes | str],
    root: Path | None = None,
    latest: Mapping[str, str] | None = None,
) -> Traceback:
    """`maps` holds each script's source map under the script's file name. Sources they lack are read from `root`.

    In a game that has been patched, scripts were made from different texts. Lines are then given as in the `latest`.
    """
    parsed: dict[str, SourceMap] = {}
    files: dict[str, _SourceFile] = {}
    frames: list[FrameSummary] = []
    inner: tuple[_SourceFile, _Scope | None, _Call, int] | None = None
    for call in _calls(error):
        if call.script not in maps:
            continue
        if call.script not in parsed:
            parsed[call.script] = SourceMap(maps[call.script])
        origin = parsed[call.script].find(call.line, call.column)
        if origin is None or (path := _game_path(origin.source)) is None:
            continue
        origin = _moved(origin, latest[path]) if latest and path in latest else origin
        if path not in files:
            files[path] = _SourceFile(path, _text(origin, path, root))
        file = files[path]
        # The stack can overflow on the way into a function, before any line of it has run.
        if not frames and _is_overflow(error) and file.is_heading(origin.line):
            continue
        scope = file.scope_at(origin.line, call.function)
        if not (inner and file.is_python and inner[:2] == (file, scope) and _is_part_of(scope, *inner[2:])):
            name = _name(scope) if file.is_python else call.function or "<anonymous>"
            frames.append(FrameSummary(path, origin.line, name, line=file.line(origin.line)))
        inner = file, scope, call, origin.line
    cause = python_traceback(error.cause, maps, root, latest) if error.cause else None
    return Traceback(StackSummary(reversed(frames)), *_as_python(error), cause)


@dataclass(frozen=True)
class _Call:
    function: str
    script: str
    line: int
    column: int


def _calls(error: ScriptError) -> Iterator[_Call]:
    """The stack's frames, innermost first."""
    stack = error.stack
    # V8 starts the stack with the message, whose lines may look like frames.
    if "\n" in error.message:
        stack = stack.replace(error.message, "", 1)
    patched = None
    for line in stack.split("\n"):
        if match := _STACK_LINE.fullmatch(line[:2000]):
            function = (match[1] or match[2] or "").rpartition(".")[2]
            script = unquote(re.split(r"[/\\]", match[3].partition("?")[0])[-1])
            call = _Call(function, script, int(match[4]), int(match[5]))
            if function.startswith(PATCHED):
                patched = call
            else:
                # The function that has led to its patch gives the frame its name, and no more.
                yield replace(patched, function=function) if patched else call
                patched = None


def _moved(origin: Origin, text: str) -> Origin:
    if origin.text is None or origin.text == text:
        return origin
    steps = _line_changes(origin.text, text)
    _, start, _, first, end = next((step for step in steps if origin.line <= step[2]), steps[-1])
    return Origin(origin.source, min(first + origin.line - start, max(end, first + 1)), text)


@lru_cache(maxsize=4)
def _line_changes(old: str, new: str) -> Sequence[tuple[str, int, int, int, int]]:
    return SequenceMatcher(None, old.split("\n"), new.split("\n")).get_opcodes()


def _is_part_of(scope: _Scope | None, call: _Call, line: int) -> bool:
    """Whether a call from a function into its own lines is a piece that the compiler split off, or else recursion.

    A comprehension is such a piece. Its name starts with `$` until the script is minified.
    """
    if scope is None or call.function.startswith("$"):
        return True
    name = _name(scope)
    nodes = list(ast.walk(scope))
    spans = (range(node.lineno, (node.end_lineno or 0) + 1) for node in nodes if isinstance(node, _Inline))
    mentioned = (getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes)
    return any(line in span for span in spans) and call.function != name and name not in mentioned


def _name(scope: _Scope | None) -> str:
    return "<module>" if scope is None else "<lambda>" if isinstance(scope, ast.Lambda) else scope.name


def _is_overflow(error: ScriptError) -> bool:
    return error.name in ("RangeError", "InternalError") and error.message.startswith(_STACK_OVERFLOW)


def _as_python(error: ScriptError) -> tuple[str, str]:
    """The class and the message that Python would give."""
    if _is_overflow(error):
        return "RecursionError", "maximum recursion depth exceeded"
    return error.name, error.message


def _game_path(source: str) -> str | None:
    """A source's path from the project's root, or None for the runtime, the engine and libraries."""
    path = re.sub(r"^([\w-]+:)?(\.{0,2}/)*", "", unquote(source))
    if _NOT_THE_GAMES.search(path):
        return None
    return path if path.endswith(".py") or (path.startswith("games/") and path.endswith(".js")) else None


def _text(origin: Origin, path: str, root: Path | None) -> str:
    if origin.text is not None or root is None:
        return origin.text or ""
    try:
        with tokenize.open(root / path) as file:
            return file.read()
    except (OSError, SyntaxError, ValueError):
        return ""


class _SourceFile:
    """Function names come from the Python itself, because the script's own may be minified or made up."""

    def __init__(self, path: str, text: str) -> None:
        text = text.removeprefix("\ufeff")
        self._lines = re.split(r"\r\n|\r|\n", text)
        self.is_python = path.endswith(".py")
        self._scopes = _scopes(text) if self.is_python else []

    def line(self, number: int) -> str:
        return self._lines[number - 1].strip() if 1 <= number <= len(self._lines) else ""

    def is_heading(self, line: int) -> bool:
        """Whether it opens a function, or a class, where a dataclass's own methods are placed."""
        named = (scope for scope in self._scopes if not isinstance(scope, ast.Lambda))
        return any(scope.lineno <= line < scope.body[0].lineno for scope in named)

    def scope_at(self, line: int, script_name: str) -> _Scope | None:
        around = [scope for scope in self._scopes if line in _body_lines(scope)]
        for scope in reversed(around):
            if not isinstance(scope, ast.Lambda):
                return scope
            # A lambda shares its line with the code that makes it, and only the script's name tells them apart.
            if not script_name and any(not isinstance(outer, ast.Lambda) for outer in around):
                return scope
        return None


def _scopes(text: str) -> list[_Scope]:
    """Outer scopes come before those inside them."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return [node for node in ast.walk(ast.parse(text)) if isinstance(node, _Scope)]
    except (SyntaxError, ValueError, RecursionError):
        return []


def _body_lines(scope: _Scope) -> range:
    """Decorators and default values run in the scope outside."""
    first = scope.body if isinstance(scope, ast.Lambda) else scope.body[0]
    return range(first.lineno, (scope.end_lineno or first.lineno) + 1)
