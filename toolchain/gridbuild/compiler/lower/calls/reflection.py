"""Lowers the standard functions that look at classes or callables, and so need the compiler's knowledge.

isinstance(thing, Ship)    ->    thing instanceof Ship
"""

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analysis.features import ANY_KEYWORD
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.arguments import (
    Argument,
    Signature,
    announce_keywords,
    keywords,
    lower_arguments,
    positional,
)
from gridbuild.compiler.lower.calls.constructors import remade
from gridbuild.compiler.lower.calls.specializers import callee_name, specializes
from gridbuild.compiler.lower.classes.class_objects import class_choices, class_of_value, instance_test, unavailable
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.expressions.attribute_lookup import is_wrapped
from gridbuild.compiler.lower.names.constants import global_place
from gridbuild.compiler.lower.names.resolve import definition_of, referent
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.scope import ClassScope
from gridbuild.compiler.lower.statements.assignment import tuple_code
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import boxed_data
from gridbuild.compiler.lower.values.truth import boolean
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.class_info import is_dataclass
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
    """Ours are CPython's only for ints, and where CPython's differ from run to run. Only dicts and sets see others."""
    if not (
        _is_hashing(cx) or cx.discarded is call or any(_compares_hashes(node, call) for node in walk(cx.input.tree))
    ):
        return _visible_hash(cx, call)
    if cx.features.set_order and call.arg_kinds == [n.ARG_POS]:
        return arithmetic.integer(cx, cx.run("tracedHash", cx.code(call.args[0])))
    return None


def _visible_hash(cx: Context, call: n.CallExpr) -> Value:
    value = cx.value(call.args[0]) if call.arg_kinds == [n.ARG_POS] else None
    is_plain = not cx.facts.dynamism.derives_hashes
    for info in value.type.infos if value else ():
        holder = info.get_containing_type_info("__hash__")
        is_exact = holder and holder.fullname in ("builtins.object", "builtins.int", "builtins.str", "enum.Enum")
        if is_dataclass(info) or not (is_exact or (is_plain and holder and holder.module_name in cx.facts.trees)):
            value = None
    if not value:
        raise unavailable(call, "builtins.hash")
    return arithmetic.integer(cx, cx.run("visibleHash", value.code, js.const(is_plain)))


def _is_hashing(cx: Context) -> bool:
    return any(scope.function.name == "__hash__" for scope in cx.scope.functions)


def _compares_hashes(node: n.Node, call: n.CallExpr) -> bool:
    """`hash(a) == hash(b)`"""
    if not isinstance(node, n.ComparisonExpr) or call not in node.operands or not set(node.operators) <= {"==", "!="}:
        return False
    return all(fullname(getattr(each, "callee", None)) == "builtins.hash" for each in node.operands)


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


@specializes("typing.assert_never", count=(1,))
def _assert_never(cx: Context, call: n.CallExpr) -> Value:
    return Value(cx.run("unreachable", cx.code(call.args[0])), node=call)


@specializes("functools.partial")
def _partial(cx: Context, call: n.CallExpr) -> Value:
    arguments = lower_arguments(cx, call)
    announce_keywords(cx, arguments)
    given = js.array(positional(cx, arguments)), keywords(cx, arguments), _applied(cx, call, arguments)
    return cx.typed(cx.run("partial", *given), call)


def _applied(cx: Context, call: n.CallExpr, arguments: list[Argument]) -> Expr:
    """This partial's own code for a call without more keywords, so that the engine can inline the function."""
    if is_library(cx.module) or not arguments or arguments[0].name or any(each.stars for each in arguments):
        return js.UNDEFINED
    general, function, given = js.name("general"), js.name("func"), js.name("given")
    held = [Argument(Value(js.name(f"held{at}")), each.name) for at, each in enumerate(arguments[1:])]
    length = js.attr(given, "length")
    test = js.unary("!", js.op(js.index(given, js.op(length, "-", js.const(1))), "instanceof", cx.runtime("Keywords")))
    test = js.any_of([js.op(length, "===", js.const(0)), test])
    codes = [*positional(cx, held), js.spread(given)]
    callee: Expr = function
    if ANY_KEYWORD in cx.features.keywords:
        callee = cx.run("counted", function, js.op(length, "+", js.const(len(held))))
    if any(each.name for each in held):
        callee = function
        # A function that is known has a place for each keyword. The usual call fills those before that have no default.
        node = referent(cx, call.args[0])
        definition = definition_of(node) if global_place(cx, call.args[0]) not in cx.facts.rebound else None
        if not definition or is_wrapped(node) or cx.facts.dynamism.reads_keywords or cx.features.debug:
            return js.UNDEFINED
        signature, first = Signature.of(definition), [each for each in held if not each.name]
        named = {each.name for each in held if each.name}
        count = sum(each.kind == n.ARG_POS and each.name not in named for each in signature.parameters[len(first) :])
        passed = [*first, *(Argument(Value(js.index(given, at))) for at in range(count)), *held[len(first) :]]
        slots = signature.bind(passed)
        if slots is None or any(each.kind.is_star() for each in signature.parameters):
            return js.UNDEFINED
        test = js.all_of([js.op(length, "===", js.const(count)), test])
        codes = [slot[0].value.code if slot else js.UNDEFINED for slot in slots]
    applied = js.arrow([js.spread(given)], js.choose(test, js.call(callee, *codes), js.call(general, given)))
    return js.arrow([general, function, *(each.value.code for each in held)], applied)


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
    made = remade(cx, call, first.value, changes)
    return cx.typed(made or cx.run("replaced", first.value.code, keywords(cx, changes)), call)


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
