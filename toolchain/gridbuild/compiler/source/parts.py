"""Cuts a file into the parts that an edit can be confined to, and tells which of them differ between two versions.

SPEED = 3                  the head `SPEED =` and a value
class Car:                 a head
    def drive(self): ...   the head `def drive(self)` and a body
"""

import ast
import bisect
from collections import Counter
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from gridbuild.compiler.source.files import Source
from gridbuild.support.dataclass import dataclass

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_KNOWN: WeakKeyDictionary[ast.Module, list["Part"]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Part:
    # The same in the next version, wherever the part has moved to.
    key: str
    node: ast.stmt
    first: int
    # All of it but its body or its value. For any other statement, its text.
    head: str
    # Its lines, of which a class has only those that lead to its first part.
    lines: tuple[str, ...]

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
        _KNOWN[source.syntax] = list(_parts(source.syntax.body, source.lines, "", Counter()))
    return _KNOWN[source.syntax]


def part_at(source: Source, line: int) -> Part | None:
    parts = parts_of(source)
    place = bisect.bisect_right(parts, line, key=lambda part: part.first)
    return parts[place - 1] if place else None


def _parts(body: list[ast.stmt], lines: list[str], owner: str, counts: Counter[str]) -> Iterator[Part]:
    for node in body:
        first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
        last = max(node.body[0].lineno - 1, first) if isinstance(node, ast.ClassDef) else node.end_lineno
        if isinstance(node, ast.ClassDef) and (decorators := getattr(node.body[0], "decorator_list", None)):
            last = decorators[0].lineno - 1
        own = tuple(lines[first - 1 : last])
        head = _head(node) or "\n".join(own)
        name = f"{owner}.{getattr(node, 'name', head)}"
        counts[name] += 1
        yield Part(f"{name} {counts[name]}", node, first, head, own)
        if isinstance(node, ast.ClassDef):
            yield from _parts(node.body, lines, name, counts)


def _head(node: ast.stmt) -> str:
    if isinstance(node, _Function | ast.ClassDef):
        left_out = "body"
    elif isinstance(node, ast.Assign | ast.AnnAssign | ast.Expr) and node.value:
        left_out = "value"
    else:
        return ""
    fields = [value for name, value in ast.iter_fields(node) if name != left_out]
    flat = [each for value in fields for each in (value if isinstance(value, list) else [value])]
    return repr([type(node).__name__, *(ast.dump(each) if isinstance(each, ast.AST) else each for each in flat)])


def line_moves(old: list[Part], new: list[Part]) -> dict[int, int] | None:
    """Where each line has gone that still holds the same code. None if more than bodies and values has changed."""
    if [(part.key, part.head) for part in old] != [(part.key, part.head) for part in new]:
        return None
    moves: dict[int, int] = {}
    for at, (before, after) in enumerate(zip(old, new, strict=True)):
        if before.lines == after.lines:
            moves |= zip(before.span, after.span, strict=True)
            continue
        for parts in (old, new):
            # Two statements on one line cannot be told apart by it.
            if any(set(each.span) & set(parts[at].span) for each in (*parts[at - 1 : at], *parts[at + 1 : at + 2])):
                return None
        heading = before.node.body[0].lineno if isinstance(before.node, _Function) else before.first + 1
        moves |= zip(range(before.first, max(heading, before.node.lineno + 1)), after.span, strict=False)
        moves[before.node.lineno] = after.node.lineno
    return moves
