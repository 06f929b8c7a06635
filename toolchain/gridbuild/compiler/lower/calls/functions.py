"""Lowers a call whose callee is known: a function written in Python, or a primitive.

heal(ship, by=2)            ->    heal(ship, 2)
sorted(x for x in xs)       ->    $sorted(<a loop that fills an array>)
"""

from collections.abc import Sequence

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.arguments import Argument, Signature, call_unknown, for_slots, lower_arguments
from gridbuild.compiler.lower.calls.inlining import may_stop
from gridbuild.compiler.lower.calls.primitives import call_primitive, form_of, primitive_function
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.expressions import comprehensions
from gridbuild.compiler.lower.expressions.attribute_lookup import is_wrapped
from gridbuild.compiler.lower.interop.resources import note_resources
from gridbuild.compiler.lower.names.resolve import definition_of, standard_name
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.type_checks import coerce_items
from gridbuild.compiler.primitives import FUNCTIONS, TABLES
from gridbuild.compiler.primitives.primitive import Primitive
from gridbuild.compiler.typecheck.static_type import StaticType

# These use up an iterable before they do anything that the program could notice.
_EAGER = ("sorted", "strJoin", "frozenSetOf")
# These take bytes in place of a str, in this encoding.
_READING = {"toInt": "ascii", "toFloat": "ascii", "ord": "latin-1", "jsonLoads": "utf-8"}
STR_FORMAT = next(primitive for primitive in TABLES["builtins.str"].primitives if primitive.name == "format")
_SHOWING = {
    "builtins.str": TABLES["builtins.str"].constructors,
    **{f"builtins.{name}": FUNCTIONS[f"builtins.{name}"] for name in ("repr", "ascii", "format")},
}


def call_function(cx: Context, function: Value, node: n.SymbolNode | None, arguments: Sequence[Argument]) -> Expr:
    definition = definition_of(node)
    if not definition or is_wrapped(node):
        return call_unknown(cx, function, arguments)
    signature = Signature.of(definition)
    note_resources(cx, definition, signature, arguments)
    return js.call(function.code, *for_slots(cx, signature, arguments))


def fitting(primitives: Sequence[Primitive], call: n.CallExpr) -> Primitive:
    """The first that is sure to take the call's arguments, or else the last, which takes the most."""
    stars = [{n.ARG_STAR: 1, n.ARG_STAR2: 2}.get(kind, 0) for kind in call.arg_kinds]
    blanks = [Argument(Value(js.NULL), name, count) for name, count in zip(call.arg_names, stars, strict=True)]
    return next((each for each in primitives if form_of(each).signature.bind(blanks) is not None), primitives[-1])


def lower_primitive_call(cx: Context, call: n.CallExpr, primitive: Primitive, receiver: Expr | None) -> Expr:
    source = call.args[0] if call.arg_kinds[:1] == [n.ARG_POS] else None
    items = comprehensions.generator_of(cx, source) if source and primitive.runtime in _EAGER else None
    if items and not may_stop(items):
        first = Argument(Value(comprehensions.as_list(cx, items, cx.type_of(items).item), cx.builtin("list")))
    elif source and primitive.runtime == "map" and len(call.args) == 2 and standard_name(cx, source) in _SHOWING:
        # `map(str, speeds)` must print the floats as floats.
        shown = cx.type_of(call.args[1]).item
        first = Argument(Value(primitive_function(cx, _SHOWING[standard_name(cx, source)][0], None, shown=shown)))
    elif source and primitive.runtime == "map" and (filler := _template_filler(cx, source, call)):
        first = Argument(Value(filler))
    elif source and primitive.runtime in _READING and _may_be_bytes(cx, cx.type_of(source)):
        first = Argument(Value(cx.run("decodedIfBytes", cx.code(source), js.const(_READING[primitive.runtime]))))
    elif source and primitive.name == "update" and isinstance(call.callee, n.MemberExpr):
        first = Argument(coerce_items(cx, cx.value(source), cx.type_of(call.callee.expr)))
    else:
        return call_primitive(cx, primitive, receiver, lower_arguments(cx, call), is_discarded=cx.discarded is call)
    return call_primitive(cx, primitive, receiver, [first, *lower_arguments(cx, call, start=1)])


def _may_be_bytes(cx: Context, typ: StaticType) -> bool:
    has_bytes = not cx.facts.sources.isdisjoint(TABLES["builtins.bytes"].sources)
    return typ.includes("builtins.bytes", "builtins.bytearray") or (has_bytes and typ.is_open)


def _template_filler(cx: Context, source: n.Expression, call: n.CallExpr) -> Expr | None:
    """The function for `map("{}".format, speeds)`."""
    is_format = isinstance(source, n.MemberExpr) and source.name == "format" and set(call.arg_kinds) == {n.ARG_POS}
    if not is_format or not isinstance(source, n.MemberExpr) or not cx.type_of(source.expr).is_a("builtins.str"):
        return None
    template, *names = (js.name(cx.fresh()) for _ in call.args)
    given = [Argument(Value(name, cx.type_of(each).item)) for name, each in zip(names, call.args[1:], strict=True)]
    filled = call_primitive(cx, STR_FORMAT, template, given)
    return js.call(js.arrow([template], js.arrow(names, filled)), cx.run("asStr", cx.code(source.expr)))
