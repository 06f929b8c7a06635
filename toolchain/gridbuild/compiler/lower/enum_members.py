"""The members of an enum."""

from mypy import nodes as n

from gridbuild.compiler.analyse.tree import bound_names, fullname
from gridbuild.compiler.lower import core
from gridbuild.compiler.lower.context import Context, Refusal, Value
from gridbuild.compiler.lower.core import Expr, Stmt
from gridbuild.compiler.lower.facts import Needs
from gridbuild.compiler.lower.shapes import shape_code
from gridbuild.compiler.lower.symbols import class_code, member_variable, origin


def defines_members(info: n.TypeInfo, statement: n.AssignmentStmt) -> bool:
    return info.is_enum and any(name in info.enum_members for name in bound_names(statement))


def lower_members(cx: Context, info: n.TypeInfo, statement: n.AssignmentStmt) -> list[Stmt]:
    """`UP = 1`, `UP = NORTH = 1` or `UP, DOWN = range(2)`."""
    first, *others = statement.lvalues
    if isinstance(first, n.NameExpr) and not others:
        return [enum_member(cx, info, first.name, written_value(cx, statement.rvalue))]
    setup: list[Expr] = []
    whole = cx.value(statement.rvalue)
    whole = whole.with_code(cx.copy(whole.code, setup))
    members: list[tuple[n.Expression, Value]] = []
    for target in statement.lvalues:
        if isinstance(target, n.TupleExpr | n.ListExpr):
            items = cx.copy(cx.run("unpack", whole.code, core.const(len(target.items))), setup)
            kinds = whole.kind.fixed_items or [whole.kind.item] * len(target.items)
            members += [(item, Value(core.index(items, at), kinds[at])) for at, item in enumerate(target.items)]
        else:
            members.append((target, whole))
    made = []
    for target, value in members:
        if not isinstance(target, n.NameExpr) or target.name not in info.enum_members:
            raise Refusal(target, "this cannot be assigned along with an enum's members", "give it a line of its own")
        made.append(enum_member(cx, info, target.name, value))
    return [*map(core.do, setup), *made]


def written_value(cx: Context, node: n.Expression | None) -> Value | None:
    """None for `auto()`."""
    is_auto = isinstance(node, n.CallExpr) and fullname(node.callee) == "enum.auto"
    return cx.value(node) if node and not is_auto else None


def enum_member(cx: Context, info: n.TypeInfo, name: str, value: Value | None) -> Stmt:
    owner = class_code(cx, info)
    assert owner
    is_plain = info.has_base("builtins.int") or info.has_base("builtins.str")
    cx.need(Needs(str_enums=info.has_base("builtins.str")))
    # Inside its class a member's name still stands for its value.
    cx.scope.enum_values.add(name)
    cx.scope.names[name] = name
    code = core.method(
        owner,
        "$add",
        core.const(name),
        value.code if value else _next_value(cx, info, name),
        shape_code(cx, value.kind) if value else core.UNDEFINED,
        *[core.const(True)] * is_plain,
    )
    if variable := member_variable(info, name):
        cx.scope.frame.names[variable] = variable
        return core.assign(core.name(variable), code)
    return core.do(code)


def _next_value(cx: Context, info: n.TypeInfo, name: str) -> Expr:
    holder, owner = info.get_containing_type_info("_generate_next_value_"), class_code(cx, info)
    is_own = holder and origin(cx, holder.module_name) == "dialect"
    return cx.run("generatedValue", owner, core.const(name)) if is_own and owner else core.UNDEFINED
