"""Lowers the members of an enum."""

from collections.abc import Sequence

from mypy import nodes as n

from gridbuild.compiler.analysis.features import Features
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.names.resolve import class_code, member_variable, origin, standard_name
from gridbuild.compiler.lower.scope import ClassScope
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import box_all_items, stored
from gridbuild.compiler.lower.values.float_shapes import shape_code
from gridbuild.compiler.typecheck.float_types import holds_bare, is_bare
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import bound_names, fullname


def defines_members(info: n.TypeInfo, statement: n.AssignmentStmt) -> bool:
    return info.is_enum and any(name in info.enum_members for name in bound_names(statement))


def check_left_out(cx: Context, value: n.Expression) -> None:
    """mypy takes no function for a member. Python takes those that are written in C."""
    if standard_name(cx, value):
        raise Refusal(value, "a built-in function cannot be a member of an enum", "put it in a tuple: `ADD = (add,)`")


def lower_members(cx: Context, info: n.TypeInfo, statement: n.AssignmentStmt) -> list[Stmt]:
    """`UP = 1`, `UP = NORTH = 1` or `UP, DOWN = range(2)`."""
    first, *others = statement.lvalues
    if isinstance(statement.rvalue, n.CallExpr) and standard_name(cx, statement.rvalue.callee) == "functools.partial":
        raise Refusal(statement, "whether a `partial` is a member depends on Python's version", "put it in a tuple")
    if isinstance(first, n.NameExpr) and not others:
        return [enum_member(cx, info, first.name, written_value(cx, statement.rvalue))]
    setup: list[Expr] = []
    whole = cx.value(statement.rvalue)
    whole = whole.with_code(cx.copy(whole.code, setup))
    members: list[tuple[n.Expression, Value]] = []
    for target in statement.lvalues:
        if isinstance(target, n.TupleExpr | n.ListExpr):
            items = cx.copy(cx.run("unpack", whole.code, js.const(len(target.items))), setup)
            types = whole.type.fixed_items or [whole.type.item] * len(target.items)
            members += [(item, Value(js.index(items, at), types[at])) for at, item in enumerate(target.items)]
        else:
            members.append((target, whole))
    made = []
    for target, value in members:
        if not isinstance(target, n.NameExpr) or target.name not in info.enum_members:
            raise Refusal(target, "this cannot be assigned along with an enum's members", "give it a line of its own")
        made.append(enum_member(cx, info, target.name, value))
    return [*map(js.do, setup), *made]


def written_value(cx: Context, node: n.Expression | None) -> Value | None:
    """None for `auto()`."""
    is_auto = isinstance(node, n.CallExpr) and fullname(node.callee) == "enum.auto"
    return cx.value(node) if node and not is_auto else None


def enum_member(cx: Context, info: n.TypeInfo, name: str, value: Value | None) -> Stmt:
    owner = class_code(cx, info)
    assert owner
    is_plain = info.has_base("builtins.int") or info.has_base("builtins.str")
    cx.require(Features(str_enums=info.has_base("builtins.str")))
    # Inside its class a member's name still stands for its value.
    assert isinstance(cx.scope, ClassScope)
    cx.scope.enum_members.add(name)
    cx.scope.names[name] = name
    hands_on_floats = value is not None and holds_bare(value.type) and _has_own(cx, info, "__init__")
    if value and hands_on_floats and not all(is_bare(at) or not holds_bare(at) for at in _arguments(value)):
        # A list that the member keeps as its value too cannot be boxed for `__init__` alone.
        box_all_items(cx)
    code = js.method(
        owner,
        "$add",
        js.const(name),
        stored(cx, value).code if value else _next_value(cx, info, name),
        shape_code(cx, value.type) if value else js.UNDEFINED,
        *([js.const(is_plain), cx.runtime("boxedWithin")] if hands_on_floats else [js.const(True)] * is_plain),
    )
    if variable := member_variable(info, name):
        cx.scope.frame.names[variable] = variable
        return js.assign(js.name(variable), code)
    return js.do(code)


def _arguments(value: Value) -> Sequence[StaticType]:
    return value.type.fixed_items or [value.type]


def _next_value(cx: Context, info: n.TypeInfo, name: str) -> Expr:
    owner = class_code(cx, info)
    is_own = _has_own(cx, info, "_generate_next_value_")
    return cx.run("generatedValue", owner, js.const(name)) if is_own and owner else js.UNDEFINED


def _has_own(cx: Context, info: n.TypeInfo, method: str) -> bool:
    holder = info.get_containing_type_info(method)
    return holder is not None and origin(cx, holder.module_name) == "dialect"
