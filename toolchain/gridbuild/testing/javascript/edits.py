"""Replacing parts of a Python source while every line keeps its number."""

import ast
import itertools

_Node = ast.stmt | ast.expr | ast.arg | ast.keyword


class Edits:
    def __init__(self, text: str) -> None:
        # The columns in a syntax tree count bytes of UTF-8.
        self._source = text.encode()
        self._line_starts = [0, *itertools.accumulate(map(len, self._source.splitlines(keepends=True)))]
        self._edits: list[tuple[int, int, str]] = []

    def start(self, node: _Node) -> int:
        return self._line_starts[node.lineno - 1] + node.col_offset

    def end(self, node: _Node) -> int:
        return self._line_starts[(node.end_lineno or node.lineno) - 1] + (node.end_col_offset or 0)

    def insert(self, offset: int, text: str) -> None:
        self._edits.append((offset, offset, text))

    def replace(self, node: _Node, text: str) -> None:
        self.replace_span(self.start(node), self.end(node), text)

    def replace_span(self, start: int, end: int, text: str) -> None:
        self._edits.append((start, end, text))

    def remove(self, statement: ast.stmt) -> None:
        for decorator in getattr(statement, "decorator_list", []):
            self.remove_decorator(decorator)
        self.replace(statement, "...")

    def remove_decorator(self, decorator: ast.expr) -> None:
        start = self._source.rindex(b"@", 0, self.start(decorator))
        self._edits.append((start, self._source.index(b"\n", self.end(decorator)), ""))

    def end_of_parameters(self, function: ast.FunctionDef | ast.AsyncFunctionDef) -> int:
        """The offset just after the closing parenthesis."""
        parts = [node for node in ast.walk(function.args) if isinstance(node, _Node)]
        offset = max(map(self.end, parts), default=self.start(function))
        closing = offset
        while (char := self._source[offset : offset + 1]) != b":":
            offset = self._source.index(b"\n", offset) if char == b"#" else offset + 1
            if char == b")":
                closing = offset
        return closing

    def result(self) -> str:
        pieces, done = [], 0
        for start, end, text in sorted(self._edits, key=lambda edit: edit[:2]):
            lost_lines = self._source.count(b"\n", start, end)
            # A statement may be followed by `;` and another, so the gap goes on with continued lines.
            gap = b" \\\n" if self._source[end:].lstrip(b" \t").startswith(b";") else b"\n"
            pieces += [self._source[done:start], text.encode(), gap * lost_lines]
            done = end
        return b"".join([*pieces, self._source[done:]]).decode()
