"""Run-time checks at the places where a static type is a claim rather than a proof."""

import ast
from collections.abc import Mapping
from dataclasses import replace

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.resolve import class_code, definition_of, origin, real_class, standard_name
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import box_all_items, boxed, represented, with_items_as
from gridbuild.compiler.lower.values.loaded_records import enters_unchecked, is_loaded
from gridbuild.compiler.primitives import TABLES
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.float_types import holds_bare, holds_loose, is_bare, loses_inner_floats
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType, atom_is, info_of
from gridbuild.compiler.typecheck.walk import leaves, walk

_MAX_DEPTH = 6
_SCALARS = ("builtins.int", "builtins.float", "builtins.str")
_COLLECTING = frozenset(f"builtins.{name}" for name in ("list", "tuple", "set", "frozenset", "dict", "sorted"))
_PASSING = _COLLECTING | {f"builtins.{name}" for name in ("zip", "enumerate", "reversed", "filter")}


def coerce(cx: Context, value: Value, target: StaticType) -> Expr:
    """The code of a value on its way into a place of type `target`."""
    return represented(cx, value.with_code(verified(cx, value, target)), target).code


def coerce_item(cx: Context, value: Value, target: StaticType) -> Expr:
    """The same, for a place in a container."""
    if cx.features.boxed_items and is_bare(target):
        return boxed(cx, value.with_code(verified(cx, value, target))).code
    return coerce(cx, value, target)


def verified(cx: Context, value: Value, target: StaticType) -> Expr:
    """The value's code, with a check that it is of type `target` where that is not sure."""
    if value.narrowed and target.atoms and not all_fit(value.type, target):
        # A stale None can travel on, as in CPython, unless JavaScript would compute with it.
        if all_fit(value.type.without_none, target):
            return cx.run("some", value.code) if target.includes(*_SCALARS) else value.code
        return checked(cx, value.code, target)
    return checked(cx, value.code, target) if _is_doubtful(cx, value.type, target) else value.code


def _is_doubtful(cx: Context, source: StaticType, target: StaticType) -> bool:
    given, wanted = source.fixed_items, target.fixed_items
    if given and wanted and len(given) == len(wanted) and source.infos == target.infos:
        return any(not typ.is_open and _is_doubtful(cx, item, typ) for item, typ in zip(given, wanted, strict=True))
    return source != target and (_holds_any(source) or is_loaded(cx, source))


def coerce_items(cx: Context, value: Value, target: StaticType) -> Value:
    """A collection whose items, or keys and values, are about to be added to one of type `target`."""
    value = with_items_as(cx, value, target.item)
    if is_loaded(cx, value.type):
        enters_unchecked(cx, target)
    if target.is_a("builtins.dict") and loses_inner_floats(value.type, target):
        value = represented(cx, value, target)
    is_pairs = target.is_a("builtins.dict") and not value.type.includes("typing.Mapping")
    if is_pairs and holds_bare(value.type) and holds_loose(target):
        box_all_items(cx)
    if not _holds_any(value.type) or is_library(cx.module):
        return value
    is_mapping = target.is_a("builtins.dict")
    parts = [_predicate(cx, typ, 0) or js.UNDEFINED for typ in [target.item, *[target.value_at()] * is_mapping]]
    if not js.trimmed(parts):
        return value
    test = cx.run("fitsEntries", *parts) if is_mapping else cx.run("fitsItems", js.UNDEFINED, *parts)
    return value.with_code(cx.run("checked", value.code, test, js.const(str(target))))


def coerce_spread(cx: Context, value: Value, places: Mapping[str | int, StaticType]) -> Expr:
    """The code of `*value` or `**value` in a call. `places` are the parameters, by position or by name."""
    is_doubtful = _holds_any(value.type) or is_loaded(cx, value.type)
    tests = {place: _predicate(cx, typ, 0) for place, typ in places.items() if is_doubtful}
    rows = [js.array([js.const(at), test, js.const(str(places[at]))]) for at, test in tests.items() if test]
    return cx.run("checkedSpread", value.code, js.array(rows)) if rows and not is_library(cx.module) else value.code


