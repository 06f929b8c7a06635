"""Lowers `getattr`, `hasattr`, `setattr`, `delattr` and `vars`, whose names may be worked out as the game runs.

    getattr(guard, f"on_{state}")    ->    $attribute(guard, "on_" + state)

Where the object may be a built-in value, the call brings a table of those values' members, for that one name if it
is known and else for all.
"""

import ast

from mypy import nodes as n

from gridbuild.compiler.analysis.dynamism import RELATIVES
from gridbuild.compiler.analysis.features import SIGNATURES, Features
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.calls.arguments import as_stored, lower_arguments, positional
from gridbuild.compiler.lower.calls.specializers import callee_name, specializes
from gridbuild.compiler.lower.classes.class_objects import unavailable
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.expressions.attribute_lookup import Member, candidate_tables, special_primitive
from gridbuild.compiler.lower.expressions.attributes import INTROSPECTION, Access, namespace, read_built_in
from gridbuild.compiler.lower.interop import dynamic
from gridbuild.compiler.lower.names.resolve import standard_name
from gridbuild.compiler.lower.statements import docstrings
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import represented
from gridbuild.compiler.lower.values.float_members import float_members
from gridbuild.compiler.lower.values.truth import boolean
from gridbuild.compiler.lower.values.type_checks import checked, coerce
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType
from gridbuild.compiler.typecheck.walk import walk

_MOST_LIKELY_NAMES = 8
_UNLISTED = INTROSPECTION | {*RELATIVES, *docstrings.NAMES, "__class__", "__dict__"}


def _name(cx: Context, node: n.Expression) -> Expr:
    if isinstance(node, n.StrExpr) and node.value in _UNLISTED:
        raise Refusal(node, f"`{node.value}` cannot be looked up by name in game code", f"write `thing.{node.value}`")
    value = cx.value(node)
    return value.code if cx.is_text(value) else cx.run("toText", value.code)


@specializes("builtins.getattr", "builtins.hasattr", count=(2, 3))
def _read(cx: Context, call: n.CallExpr) -> Value:
    receiver, key = cx.value(call.args[0]), call.args[1]
    name = key.value if isinstance(key, n.StrExpr) else None
    given = [receiver.code, _name(cx, key)]
    given += [represented(cx, cx.value(each), cx.type_of(call)).code for each in call.args[2:]]
    cx.require(Features(names=name == "__name__"))
    is_test = callee_name(call) == "hasattr"
    if not is_test and (receiver.type.is_open or receiver.type.classes):
        cx.require(SIGNATURES)
    read = cx.runtime("attributeAtBorder" if dynamic.may_be_foreign(cx, receiver.type) else "attribute")
    is_own = not dynamic.may_be_foreign(cx, receiver.type)
    if kinds := _built_in_members(cx, receiver.type, name, is_test=is_test):
        read = cx.constant(cx.run("withBuiltIns", read, js.array(kinds)))
    setup: list[Expr] = []
    floats = None if is_test else float_members(cx, receiver.type, name, cx.type_of(call), is_call=False)
    given = [cx.hold(each, setup) for each in given] if floats else given
    if name and not kinds and is_own and dynamic.is_plain_name(cx, name):
        code = js.call(_reader(cx, name, is_test=is_test), given[0], *given[2:])
    elif is_test:
        code = cx.run("canRead", read, *given)
    else:
        code = cx.run("attributeOr", read, *given) if len(given) == 3 else js.call(read, *given)
    if is_test:
        return boolean(cx, code)
    return cx.typed(js.after(setup, cx.run("boxedMember", code, *given[:2], floats) if floats else code), call)


def _reader(cx: Context, name: str, *, is_test: bool) -> Expr:
    """`hasattr` or `getattr` for this one name, so that the engine learns its owners apart. A test binds no method."""
    owner, fallback, found, error = map(js.name, ("owner", "fallback", "found", "error"))
    code = cx.run("attributeFound", owner, js.const(name), found, cx.runtime("MISSING") if is_test else fallback)
    if is_test:
        code = js.any_of([js.op(found, "!==", js.UNDEFINED), js.op(code, "!==", cx.runtime("MISSING"))])
    body = [js.assign(found, dynamic.property_of(owner, name)), ast.Return(code)]
    handler: list[Stmt] = [ast.Return(cx.run("insteadOf", error, js.const(False) if is_test else fallback))]
    return cx.helper(js.Function([owner, fallback], [js.Try(body, error.id, handler)], variables=["found"]))


