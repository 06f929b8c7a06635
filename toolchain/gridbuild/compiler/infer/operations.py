"""Finds the operation that an error of mypy's is about. All that mypy gives is a code and a span of text."""

from dataclasses import field

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.infer.lattice import atoms
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.values import Values
from gridbuild.compiler.typecheck.complaints import Complaint
from gridbuild.compiler.typecheck.plugin.casts import cast_of
from gridbuild.compiler.typecheck.static_type import StaticType, class_of, info_of
from gridbuild.compiler.typecheck.walk import children, fullname, only, stores
from gridbuild.support.dataclass import dataclass

_OF_VALUES = ("arg-type", "assignment", "return-value", "list-item", "dict-item", "typeddict-item")
FROM_PAIRS = ("builtins.dict", "collections.OrderedDict")
_BINARY = n.OpExpr | n.ComparisonExpr | n.OperatorAssignmentStmt


@dataclass
class Operation:
    node: n.Node
    # What to cast first, and what to cast if the error stays.
    operands: list[n.Expression]
    fallback: list[n.Expression] = field(default_factory=list)
    # The one operand does not fit the place that it goes into.
    is_value: bool = False
    # Operands that may rightly be None.
    tested: list[n.Expression] = field(default_factory=list)

    @property
    def sides(self) -> list[n.Expression]:
        """The expressions whose types make it an error."""
        node = self.node
        return [node.lvalue, node.rvalue] if isinstance(node, n.OperatorAssignmentStmt) else self.operands


def operation_of(unit: Unit, values: Values, error: Complaint) -> Operation | None:
    """None for an error about a definition."""
    line, column, end_line, end = error.span
    starting = unit.starting_at(line, column)
    if error.code == "str-format" and not starting:
        # For a union on the right of `%`, mypy gives only the line.
        starting = [each for each in only(unit.nodes, n.OpExpr) if each.op == "%" and each.right.line == line]
    # For a union, mypy gives only the start of the operator's expression.
    for each in starting[::-1] if error.code == "operator" and end == column + 1 else ():
        whole = _operation(each, error.code)
        if isinstance(each, _BINARY) and any(len(atoms(values.type_of(side))) > 1 for side in whole.sides):
            return whole
    found = [each for each in starting if (each.end_line, each.end_column) == (end_line, end)] or starting
    node = next((each for each in found if isinstance(each, n.Expression)), found[0] if found else None)
    if node is None or isinstance(node, n.FuncDef | n.ClassDef | n.Decorator | n.OverloadedFuncDef | n.Argument):
        return None
    node = _under_casts(unit, values, node, error.code)
    parent = unit.parents.get(node)
    around = unit.parents.get(owner) if isinstance(owner := unit.function_around(node), n.LambdaExpr) else None
    if error.code == "return-value" and isinstance(around, n.CallExpr):
        # What is expected of a lambda follows from the other arguments, as in `reduce(lambda a, b: a + b, [0.5], 0)`.
        return Operation(
            around, [each for each in around.args if not isinstance(each, n.LambdaExpr)], list(around.args)
        )
    if isinstance(node, n.Statement):
        inner = [each for each in children(node) if isinstance(each, n.Expression) and not unit.is_target(each)]
        if isinstance(node, n.OperatorAssignmentStmt):
            return Operation(node, [node.rvalue], _owners(node.lvalue), is_value=error.code == "assignment")
        return Operation(node, inner, is_value=error.code in _OF_VALUES and len(inner) == 1) if inner else None
    if not isinstance(node, n.Expression):
        # A pattern fails for what it is matched against.
        statement = next(each for each, _ in unit.around(node) if isinstance(each, n.MatchStmt))
        return Operation(statement, [statement.subject])
    call = parent if isinstance(parent, n.CallExpr) and error.code == "arg-type" else None
    if call and n.ARG_STAR in call.arg_kinds[:-1] and n.ARG_POS in call.arg_kinds[call.arg_kinds.index(n.ARG_STAR) :]:
        # mypy spreads a list over all the parameters that are left.
        return _operation(call, "call-arg")
    if isinstance(node, n.ListExpr | n.SetExpr | n.TupleExpr) and "variadic" in error.message:
        return Operation(node, [each.expr for each in node.items if isinstance(each, n.StarExpr)])
    if isinstance(node, n.CallExpr) and error.code == "misc" and any(kind.is_star() for kind in node.arg_kinds):
        spread = [each for each, kind in zip(node.args, node.arg_kinds, strict=True) if kind.is_star()]
        return Operation(node, spread, [node.callee])
    maker = unit.parents.get(parent) if isinstance(parent, n.ListExpr | n.DictExpr) else call
    if isinstance(maker, n.CallExpr) and fullname(maker.callee) in FROM_PAIRS and any(maker.arg_names):
        # Beside keywords, the stub allows only strings as keys.
        return Operation(maker, [maker.callee])
    if error.code in _OF_VALUES and not unit.is_target(node):
        return Operation(node, [node], _around(parent) or _stored_in(unit, node), is_value=True)
    if _fails_itself(unit, values, node, error.code):
        return _operation(node, error.code)
    if (error.code == "operator" and isinstance(parent, _BINARY)) or (
        error.code == "index" and _is_index(parent, node)
    ):
        assert parent
        return _operation(parent, error.code)
    # It is iterated, unpacked, entered or yielded.
    is_stored = error.code == "misc" and not isinstance(parent, n.AssignmentStmt | n.ForStmt | n.StarExpr)
    return Operation(node, [node], [*_operation(node, error.code).operands, *_around(parent)], is_value=is_stored)