def forget_lambda_types(cx: Context, call: n.CallExpr) -> None:
    """mypy checks a lambda once for each side of a union around it, and keeps the types of the last alone."""
    lambdas = [each for each in call.args if isinstance(each, n.LambdaExpr) and each.arguments]
    around = [call.callee, getattr(call.callee, "expr", call.callee), *call.args] if lambdas else []
    if not any(len(cx.type_of(each).without_none.atoms) > 1 and not cx.type_of(each).is_number for each in around):
        return
    for node in (node for each in lambdas for node in walk(each)):
        if isinstance(node, n.Expression):
            cx.types.replaced[node] = None
        if isinstance(node, n.Argument):
            cx.types.replaced[node.variable] = None
        for leaf in (leaf for index in getattr(node, "indices", ()) for leaf in leaves(index)):
            if isinstance(variable := getattr(leaf, "node", None), n.Var):
                cx.types.replaced[variable] = None


def gives_any(cx: Context, function: n.Expression) -> bool:
    """mypy lets such a function stand for one with any result."""
    declared = cx.type_of(function).only
    return isinstance(declared, t.CallableType) and StaticType.of(declared.ret_type).has_any


def _collects_any(cx: Context, call: n.Expression, functions: frozenset[str]) -> bool:
    """Whether this is a call such as `list(loose)` or `dict(zip(names, loose))`."""
    if not isinstance(call, n.CallExpr) or standard_name(cx, call.callee) not in functions:
        return False
    sources = [each for each, name in zip(call.args, call.arg_names, strict=True) if not name]
    takes_values = standard_name(cx, call.callee) == "builtins.dict"
    types = (cx.type_of(each) for each in sources)
    taken = [part for typ in types for part in (typ.item, *[typ.value_at()] * takes_values)]
    return any(map(_holds_any, taken)) or any(_collects_any(cx, each, _PASSING) for each in sources)


def doubted(cx: Context, call: n.CallExpr, result: Value) -> Value:
    """A result whose type mypy has fitted to what is wanted, though it is made of `Any`."""
    made = result.type.only
    if isinstance(made, t.Instance) and not _holds_any(result.type) and _collects_any(cx, call, _COLLECTING):
        loose = StaticType((made.copy_modified(args=list(ANYTHING.atoms * len(made.args))),))
        return result if is_library(cx.module) else replace(result, type=loose)
    # A generic function of the program's may hand back, as a `T`, the `Any` of a function that it was given.
    callee = definition_of(getattr(call.callee, "node", None))
    declared = callee.type if callee and callee.fullname.rpartition(".")[0] in cx.facts.trees else None
    is_generic = isinstance(declared, t.CallableType) and t.has_type_vars(declared.ret_type)
    if is_generic and not result.type.is_open and any(gives_any(cx, each) for each in call.args):
        return replace(result, type=ANYTHING, narrowed=result.type)
    return result


def trusted(cx: Context, value: Value) -> Value:
    """The value as mypy narrowed it, after a check that the narrowing still holds."""
    if not value.narrowed or not value.narrowed.without_none.atoms:
        return value
    if value.type.without_none == value.narrowed:
        return replace(value, code=cx.run("some", value.code), type=value.narrowed, narrowed=None)
    sure = represented(cx, value.with_code(checked(cx, value.code, value.narrowed)), value.narrowed)
    return replace(sure, type=value.narrowed, narrowed=None)


def present(cx: Context, value: Value) -> Value:
    """For an operand that cannot be None: rule that out, if it is all that mypy's narrowing did."""
    return trusted(cx, value) if value.narrowed and value.type.without_none == value.narrowed else value


