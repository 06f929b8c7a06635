"""Lowers stores into targets: names, attributes, items and unpacking."""

from dataclasses import replace

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.js.effects import commute
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.expressions.attributes import (
    access_of,
    delete_member,
    read_member,
    write_member,
)
from gridbuild.compiler.lower.expressions.operators import binary
from gridbuild.compiler.lower.expressions.subscripts import Subscript, delete_item, read_item, write_item
from gridbuild.compiler.lower.names.resolve import find_scope, referent
from gridbuild.compiler.lower.names.variables import write, write_from_outside
from gridbuild.compiler.lower.numbers import modular
from gridbuild.compiler.lower.scope import Frame, FunctionScope
from gridbuild.compiler.lower.statements import docstrings
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import represented, with_items_as
from gridbuild.compiler.lower.values.truth import condition
from gridbuild.compiler.lower.values.type_checks import all_fit, coerce, coerce_items, present, verified
from gridbuild.compiler.typecheck.static_type import ANYTHING, UNKNOWN, StaticType
from gridbuild.compiler.typecheck.walk import leaves, plain_name

_GROWING = ("builtins.list", "builtins.set", "builtins.dict", "collections.deque")


def tuple_code(cx: Context, items: list[Expr]) -> Expr:
    if len(items) > 4:
        return cx.run("tupleFrom", js.array(items))
    return cx.run(f"tuple{len(items)}", *items) if items else cx.runtime("EMPTY_TUPLE")


def store(cx: Context, target: n.Expression, value: Value) -> list[Expr]:
    """Work out `value`, once and first, and store it."""
    setup: list[Expr] = []
    if isinstance(target, n.NameExpr):
        return [_store_name(cx, target, value)]
    if isinstance(target, n.TupleExpr | n.ListExpr):
        return _unpack(cx, target.items, value)
    if isinstance(target, n.MemberExpr):
        if isinstance(module := referent(cx, target.expr), n.MypyFile):
            return [
                write_from_outside(cx, target, module.fullname, coerce(cx, value, cx.types.of_variable(target.node)))
            ]
        if target.name in docstrings.NAMES:
            return docstrings.write(cx, target, value)
        access = access_of(cx, target)
        if not js.is_steady(access.receiver.code) and not _commute(value.code, access.receiver.code):
            value = cx.held(value, setup)
        return [*setup, write_member(cx, access, target, value)]
    if isinstance(target, n.IndexExpr):
        subscript = Subscript.of(cx, target)
        if not all(js.is_steady(code) or _commute(value.code, code) for code in subscript.codes):
            value = cx.held(value, setup)
        return [*setup, write_item(cx, subscript, value)]
    raise Refusal(target, "this cannot be assigned to", "assign to a name, an attribute or an item")


def _commute(first: Expr, second: Expr) -> bool:
    return js.is_steady(first) or commute([first, second])


def _store_name(cx: Context, target: n.NameExpr, value: Value) -> Expr:
    name, variable = plain_name(target), target.node
    scope = find_scope(cx, name, storing=True)
    is_inferred = isinstance(variable, n.Var) and target.is_inferred_def
    if is_inferred and value.narrowed and scope and isinstance(variable, n.Var):
        cx.types.widened[variable] = value.type | cx.types.of_variable(target.node)
    is_bound_once = isinstance(scope, Frame) and name in scope.bound_once
    is_same_type = is_inferred and not value.narrowed and not value.type.has_any
    declared = cx.types.of_variable(variable)
    if isinstance(variable, n.Var) and variable in cx.types.widened:
        declared, is_same_type = cx.types.widened[variable], False
    value = represented(cx, value if is_same_type else value.with_code(verified(cx, value, declared)), declared)
    if scope and value.range and is_bound_once:
        scope.frame.fixed_ranges[name] = value.range
    code = write(cx, name, value.code)
    if scope is cx.scope and isinstance(scope, FunctionScope) and value.range and name not in scope.volatile:
        scope.flow.ranges[name] = value.range
    return code


def _unpack(cx: Context, targets: list[n.Lvalue], value: Value) -> list[Expr]:
    value = present(cx, value)
    star = next((at for at, target in enumerate(targets) if isinstance(target, n.StarExpr)), None)
    types = value.type.fixed_items
    if star is not None:
        value = with_items_as(cx, value, value.type.item)
        code = cx.run("unpackStar", value.code, js.const(star), js.const(len(targets) - star - 1))
        rest = cx.builtin("list").infos[0]
        listed = StaticType.of(t.Instance(rest, [t.UnionType.make_union(value.type.item.atoms)]))
        types = [
            (UNKNOWN if value.type.item.is_open else listed) if at == star else value.type.item
            for at in range(len(targets))
        ]
    elif types is not None and len(types) == len(targets):
        code = value.code
    else:
        code, types = cx.run("unpack", value.code, js.const(len(targets))), [value.type.item] * len(targets)
        # The list itself may come back, and storing into it must not change what is still to be read.
        if not all(isinstance(leaf, n.NameExpr) for target in targets for leaf in leaves(target)):
            code = cx.run("toList", code)
    steps: list[Expr] = []
    items = cx.copy(code, steps)
    for at, (target, typ) in enumerate(zip(targets, types, strict=True)):
        steps += store(cx, target.expr if isinstance(target, n.StarExpr) else target, Value(js.index(items, at), typ))
    return steps