def call_by_name(cx: Context, call: n.CallExpr) -> Value | None:
    """`getattr(self, state)(...)`, which needs no bound method."""
    inner = call.callee
    if not isinstance(inner, n.CallExpr) or standard_name(cx, inner.callee) != "builtins.getattr":
        return None
    if inner.arg_kinds != [n.ARG_POS] * 2 or set(call.arg_kinds) - {n.ARG_POS} or is_library(cx.module):
        return None
    typ = cx.type_of(inner.args[0])
    is_own = (
        typ.atoms and len(typ.infos) == len(typ.atoms) and all(info.module_name in cx.facts.trees for info in typ.infos)
    )
    if not is_own or typ.is_open or dynamic.may_be_foreign(cx, typ) or candidate_tables(cx, typ):
        return None
    cx.require(SIGNATURES)
    setup: list[Expr] = []
    owner = cx.hold(coerce(cx, cx.value(inner.args[0]), typ), setup)
    name = cx.copy(_name(cx, inner.args[1]), setup)
    floats = float_members(cx, typ, None, ANYTHING, is_call=False)
    found = js.index(owner, name)
    # Engines are slow to look up a name that varies, and quick to tell it from a few that are likely.
    for likely in _methods_named_in_text(cx, typ):
        found = js.choose(js.op(name, "===", js.const(likely)), js.attr(owner, likely), found)
    method = cx.run("methodFound", owner, name, js.const(len(call.args)), found)
    code = js.method(method, "call", owner, *positional(cx, as_stored(cx, lower_arguments(cx, call))))
    code = js.op(code, "??", js.NULL)
    return cx.typed(js.after(setup, cx.run("boxedMember", code, owner, name, floats) if floats else code), call)


def _methods_named_in_text(cx: Context, typ: StaticType) -> list[str]:
    """Those that a string of this module spells."""
    texts = {node.value for node in walk(cx.input.tree) if isinstance(node, n.StrExpr)}
    family = [heir for info in typ.infos for heir in cx.facts.family(info)] if not cx.features.debug else []
    names = sorted(name for name in texts if any(info.get_method(name) for info in family))
    return names if len(names) <= _MOST_LIKELY_NAMES else []


def _built_in_members(cx: Context, typ: StaticType, wanted: str | None, *, is_test: bool) -> list[Expr]:
    kinds = []
    for info, table in candidate_tables(cx, typ):
        symbols = {name for base in info.mro for name, symbol in base.names.items() if symbol.module_public}
        names = sorted(name for name in symbols - _UNLISTED if wanted in (None, name))
        primitives = {each.name: (table, each) for each in reversed(table.primitives)}
        members = {name: special_primitive(name) or primitives.get(name) for name in names if not is_test}
        owner = Value(js.name("owner"), ANYTHING)
        readers = {
            name: js.arrow(
                [owner.code], read_built_in(cx, Access(owner, name, Member("primitive", name, primitive=it)))
            )
            for name, it in members.items()
            if it
        }
        if names:
            listed = js.array([js.const(name) for name in names])
            kinds.append(js.array([cx.runtime(table.test), listed, js.Record(list(readers), list(readers.values()))]))
    return kinds


@specializes("builtins.setattr", count=(3,))
def _write(cx: Context, call: n.CallExpr) -> Value:
    return set_attribute(cx, call, runs_setters=True)


def set_attribute(cx: Context, call: n.CallExpr, *, runs_setters: bool) -> Value:
    """`setattr`, and the `object.__setattr__` with which a frozen dataclass sets its own fields."""
    if call.arg_kinds != [n.ARG_POS] * 3:
        raise unavailable(call, "builtins.setattr")
    receiver, key, value = cx.value(call.args[0]), _name(cx, call.args[1]), cx.value(call.args[2])
    name = call.args[1].value if isinstance(call.args[1], n.StrExpr) else ""
    info = next(iter(receiver.type.infos), None)
    symbol = info.get(name) if info and not cx.facts.is_active(info, name) else None
    declared = StaticType.of(symbol.type if symbol and isinstance(symbol.node, n.Var) else None)
    is_sure = value.type == declared and declared.is_number and not value.narrowed
    code = represented(cx, value if is_sure else value.with_code(checked(cx, value.code, declared)), declared).code
    if not runs_setters and declared.atoms and is_library(cx.module) and info and info.is_final:
        code = js.Store(js.attr(receiver.code, js_names.attribute(name, info)), code)
    elif not runs_setters and name:
        code = cx.run("define", receiver.code, js.const(js_names.attribute(name, info)), code)
    elif not runs_setters:
        code = cx.run("defineByName", receiver.code, key, code)
    elif name:
        code = dynamic.write(cx, receiver, name, code)
    else:
        at_border = [cx.runtime("setAttributeAtBorder")] if dynamic.may_be_foreign(cx, receiver.type) else []
        code = cx.run("setAnyAttribute", receiver.code, key, code, *at_border)
    return Value(js.after([code], js.NULL), node=call)


@specializes("builtins.delattr", count=(2,))
def _delete(cx: Context, call: n.CallExpr) -> Value:
    code = cx.run("deleteAttribute", cx.code(call.args[0]), _name(cx, call.args[1]))
    return Value(js.after([code], js.NULL), node=call)


@specializes("builtins.vars", count=(1,))
def _vars(cx: Context, call: n.CallExpr) -> Value | None:
    owner = cx.value(call.args[0])
    return None if owner.type.classes else cx.typed(namespace(cx, owner), call)