def checked(cx: Context, code: Expr, typ: StaticType) -> Expr:
    if typ.only and typ.infos and typ.infos[0].fullname in _SCALARS:
        return cx.run(f"checked{typ.infos[0].name.title()}", code)
    declared = js.const(str(typ))
    if {info.fullname for info in typ.infos} == {"builtins.int", "builtins.float"} and len(typ.atoms) == 2:
        return cx.run("checkedFloat", code, declared)
    test = _predicate(cx, typ, 0)
    if test and js.calls_runtime(test, "fitsClass"):
        return cx.run("checkedInstance", code, *test.args, declared)
    # A class may not exist yet where the module starts.
    if isinstance(test, js.RuntimeCall) and not any(
        js.calls_runtime(each, "fitsClass") for each in ast.walk(test) if isinstance(each, Expr)
    ):
        test = cx.constant(test)
    return cx.run("checked", code, test, declared) if test else code


def all_fit(source: StaticType, target: StaticType) -> bool:
    if target.is_open:
        return True
    names = [info.fullname for info in target.infos] + ["builtins.int"] * target.includes("builtins.float")
    return bool(source.atoms) and all(atom in target.atoms or atom_is(atom, *names) for atom in source.atoms)


def _holds_any(typ: StaticType, depth: int = 0) -> bool:
    if typ.has_any:
        return True
    for atom in typ.atoms if depth < _MAX_DEPTH else ():
        is_container = isinstance(atom, t.Instance) and atom.type.module_name in ("builtins", "typing")
        inner = atom.items if isinstance(atom, t.TupleType) else getattr(atom, "args", ()) if is_container else ()
        if any(_holds_any(StaticType.of(each), depth + 1) for each in inner):
            return True
    return False


def _predicate(cx: Context, typ: StaticType, depth: int) -> Expr | None:
    """A function that tells whether a value is of this type, or None where any value will do."""
    tests = [_atom_predicate(cx, atom, depth + 1) for atom in typ.atoms] if depth < _MAX_DEPTH else []
    known = [test for test in tests if test]
    if not known or len(known) < len(tests):
        return None
    return known[0] if len(known) == 1 else cx.run("fitsOne", *known)


def _atom_predicate(cx: Context, atom: t.ProperType, depth: int) -> Expr | None:
    def inner(typ: StaticType) -> Expr:
        return _predicate(cx, typ, depth) or js.UNDEFINED

    typ = StaticType((atom,))
    if isinstance(atom, t.NoneType):
        return cx.runtime("isNone")
    if isinstance(atom, t.FunctionLike | t.TypeType):
        return cx.runtime("isCallable")
    if isinstance(atom, t.TypedDictType) and enters_unchecked(cx, typ):
        return cx.runtime("isDict")
    if isinstance(atom, t.TypedDictType):
        rows = [
            js.array([js.const(key), js.const(key in atom.required_keys), inner(StaticType.of(item))])
            for key, item in atom.items.items()
        ]
        return cx.run("fitsRecord", js.array(rows))
    info = info_of(atom)
    if not info or info.fullname == "builtins.object":
        return None
    if info.fullname == "builtins.tuple" and typ.fixed_items is not None:
        return cx.run("fitsTuple", js.array([inner(item) for item in typ.fixed_items]))
    outer = class_predicate(cx, info)
    if origin(cx, info.module_name) == "standard" and isinstance(atom, t.Instance) and atom.args:
        parts = [inner(typ.item), inner(typ.value_at())]
        if js.trimmed(parts):
            return cx.run("fitsItems", outer or js.UNDEFINED, *parts)
    return outer


def class_predicate(cx: Context, info: n.TypeInfo) -> Expr | None:
    if info.fullname == "builtins.float":
        return cx.runtime("isNumber")
    if table := TABLES.get(info.fullname):
        return cx.runtime(table.test)
    module = real_class(cx, info).module_name
    if info.is_protocol:
        return cx.runtime("isKitValue") if "_to_javascript" in info.names else None
    # Naming a class must not start a module that has been imported for its types alone.
    is_reachable = (
        module == cx.module or module in cx.input.started or is_library(module) or origin(cx, module) != "dialect"
    )
    code = class_code(cx, info) if is_reachable else None
    if code:
        return cx.run("fitsClass", code)
    return cx.runtime("isObject") if origin(cx, module) == "dialect" else None
