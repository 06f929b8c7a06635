"""Finds a module's import statements, and the code that can never run in a browser.

That is a library's `if __name__ == "__main__":` block, one side of a `try` that guards an import, the side for
type checkers of an `if TYPE_CHECKING:` that has another, and the side for another version of Python.
"""

import ast
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal

from gridbuild.compiler.source.files import Source
from gridbuild.compiler.source.versions import version_test
from gridbuild.support.dataclass import dataclass

ImportStatement = ast.Import | ast.ImportFrom
# Whether an import is sure to work, sure to fail, or runs a module of the program's, which may do either.
Outcome = Literal["works", "fails", "runs"]
_CATCHERS = frozenset(("ImportError", "ModuleNotFoundError", "Exception", "BaseException"))


@dataclass(frozen=True)
class Place:
    # False under TYPE_CHECKING and in stubs.
    runs: bool
    # Whether the module has a plan for an ImportError here.
    is_guarded: bool = False


def _is_type_checking(test: ast.expr) -> bool:
    return getattr(test, "id", None) == "TYPE_CHECKING" or getattr(test, "attr", None) == "TYPE_CHECKING"


def is_only_for_types(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and _is_type_checking(node.test) and not node.orelse


def _is_main_test(test: ast.expr) -> bool:
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
        return _is_main_test(test.values[0])
    return isinstance(test, ast.Compare) and ast.unparse(test) in ("__name__ == '__main__'", "'__main__' == __name__")


def _has_fallback(statement: ast.Try) -> bool:
    """A handler that only gives up is none: the module is needed."""
    for handler in statement.handlers:
        caught = {node.id for node in ast.walk(handler.type) if isinstance(node, ast.Name)} if handler.type else None
        if caught is None or caught & _CATCHERS:
            last = handler.body[-1]
            is_exit = ast.unparse(last).startswith(("exit(", "quit(", "sys.exit("))
            return not is_exit and not isinstance(last, ast.Raise)
    return False


@dataclass
class Scan:
    source: Source
    outcome: Callable[[ImportStatement], Outcome]

    def imports(self, body: list[ast.stmt], place: Place) -> Iterator[tuple[ImportStatement, Place]]:
        """Also fills in the source's `dead_code`."""
        for position, node in enumerate(body):
            if isinstance(node, ImportStatement):
                yield node, place
                if place.is_guarded and self.outcome(node) == "fails":
                    self._bury(body[position + 1 :])
                    return
            elif isinstance(node, ast.If) and is_only_for_types(node):
                yield from self.imports(node.body, Place(runs=False))
            elif isinstance(node, ast.If) and (outcome := self._settled(node.test)) is not None:
                dead, live = (node.orelse, node.body) if outcome else (node.body, node.orelse)
                self.source.settled_tests[node.test] = outcome
                self._bury(dead)
                yield from self.imports(live, place)
            elif isinstance(node, ast.If) and not self.source.is_main and _is_main_test(node.test):
                self._bury(node.body)
                yield from self.imports(node.orelse, place)
            elif isinstance(node, ast.Try):
                yield from self._try(node, place)
            else:
                inner = Place(place.runs) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) else place
                for block in _blocks(node):
                    yield from self.imports(block, inner)

    def _settled(self, test: ast.expr) -> bool | None:
        """The outcome of a test that is the same in every run."""
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not) and _is_type_checking(test.operand):
            return True if test.lineno == test.end_lineno else None
        if test.lineno != test.end_lineno or not self.source.syntax:
            return None
        return False if _is_type_checking(test) else version_test(test, self.source.syntax, self.source.text)

    def _try(self, node: ast.Try, place: Place) -> Iterator[tuple[ImportStatement, Place]]:
        inner = replace(place, is_guarded=place.is_guarded or _has_fallback(node))
        yield from self.imports(node.body, inner)
        outcomes = [self.outcome(each) if isinstance(each, ImportStatement) else "runs" for each in node.body]
        fails = inner.is_guarded and "fails" in outcomes
        for handler in node.handlers:
            if set(outcomes) == {"works"}:
                self._bury(handler.body)
            else:
                yield from self.imports(handler.body, place)
        if fails:
            self._bury(node.orelse)
        else:
            yield from self.imports(node.orelse, place)
        yield from self.imports(node.finalbody, place)

    def _bury(self, statements: list[ast.stmt]) -> None:
        if statements:
            first, last = statements[0], statements[-1]
            decorators = (
                first.decorator_list if isinstance(first, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) else []
            )
            line = decorators[0].lineno if decorators else first.lineno
            self.source.dead_code.append(((line, first.col_offset), last.end_lineno or last.lineno))


def _blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    for _, value in ast.iter_fields(node):
        if isinstance(value, list) and value and isinstance(value[0], ast.stmt):
            yield value
        elif isinstance(value, list) and value and isinstance(value[0], ast.match_case | ast.ExceptHandler):
            yield from (each.body for each in value)
