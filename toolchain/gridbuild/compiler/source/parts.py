"""Cuts a file into the parts that an edit can be confined to, and tells which of them differ between two versions.

SPEED = 3                  the head `SPEED =` and a value
class Car:                 a head
    def drive(self): ...   the head `def drive(self)` and a body
"""

import ast
import bisect
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from weakref import WeakKeyDictionary

from gridbuild.compiler.source.files import Source
from gridbuild.support.dataclass import dataclass

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_KNOWN: WeakKeyDictionary[ast.Module, list["Part"]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Part:
    # The same in the next version, wherever the part has moved to.
    key: str
    node: ast.stmt
    first: int
    # All of it but its body or its value. For any other statement, its text.
    head: str
    # Its lines, of which a class has only those that lead to its first part.
    lines: tuple[str, ...]
    # The names of the classes around it.
    classes: tuple[str, ...]

    @property
    def is_function(self) -> bool:
        return isinstance(self.node, _Function)

    @property
    def code_line(self) -> int:
        """The first line that has its body or its value, and nothing of a signature."""
        return max(self.node.body[0].lineno, self.node.lineno + 1) if isinstance(self.node, _Function) else self.first

    @property
    def bindings(self) -> list[tuple[str, str]]:
        """Of a function, or a module's constant or import: each name that it binds, and what is imported as that."""
        match self.node:
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                return [(name, "")]
            case _ if self.classes:
                return []
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr()):
                return [(name, "")]
            case ast.Import(names=names):
                return [(each.asname or each.name.partition(".")[0], each.name) for each in names]
            case ast.ImportFrom(names=names, level=level, module=module):
                return [(each.asname or each.name, f"{level} {module} {each.name}") for each in names]
        return []

    def head_words(self) -> set[str]:
        """The variables and attributes that its head names or assigns to, and the words of its strings."""
        if isinstance(self.node, ast.Import | ast.ImportFrom) and not self.classes:
            return {name for name, _ in self.bindings}
        words: set[str] = set()
        heads = [each for each in _head_of(self.node) or [self.node] if isinstance(each, ast.AST)]
        for node in (node for each in heads for node in ast.walk(each)):
            texts = [] if isinstance(node, ast.arg) else [value for _, value in ast.iter_fields(node)]
            words.update(*(re.findall(r"\w+", each) for each in texts if isinstance(each, str)))
        return words

    @property
    def has_code(self) -> bool:
        """Whether it has a body or a value."""
        return not isinstance(self.node, ast.ClassDef) and self.head != "\n".join(self.lines)

    @property
    def span(self) -> range:
        return range(self.first, self.first + len(self.lines))


def parts_of(source: Source) -> list[Part]:
    assert source.syntax
    if source.syntax not in _KNOWN:
        _KNOWN[source.syntax] = list(_parts(source.syntax.body, source.lines, (), Counter()))
    return _KNOWN[source.syntax]


def part_at(source: Source, line: int) -> Part | None:
    parts = parts_of(source)
    place = bisect.bisect_right(parts, line, key=lambda part: part.first)
    return parts[place - 1] if place else None


def _parts(body: list[ast.stmt], lines: list[str], classes: tuple[str, ...], counts: Counter[str]) -> Iterator[Part]:
    for node in body:
        first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
        last = max(node.body[0].lineno - 1, first) if isinstance(node, ast.ClassDef) else node.end_lineno
        if isinstance(node, ast.ClassDef) and (decorators := getattr(node.body[0], "decorator_list", None)):
            last = decorators[0].lineno - 1
        own = tuple(lines[first - 1 : last])
        head = _head(node) or "\n".join(own)
        name = ".".join([*classes, getattr(node, "name", head)])
        counts[name] += 1
        yield Part(f"{name} {counts[name]}", node, first, head, own, classes)
        if isinstance(node, ast.ClassDef):
            yield from _parts(node.body, lines, (*classes, node.name), counts)


def _head(node: ast.stmt) -> str:
    fields = [ast.dump(each) if isinstance(each, ast.AST) else each for each in _head_of(node)]
    return repr(fields) if fields else ""


def _head_of(node: ast.stmt) -> list[object]:
    """Its fields but for its body or its value, if it has one."""
    if isinstance(node, _Function | ast.ClassDef):
        left_out = "body"
    elif isinstance(node, ast.Assign | ast.AnnAssign | ast.Expr) and node.value:
        left_out = "value"
    else:
        return []
    fields = [value for name, value in ast.iter_fields(node) if name != left_out]
    flat = (each for value in fields for each in (value if isinstance(value, list) else [value]))
    return [type(node).__name__, *flat]


@dataclass(frozen=True)
class Comparison:
    # The parts that have the same head in both versions, as they were and as they are.
    pairs: list[tuple[Part, Part]]
    gone: list[Part]
    come: list[Part]
    # Where each line has gone that still holds the same code.
    moves: dict[int, int]


def compare(old: list[Part], new: list[Part]) -> Comparison | None:
    """None if more has changed than bodies, values and the parts that have `bindings`."""
    shared = {(part.key, part.head) for part in old} & {(part.key, part.head) for part in new}
    gone, come = ([part for part in parts if (part.key, part.head) not in shared] for parts in (old, new))
    stayed = ([part for part in parts if (part.key, part.head) in shared] for parts in (old, new))
    pairs = list(zip(*stayed, strict=True))
    if any(before.key != after.key for before, after in pairs):
        return None
    edited = {part for pair in pairs if pair[0].lines != pair[1].lines for part in pair}.union(gone, come)
    # Two statements on one line cannot be told apart by it.
    neighbours = (pair for parts in (old, new) for pair in pairwise(parts) if pair[1].first in pair[0].span)
    if not all(part.bindings for part in (*gone, *come)) or not all(map(edited.isdisjoint, neighbours)):
        return None
    moves: dict[int, int] = {}
    for before, after in pairs:
        if before.lines == after.lines:
            moves |= zip(before.span, after.span, strict=True)
            continue
        heading = before.node.body[0].lineno if isinstance(before.node, _Function) else before.first + 1
        moves |= zip(range(before.first, max(heading, before.node.lineno + 1)), after.span, strict=False)
        moves[before.node.lineno] = after.node.lineno
    return Comparison(pairs, gone, come, moves)
