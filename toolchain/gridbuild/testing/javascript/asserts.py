"""Makes an `assert` remember the values that it compares, and words its failure."""

import ast
import copy
from collections.abc import Iterator

from gridbuild.testing.javascript.edits import Edits

TWIN = "_gridbuild_twin"


def record_values(edits: Edits, assertion: ast.Assert) -> None:
    """An assert is known by its line."""
    operands = list(_operands(assertion.test))
    if not operands:
        return
    edits.insert(edits.start(assertion.test), f"{TWIN}.begin({assertion.lineno}) and (")
    for place, operand in enumerate(operands):
        edits.insert(edits.start(operand), f"{TWIN}.note({assertion.lineno}, {place}, (")
        edits.insert(edits.end(operand), "))")
    edits.insert(edits.end(assertion.test), ")")


def with_values(assertion: ast.Assert, values: dict[int, str]) -> str:
    """The assert with each operand that was reached replaced by its value."""
    test = copy.deepcopy(assertion.test)
    reached = {id(operand): values[place] for place, operand in enumerate(_operands(test)) if place in values}

    class Substitute(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            return ast.Name(reached[id(node)]) if id(node) in reached else self.generic_visit(node)

    return f"assert {ast.unparse(Substitute().visit(test))}"


def _operands(test: ast.expr) -> Iterator[ast.expr]:
    match test:
        case ast.BoolOp(values=parts):
            for part in parts:
                yield from _operands(part)
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            yield from _operands(operand)
        case ast.Compare(ops=[ast.IsNot() | ast.NotEq()], comparators=[ast.Constant(None)]):
            # mypy must see this as it is written, to know that the value is not None afterwards.
            pass
        case ast.Compare(left=left, comparators=others):
            yield from (operand for operand in (left, *others) if not isinstance(operand, ast.Constant))