def _under_casts(unit: Unit, values: Values, node: n.Node, code: str) -> n.Node:
    """A cast has the span of its operand, which may be what fails."""
    inner = node
    while isinstance(inner, n.CallExpr) and cast_of(inner) and code not in _OF_VALUES:
        inner = inner.args[0]
        if not cast_of(inner) and _fails_itself(unit, values, inner, code):
            return inner
    return node


def _is_index(parent: n.Node | None, node: n.Node) -> bool:
    return isinstance(parent, n.IndexExpr) and parent.index is node


def _fails_itself(unit: Unit, values: Values, node: n.Expression, code: str) -> bool:
    if isinstance(node, n.MemberExpr) and code in ("attr-defined", "union-attr"):
        infos = [class_of(atom) or info_of(atom) for atom in StaticType.of(values.type_of(node.expr)).atoms]
        return not infos or any(not info or not info.get(node.name) for info in infos)
    if unit.is_target(node) or code in ("call-arg", "call-overload", "type-var", "str-format"):
        return True
    is_failed = any(isinstance(atom, t.AnyType) for atom in atoms(values.type_of(node)))
    if code == "operator":
        is_search = isinstance(node, n.ComparisonExpr) and not {"in", "not in"}.isdisjoint(node.operators)
        return is_search or (is_failed and isinstance(node, n.UnaryExpr | n.CallExpr | _BINARY))
    return is_failed and isinstance(node, n.IndexExpr if code == "index" else n.IndexExpr | n.CallExpr | n.MemberExpr)


def _operation(node: n.Node, code: str) -> Operation:
    match node:
        case n.CallExpr() if cast_of(node):
            return Operation(node, list(node.args))
        case n.CallExpr() if code in ("operator", "call-arg", "misc") or not node.args:
            return Operation(node, [node.callee] if code != "call-arg" else _owners(node.callee), list(node.args))
        case n.CallExpr():
            return Operation(node, list(node.args), _owners(node.callee))
        case n.OperatorAssignmentStmt():
            return Operation(node, [node.rvalue], _owners(node.lvalue))
        case n.IndexExpr() if isinstance(node.index, n.SliceExpr):
            bounds = [each for each in children(node.index) if isinstance(each, n.Expression)]
            return Operation(node, [node.base, *bounds], tested=bounds)
        case n.ComparisonExpr():
            is_order = not set(node.operators) & {"in", "not in", "==", "!=", "is", "is not"}
            return Operation(node, list(node.operands), tested=[] if is_order else node.operands[:-1])
    inner = (each.expr if isinstance(each, n.StarExpr) else each for each in children(node))
    return Operation(node, [each for each in inner if isinstance(each, n.Expression)])


def _owners(node: n.Expression) -> list[n.Expression]:
    """What makes an attribute, an item or a call dynamic when it is cast."""
    if isinstance(node, n.MemberExpr) and not node.node:
        return [node.expr]
    return [node.base] if isinstance(node, n.IndexExpr) else [node]


def _stored_in(unit: Unit, value: n.Expression) -> list[n.Expression]:
    """The containers and objects that an assignment stores the value in, or the row that it is an item of."""
    holder = next((each for each, _ in unit.around(value) if not isinstance(each, n.TupleExpr | n.ListExpr)), None)
    targets = [each for each in stores(holder) if not isinstance(each, n.NameExpr)] if holder else []
    return [owner for each in targets for owner in _owners(each)]


def _around(parent: n.Node | None) -> list[n.Expression]:
    return _owners(parent.callee) if isinstance(parent, n.CallExpr) else []
