"""Lowers the standard functions that look at classes, attributes or callables, and so need the compiler's knowledge.

isinstance(thing, Ship)    ->    thing instanceof Ship
getattr(thing, "hp", 0)    ->    $attribute(thing, "hp", 0)
"""

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analysis.features import Features
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.arguments import announce_keywords, keywords, lower_arguments, positional
from gridbuild.compiler.lower.calls.specializers import callee_name, specializes
from gridbuild.compiler.lower.classes.class_objects import class_choices, class_of_value, instance_test, unavailable
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.expressions.attribute_lookup import candidate_primitives
from gridbuild.compiler.lower.interop import dynamic
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.scope import ClassScope
from gridbuild.compiler.lower.statements.assignment import tuple_code
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import boxed_data, represented
from gridbuild.compiler.lower.values.float_members import float_members
from gridbuild.compiler.lower.values.truth import boolean
from gridbuild.compiler.lower.values.type_checks import checked
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import fullname, walk


@specializes("builtins.isinstance", count=(2,))
def _isinstance(cx: Context, call: n.CallExpr) -> Value:
    return boolean(cx, instance_test(cx, cx.value(call.args[0]), class_choices(cx, call.args[1])))


@specializes("builtins.issubclass", count=(2,))
def _issubclass(cx: Context, call: n.CallExpr) -> Value:
    return boolean(cx, cx.run("isSubclass", *map(cx.code, call.args)))


@specializes("builtins.callable", count=(1,))
def _callable(cx: Context, call: n.CallExpr) -> Value:
    return boolean(cx, cx.run("isCallable", cx.code(call.args[0])))


@specializes("builtins.type", count=(1,))
def _type(cx: Context, call: n.CallExpr) -> Value:
    return cx.typed(class_of_value(cx, cx.value(call.args[0])), call)


@specializes("builtins.object", count=(0,))
def _object(cx: Context, call: n.CallExpr) -> Value:
    return cx.typed(js.New(cx.runtime("PlainObject"), []), call)


@specializes("builtins.hash")
def _hash(cx: Context, call: n.CallExpr) -> Value | None:
    """CPython's own hashes differ from run to run, so only dicts and sets may see one."""
    if not (
        _is_hashing(cx) or cx.discarded is call or any(_compares_hashes(node, call) for node in walk(cx.input.tree))
    ):
        raise unavailable(call, "builtins.hash")
    if cx.features.set_order and call.arg_kinds == [n.ARG_POS]:
        return arithmetic.integer(cx, cx.run("tracedHash", cx.code(call.args[0])))
    return None


def _is_hashing(cx: Context) -> bool:
    return any(scope.function.name == "__hash__" for scope in cx.scope.functions)


def _compares_hashes(node: n.Node, call: n.CallExpr) -> bool:
    """`hash(a) == hash(b)`"""
    if not isinstance(node, n.ComparisonExpr) or call not in node.operands or set(node.operators) != {"=="}:
        return False
    return all(fullname(getattr(each, "callee", None)) == "builtins.hash" for each in node.operands)


@specializes("builtins.id", count=(1,))
def _id(cx: Context, call: n.CallExpr) -> Value | None:
    is_own = all(info.module_name in cx.facts.trees for info in cx.type_of(call.args[0]).infos)
    if not _is_hashing(cx) or not is_own or cx.type_of(call.args[0]).is_open:
        return None
    return arithmetic.integer(cx, cx.run("objectHash", cx.code(call.args[0])))


@specializes("builtins.staticmethod", count=(1,))
def _static(cx: Context, call: n.CallExpr) -> Value | None:
    return Value(cx.code(call.args[0]), node=call) if isinstance(cx.scope, ClassScope) else None


@specializes("typing.get_args", count=(1,))
def _literal_values(cx: Context, call: n.CallExpr) -> Value:
    alias = getattr(call.args[0], "node", None)
    choices = t.get_proper_types(t.flatten_nested_unions([alias.target])) if isinstance(alias, n.TypeAlias) else []
    values = [each.value for each in choices if isinstance(each, t.LiteralType) and not each.is_enum_literal()]
    if not values or len(values) < len(choices) or not _is_one_literal(cx, alias):
        hint = 'it takes a name for one `Literal`, as in `Suit = Literal["clubs", "hearts"]`'
        raise Refusal(call, "this form of `get_args` is not available in game code", hint)
    return cx.typed(tuple_code(cx, [js.const(each) for each in values if not isinstance(each, t.SentinelValue)]), call)


def _is_one_literal(cx: Context, alias: n.SymbolNode | None) -> bool:
    """mypy sees the same in a union of literals and in a `type` statement, where Python does not."""
    module, _, name = alias.fullname.rpartition(".") if alias else ("", "", "")
    written = cx.facts.values.get((module, name))
    return isinstance(written, n.IndexExpr) and fullname(written.base) == "typing.Literal"