def store_parts(cx: Context, target: n.Expression, parts: list[Value]) -> list[Expr] | None:
    """Store items that need never become a tuple. Their code must be unaffected by the stores."""
    if not is_plain_sequence(target, len(parts)):
        return None
    assert isinstance(target, n.TupleExpr | n.ListExpr)
    return [step for item, part in zip(target.items, parts, strict=True) for step in store(cx, item, part)]


def is_plain_sequence(node: n.Expression, length: int) -> bool:
    if not isinstance(node, n.TupleExpr | n.ListExpr):
        return False
    return len(node.items) == length and not any(isinstance(item, n.StarExpr) for item in node.items)


def lower_assignment(cx: Context, statement: n.AssignmentStmt) -> list[Expr]:
    targets, source = statement.lvalues, statement.rvalue
    steps: list[Expr] = []
    count = len(getattr(source, "items", ()))
    if len(targets) == 1 and is_plain_sequence(source, count) and is_plain_sequence(targets[0], count):
        assert isinstance(source, n.TupleExpr | n.ListExpr)
        values = [cx.value(item) for item in source.items]
        parts = [value.with_code(cx.copy(value.code, steps)) for value in values]
        return [*steps, *(store_parts(cx, targets[0], parts) or [])]
    first = targets[0]
    if len(targets) == 1 and (chosen := _chosen_parts(cx, first, source, steps)):
        return [*steps, *(store_parts(cx, first, chosen) or [])]
    is_wide = len(targets) == 1 and modular.is_wide(cx, first) and modular.is_int_operation(cx, source)
    if is_wide and isinstance(first, n.NameExpr) and isinstance(source, n.OpExpr) and source.op not in ("%", "&"):
        return [write(cx, plain_name(first), modular.unreduced(cx, source).code)]
    value = cx.value(source)
    if len(targets) > 1:
        value = value.with_code(cx.copy(value.code, steps))
    return [*steps, *(step for target in targets for step in store(cx, target, value))]


def _chosen_parts(cx: Context, target: n.Expression, source: n.Expression, steps: list[Expr]) -> list[Value]:
    """For `x, y = (a, b) if test else (c, d)`, which needs no tuple. `steps` gains what works them out."""
    types = cx.type_of(source).fixed_items if isinstance(source, n.ConditionalExpr) else None
    if not types or not isinstance(source, n.ConditionalExpr):
        return []
    rows = [each for each in (source.if_expr, source.else_expr) if isinstance(each, n.TupleExpr)]
    if len(rows) < 2 or not all(is_plain_sequence(each, len(types)) for each in (target, *rows)):
        return []
    # mypy leaves a side out of the type if its narrowing rules that side out.
    if not all(all_fit(cx.type_of(item), typ) for row in rows for item, typ in zip(row.items, types, strict=True)):
        return []
    parts, branches = [Value(cx.temporary(), typ) for typ in types], []
    test = condition(cx, source.cond)
    for row in rows:
        with cx.maybe():
            pairs = zip(parts, row.items, strict=True)
            stores = [js.Store(part.code, coerce(cx, cx.value(item), part.type)) for part, item in pairs]
        branches.append(js.after(stores[:-1], stores[-1]))
    steps.append(js.choose(test, *branches))
    return parts


def lower_augmented(cx: Context, statement: n.OperatorAssignmentStmt) -> list[Expr]:
    target = statement.lvalue
    setup: list[Expr] = []
    if isinstance(target, n.IndexExpr):
        subscript = Subscript.of(cx, target).held(cx, setup)
        result = _combined(cx, statement, read_item(cx, subscript))
        return [*setup, write_item(cx, subscript, result)]
    if isinstance(target, n.MemberExpr) and not isinstance(referent(cx, target.expr), n.MypyFile):
        access = access_of(cx, target).held(cx, setup)
        return [*setup, write_member(cx, access, target, _combined(cx, statement, read_member(cx, access, target)))]
    return store(cx, target, _combined(cx, statement, cx.value(target)))


def _combined(cx: Context, statement: n.OperatorAssignmentStmt, current: Value) -> Value:
    # The type recorded for a target is its declared one, so `x: int | None` may well be an int here.
    if current.type.has_none and current.type.without_none.is_number:
        current = replace(current, code=cx.run("some", current.code), type=current.type.without_none, narrowed=None)
    current = present(cx, current)
    if current.type.is_int and modular.is_reduced(cx, statement.op, statement.lvalue, statement.rvalue):
        return modular.reduce(cx, statement.op, current, statement.rvalue)
    operand = cx.value(statement.rvalue)
    if statement.op in ("+", "|", "^") and current.type.is_a(*_GROWING):
        operand = coerce_items(cx, operand, current.type)
    # mypy has checked that the result fits the target, unless `Any` took part.
    typ = ANYTHING if operand.type.has_any or current.type.has_any else UNKNOWN
    return binary(cx, statement.op, current, operand, typ, in_place=True)


def lower_delete(cx: Context, statement: n.DelStmt) -> list[Expr]:
    steps = []
    for target in leaves(statement.expr):
        if isinstance(target, n.IndexExpr):
            steps.append(delete_item(cx, Subscript.of(cx, target)))
        elif isinstance(target, n.MemberExpr) and not isinstance(referent(cx, target.expr), n.MypyFile):
            steps.append(delete_member(cx, access_of(cx, target)))
        elif isinstance(target, n.NameExpr):
            steps += [cx.code(target), unbind(cx, plain_name(target))]
        else:
            raise Refusal(target, "another module's variable cannot be deleted", "set it to None instead")
    return steps


def unbind(cx: Context, name: str) -> Expr:
    cx.scope.flow.bound.discard(name)
    return write(cx, name, js.name("undefined"), is_certain=False)
