"""How values cross to and from JavaScript that has a stub: three.js, the DOM and a game's own .js files."""

from collections.abc import Sequence

from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.resolve import origin
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.type_checks import checked
from gridbuild.compiler.source.imports import is_from_npm, is_library
from gridbuild.compiler.typecheck.float_types import holds_bare, holds_loose, is_loose, result_of
from gridbuild.compiler.typecheck.plugin.callback_arity import fewest_arguments
from gridbuild.compiler.typecheck.static_type import UNKNOWN, StaticType, atom_is, info_of
from gridbuild.support.javascript_names import foreign

_MAX_DEPTH = 5
# The method by which one of the kit's vectors becomes three.js's.
TO_JAVASCRIPT = "_to_javascript"


def outward(cx: Context, value: Value, formal: StaticType = UNKNOWN) -> Expr:
    typ = value.type
    cx.output.lends_lists |= _may_hold_boxes(cx, typ)
    is_function = any(isinstance(atom, t.FunctionLike) for atom in typ.atoms) and not typ.classes
    may_be_called = is_function or typ.is_open or any(info.get("__call__") for info in typ.infos)
    if may_be_called and (converters := callback_converters(cx, [fewest_arguments(formal, typ)])):
        return cx.run("callback", value.code, converters)
    if typ.is_number and formal.is_float and arithmetic.may_be_long(cx, value):
        return arithmetic.bare(cx, value).code
    if value.range or _crosses_as_is(cx, typ, 0):
        return value.code
    if typ.only and typ.infos and typ.infos[0].get(TO_JAVASCRIPT):
        return js.method(value.code, TO_JAVASCRIPT)
    return cx.run("unboxed" if typ.is_number and not typ.includes("enum.Enum") else "toJs", value.code)


def _may_hold_boxes(cx: Context, typ: StaticType, depth: int = 0) -> bool:
    """Whether there may be a list with a box in it, or in what it gives when it is called."""
    if typ.is_open or depth > _MAX_DEPTH:
        return True
    for one in (StaticType((atom,)) for atom in typ.atoms):
        if isinstance(one.only, t.CallableType):
            parts = [result_of(one)]
        elif one.is_a("builtins.tuple", "builtins.dict"):
            parts = one.fixed_items or [one.value_at() if one.is_a("builtins.dict") else one.item]
        else:
            parts = []
            is_row = any(info.module_name in ("builtins", "typing") and info.type_vars for info in one.infos)
            if is_row and (holds_loose(one) or (cx.features.boxed_items and holds_bare(one))):
                return True
        if any(_may_hold_boxes(cx, part, depth + 1) for part in parts if part.atoms):
            return True
    return False


def callback_converters(cx: Context, formals: Sequence[StaticType]) -> Expr | None:
    """One for each argument of a callback that is passed as one of these. None if none of them takes a callback.

    JavaScript passes more arguments than it documents, which must not fill Python's defaults. The optional
    parameters here are such defaults: the plugin has added them for `lambda part, name=name: ...`.
    """
    atoms = [atom for formal in formals for atom in formal.atoms]
    wanted = [atom for atom in atoms if isinstance(atom, t.CallableType) and not atom.is_var_arg]
    if not wanted:
        return None
    longest = max(wanted, key=lambda each: each.min_args)
    return js.array([converter(cx, StaticType.of(each)) or js.NULL for each in longest.arg_types[: longest.min_args]])


def inward(cx: Context, code: Expr, typ: StaticType, module: str) -> Expr:
    """A result that the stub `module` declares as `typ`."""
    if convert := converter(cx, typ):
        code = js.call(convert, code)
    elif typ.atoms and not typ.without_none.atoms:
        code = js.after([code], js.NULL)
    elif typ.has_none or typ.is_open:
        code = js.op(code, "??", js.NULL)
    # The library's stubs are tested against the real thing. A game's own are taken on trust by mypy alone.
    # What a package declares as a class may be plain objects, so only its numbers, strings and booleans are checked.
    is_trusted = is_library(module) or (is_from_npm(module) and not all(map(_is_scalar, typ.atoms)))
    return code if is_trusted else checked(cx, code, typ)


def _is_scalar(atom: t.ProperType) -> bool:
    return isinstance(atom, t.NoneType) or atom_is(atom, "builtins.float", "builtins.int", "builtins.str")


def _crosses_as_is(cx: Context, typ: StaticType, depth: int) -> bool:
    if typ.includes("builtins.float") and (cx.features.boxed_items or is_loose(typ)):
        return False
    for atom in typ.atoms:
        info = info_of(atom)
        if isinstance(atom, t.NoneType) or (isinstance(atom, t.FunctionLike) and not atom.is_type_obj()):
            continue
        if not info or info.get(TO_JAVASCRIPT):
            return False
        if atom_is(atom, "builtins.list", "builtins.tuple"):
            if depth > _MAX_DEPTH or not _crosses_as_is(cx, StaticType((atom,)).item, depth + 1):
                return False
        elif origin(cx, info.module_name) == "standard" or info.is_enum:
            plain = ("builtins.int", "builtins.float", "builtins.bool", *["builtins.str"] * (not cx.features.str_enums))
            if info.fullname not in plain:
                return False
    return bool(typ.atoms)


def converter(cx: Context, typ: StaticType, depth: int = 0) -> Expr | None:
    """A function that makes the Python value, where JavaScript's own will not do."""

    def inner(item: StaticType) -> Expr:
        nullable = cx.runtime("orNone") if item.has_none else js.UNDEFINED
        return converter(cx, item, depth + 1) or nullable

    typ = typ.without_none
    atom = typ.only
    if depth > _MAX_DEPTH or not atom:
        return None
    if isinstance(atom, t.TypedDictType):
        fields = [inner(StaticType.of(item)) for item in atom.items.values()]
        keys: list[str | None] = [foreign(key) for key in atom.items]
        return cx.run("recordFromJs", js.Record(keys, fields))
    if typ.is_a("builtins.dict"):
        return cx.run("dictFromJs", inner(typ.value_at()))
    if typ.is_a("builtins.tuple"):
        return cx.run("tupleFromJs", js.array([inner(item) for item in typ.fixed_items or [typ.item]]))
    if typ.is_a("builtins.list") and (item := converter(cx, typ.item, depth + 1)):
        return cx.run("listFromJs", item)
    return None
