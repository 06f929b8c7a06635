"""The flows through `x.__dict__` and `vars(x)`, which read and write the attributes of `x`."""

from collections.abc import Iterator

from mypy import nodes as n

from gridbuild.compiler.infer import calls
from gridbuild.compiler.infer.flow import Flow
from gridbuild.compiler.infer.lattice import ANY
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.values import Value, Values
from gridbuild.compiler.typecheck.walk import fullname


def flows(values: Values, unit: Unit, node: n.Node) -> Iterator[Flow]:
    if not (found := _namespace(unit, node)):
        return
    namespace, owner = found
    user = unit.parents.get(namespace)
    name = user.index if isinstance(user, n.IndexExpr) else None
    yield from calls.by_name(values, values.type_of(owner), name, None)
    if may_store(unit, node):
        yield from calls.by_name(values, values.type_of(owner), name, Value(ANY))


def may_store(unit: Unit, node: n.Node) -> bool:
    """Whether it mentions `__dict__` or `vars` for anything but a look."""
    if not (found := _namespace(unit, node)):
        return False
    match unit.parents.get(found[0]):
        case n.MemberExpr(name=method):
            return method in calls.MUTATORS or method == "__setitem__"
        case n.IndexExpr() as item:
            return unit.is_target(item)
        case n.CallExpr(callee=callee) as call if found[0] in call.args:
            is_spread = call.arg_kinds[call.args.index(found[0])].is_star()
            return not is_spread and not fullname(callee).startswith(("builtins.", "json.", "copy."))
        case n.ReturnStmt():
            # As in `json.dumps(level, default=lambda each: each.__dict__)`.
            return not any(isinstance(each, n.LambdaExpr) for each, _ in unit.around(node))
        case user:
            return not isinstance(user, n.ComparisonExpr | n.DictExpr | n.OpExpr | n.ForStmt | n.GeneratorExpr)


def _namespace(unit: Unit, node: n.Node) -> tuple[n.Expression, n.Expression] | None:
    """The expression for the namespace, and that for its owner."""
    if isinstance(node, n.MemberExpr) and node.name == "__dict__":
        return node, node.expr
    call = unit.parents.get(node) if fullname(node) == "builtins.vars" else None
    return (call, call.args[0]) if isinstance(call, n.CallExpr) and call.callee is node and call.args else None
