"""Lowers names, and attributes of modules, that are used as values."""

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.lower.calls.primitives import interned_function, read_primitive
from gridbuild.compiler.lower.classes.class_objects import class_value, unavailable
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.expressions.attribute_lookup import is_wrapped
from gridbuild.compiler.lower.expressions.attributes import access_of, read_member
from gridbuild.compiler.lower.interop import convert, dynamic
from gridbuild.compiler.lower.names.constants import MAXSIZE, constant_of, fits, global_place
from gridbuild.compiler.lower.names.resolve import (
    definition_of,
    exported,
    origin,
    referent,
    skips_function,
    standard_name,
    twin,
)
from gridbuild.compiler.lower.names.variables import read_global, read_local, unbound
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.statements import docstrings
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_shapes import shape_code
from gridbuild.compiler.primitives import FUNCTIONS, VALUES
from gridbuild.compiler.source.imports import TWINS
from gridbuild.compiler.typecheck.float_types import is_bare, is_loose, result_of
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.support.diagnostics import Code


def lower_reference(cx: Context, node: n.NameExpr | n.MemberExpr) -> Value:
    value = _name(cx, node) if isinstance(node, n.NameExpr) else _member(cx, node)
    if not cx.features.boxed_items or node in cx.only_called or not is_bare(result_of(value.type)):
        return value
    # A lambda and a decorated function box their own results.
    found = node.node if isinstance(node, n.NameExpr) else referent(cx, node)
    is_function = (definition_of(found) and not is_wrapped(found)) or js.calls_runtime(value.code, "bound")
    return value.with_code(cx.run("boxing", value.code)) if is_function else value


def _name(cx: Context, node: n.NameExpr) -> Value:
    if node.fullname in js.NAMED_CONSTANTS:
        typ = cx.type_of(node) if node.name == "None" else cx.builtin("bool")
        return Value(js.NAMED_CONSTANTS[node.fullname], typ, node)
    if node.name == "__name__":
        return cx.typed(js.const(cx.input.name_at_run_time), node)
    if skips_function(cx, node):
        return _past_function(cx, node)
    if not isinstance(node.node, n.TypeInfo | n.TypeAlias) and (local := read_local(cx, node)):
        return local
    return _global(cx, node) if node.node else Value(unbound(cx, node.name), node=node)


def _past_function(cx: Context, node: n.NameExpr) -> Value:
    symbol = cx.input.tree.names.get(node.name)
    variable = n.NameExpr(node.name)
    variable.set_line(node)
    variable.node = symbol.node if symbol else None
    # mypy has typed the code around this for the function's variable.
    if not variable.node or cx.types.of_variable(variable.node) != cx.types.of_variable(node.node):
        message = f"this class binds `{node.name}` too, so Python looks for it in the module and not in the function"
        raise Refusal(node, message, "give the class's attribute or the function's variable another name")
    return _global(cx, variable)


def _member(cx: Context, node: n.MemberExpr) -> Value:
    if node.name == "__name__" and isinstance(module := referent(cx, node.expr), n.MypyFile):
        return cx.typed(js.const(module.fullname), node)
    if node.name in docstrings.NAMES:
        return docstrings.read(cx, node)
    if referent(cx, node):
        return _global(cx, node)
    return _inlined(cx, node) or read_member(cx, access_of(cx, node), node)


def _inlined(cx: Context, node: n.RefExpr) -> Value | None:
    value = constant_of(cx, node)
    if value is None or not fits(value):
        return None
    value_range = None if isinstance(value, str) else (value, value)
    typ = cx.builtin(type(value).__name__) if is_loose(cx.type_of(node)) else cx.type_of(node)
    return Value(js.const(value), typ, node, range=value_range)


def _global(cx: Context, node: n.NameExpr | n.MemberExpr) -> Value:
    found = referent(cx, node)
    if isinstance(found, n.TypeInfo):
        return cx.typed(class_value(cx, found, node), node)
    if isinstance(found, n.MypyFile):
        raise Refusal(
            node, "a module cannot be used as a value", "pass the functions or values that are needed from it"
        )
    if found is None or isinstance(found, n.TypeAlias | n.TypeVarLikeExpr):
        raise Refusal(
            node, f"`{node.name}` has no value in the browser", "use types in annotations alone", Code.NO_VALUE
        )
    if name := standard_name(cx, node):
        return _standard(cx, node, name, found)
    if inlined := _inlined(cx, node):
        return inlined
    place = global_place(cx, node)
    assert place
    if origin(cx, place[0]) == "foreign":
        if declared := dynamic.signatures([found]):
            return cx.typed(cx.run("foreignFunction", exported(cx, *place), dynamic.callable_form(cx, declared)), node)
        return cx.typed(convert.inward(cx, exported(cx, *place), cx.type_of(node), place[0]), node)
    if place[1].startswith("__") and place not in cx.facts.own and place[0] in cx.facts.trees:
        raise Refusal(node, f"`{node.name}` is not available in game code", "keep the value in a constant of your own")
    return read_global(cx, place, node)


def _as_function(cx: Context, node: n.Expression, name: str) -> StaticType:
    """`math.sin` takes any number, but as it cannot tell `2` from `2.0`, none has to be boxed for it."""
    typ = cx.type_of(node)
    if not name.startswith("math.") or not isinstance(typ.only, t.CallableType):
        return typ
    real = cx.builtin("float").atoms[0]
    taken = [real if is_loose(StaticType.of(each)) else each for each in typ.only.arg_types]
    return StaticType((typ.only.copy_modified(arg_types=taken),))


def _standard(cx: Context, node: n.Expression, name: str, found: n.SymbolNode) -> Value:
    if name == "builtins.NotImplemented":
        return Value(cx.runtime("NotImplemented"), node=node)
    if name == "typing.TYPE_CHECKING":
        return Value(js.const(False), cx.builtin("bool"), node)
    if name == "builtins.__debug__":
        return Value(js.const(True), cx.builtin("bool"), node)
    if name == "random._inst":
        return cx.typed(js.call(exported(cx, TWINS["random"], "_as_value")), node)
    if name == "sys.maxsize":
        return arithmetic.too_large(cx, node, MAXSIZE)
    if name in VALUES:
        return cx.typed(cx.runtime(VALUES[name]), node)
    if name != "builtins.hash" and (primitives := FUNCTIONS.get(name)):
        if name in ("math.modf", "math.frexp") and cx.features.boxed_items:
            # The runtime leaves the floats of these pairs bare.
            given, shape = js.name("given"), shape_code(cx, result_of(cx.type_of(node)))
            pair = js.call(interned_function(cx, name, primitives[-1]), given)
            return cx.typed(cx.constant(js.arrow([given], cx.run("boxedWithin", pair, shape))), node)
        if not primitives[0].attribute:
            return Value(interned_function(cx, name, primitives[-1]), _as_function(cx, node, name), node)
        code = read_primitive(cx, primitives[0], None)
        return arithmetic.real(cx, code) if cx.type_of(node).is_float else cx.typed(code, node)
    if own := twin(cx, found.fullname):
        module, _, short = own.fullname.rpartition(".")
        return cx.typed(exported(cx, module, short), node)
    raise unavailable(node, found.fullname)