@specializes("builtins.getattr", "builtins.hasattr", "builtins.setattr", count=(2, 3))
def _by_name(cx: Context, call: n.CallExpr) -> Value | None:
    name = call.args[1].value if isinstance(call.args[1], n.StrExpr) else ""
    receiver = cx.value(call.args[0])
    is_special = name.startswith("__") and name != "__name__"
    if (
        not name
        or is_special
        or candidate_primitives(cx, receiver.type, name)
        or receiver.type.is_a("builtins.str", "builtins.list")
    ):
        raise unavailable(call, f"builtins.{callee_name(call)}")
    cx.require(Features(names=name == "__name__"))
    rest = [represented(cx, cx.value(each), cx.type_of(call)).code for each in call.args[2:]]
    if callee_name(call) == "setattr":
        return set_attribute(cx, call, "setAttribute")
    if callee_name(call) == "getattr":
        floats = float_members(cx, receiver.type, name, cx.type_of(call), is_call=False)
        setup: list[Expr] = []
        owner = cx.held(receiver, setup) if floats else receiver
        code = dynamic.generic(cx, "attribute", owner, js.const(name), *rest)
        code = cx.run("boxedMember", code, owner.code, js.const(name), floats) if floats else code
        return cx.typed(js.after(setup, code), call)
    return cx.typed(cx.run("hasAttribute", receiver.code, js.const(name)), call)


def set_attribute(cx: Context, call: n.CallExpr, function: str) -> Value:
    """`setattr`, and the `object.__setattr__` with which a frozen dataclass sets its own fields."""
    if call.arg_kinds != [n.ARG_POS] * 3 or not isinstance(call.args[1], n.StrExpr):
        raise unavailable(call, "builtins.setattr")
    receiver, name, value = cx.value(call.args[0]), call.args[1].value, cx.value(call.args[2])
    info = next(iter(receiver.type.infos), None)
    symbol = info.get(name) if info else None
    declared = StaticType.of(symbol.type if symbol and isinstance(symbol.node, n.Var) else None)
    code = represented(cx, value.with_code(checked(cx, value.code, declared)), declared).code
    if function == "define":
        code = cx.run("define", receiver.code, js.const(js_names.attribute(name, info)), code)
    else:
        code = dynamic.write(cx, receiver, name, code)
    return Value(js.after([code], js.NULL), node=call)


@specializes("typing.assert_never", count=(1,))
def _assert_never(cx: Context, call: n.CallExpr) -> Value:
    return Value(cx.run("unreachable", cx.code(call.args[0])), node=call)


@specializes("functools.partial")
def _partial(cx: Context, call: n.CallExpr) -> Value:
    arguments = lower_arguments(cx, call)
    announce_keywords(cx, arguments)
    return cx.typed(cx.run("partial", js.array(positional(cx, arguments)), keywords(cx, arguments)), call)


@specializes("functools.wraps", count=(1,))
def _wraps(cx: Context, call: n.CallExpr) -> Value:
    return cx.typed(cx.run("wraps", cx.code(call.args[0])), call)


@specializes("functools.update_wrapper", count=(2,))
def _update_wrapper(cx: Context, call: n.CallExpr) -> Value:
    setup: list[Expr] = []
    wrapper = cx.hold(cx.code(call.args[0]), setup)
    return cx.typed(js.after(setup, js.call(cx.run("wraps", cx.code(call.args[1])), wrapper)), call)


@specializes("dataclasses.replace", "copy.replace")
def _replace(cx: Context, call: n.CallExpr) -> Value:
    first, *changes = lower_arguments(cx, call)
    if first.stars or first.name:
        raise Refusal(call, "this form of `replace` is not available in game code", "pass the object first")
    return cx.typed(cx.run("replaced", first.value.code, keywords(cx, changes)), call)


@specializes("dataclasses.asdict", "dataclasses.astuple", "dataclasses.fields", "dataclasses.is_dataclass")
def _dataclass_tool(cx: Context, call: n.CallExpr) -> Value:
    if len(call.args) != 1 or call.arg_kinds[0].is_star():
        raise Refusal(
            call, f"this form of `{callee_name(call)}` is not available in game code", "pass the object alone"
        )
    function = {"asdict": "asDict", "astuple": "asTuple", "fields": "fieldsOf", "is_dataclass": "isDataclass"}
    code = cx.run(function[callee_name(call)], cx.code(call.args[0]))
    if callee_name(call).startswith("as"):
        code = boxed_data(cx, code, cx.type_of(call.args[0]), callee_name(call))
    return cx.typed(code, call)
