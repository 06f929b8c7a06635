"""How values cross to and from JavaScript that has a stub: three.js, the DOM and a game's own .js files."""

from mypy import types as t

from gridbuild.compiler.analyse.imports import is_library
from gridbuild.compiler.lower import core, spelling
from gridbuild.compiler.lower.context import Context, Value
from gridbuild.compiler.lower.core import Expr
from gridbuild.compiler.lower.guards import checked
from gridbuild.compiler.lower.kinds import UNKNOWN, Kind, atom_is, info_of
from gridbuild.compiler.lower.symbols import origin

_MAX_DEPTH = 5


def outward(cx: Context, value: Value, formal: Kind = UNKNOWN) -> Expr:
    wanted = [atom for atom in formal.atoms if isinstance(atom, t.CallableType)]
    is_function = any(isinstance(atom, t.FunctionLike) for atom in value.kind.atoms) or value.kind.has_any
    if is_function and len(wanted) == 1 and not wanted[0].is_var_arg and not value.kind.classes:
        # JavaScript passes more arguments than it documents, which must not fill Python's defaults.
        converters = [_converter(cx, Kind.of(each), 0) or core.NULL for each in wanted[0].arg_types]
        return cx.run("callback", value.code, core.array(converters))
    return value.code if _crosses_as_is(cx, value.kind, 0) else cx.run("toJs", value.code)


def inward(cx: Context, code: Expr, kind: Kind, module: str) -> Expr:
    """A result that the stub `module` declares as `kind`."""
    if convert := _converter(cx, kind, 0):
        code = core.call(convert, code)
    elif kind.atoms and not kind.without_none.atoms:
        code = core.after([code], core.NULL)
    elif kind.has_none or kind.is_open:
        code = core.op(code, "??", core.NULL)
    # The library's stubs are tested against the real thing. A game's own are taken on trust by mypy alone.
    return code if is_library(module) else checked(cx, code, kind)


def _crosses_as_is(cx: Context, kind: Kind, depth: int) -> bool:
    for atom in kind.atoms:
        info = info_of(atom)
        if isinstance(atom, t.NoneType | t.FunctionLike):
            continue
        if not info:
            return False
        if atom_is(atom, "builtins.list", "builtins.tuple"):
            if depth > _MAX_DEPTH or not _crosses_as_is(cx, Kind((atom,)).item, depth + 1):
                return False
        elif origin(cx, info.module_name) == "standard" or info.is_enum:
            plain = ("builtins.int", "builtins.float", "builtins.bool", *["builtins.str"] * (not cx.granted.str_enums))
            if info.fullname not in plain:
                return False
    return bool(kind.atoms)


def _converter(cx: Context, kind: Kind, depth: int) -> Expr | None:
    """A function that makes the Python value, where JavaScript's own will not do."""

    def inner(item: Kind) -> Expr:
        nullable = cx.runtime("orNone") if item.has_none else core.UNDEFINED
        return _converter(cx, item, depth + 1) or nullable

    kind = kind.without_none
    atom = kind.only
    if depth > _MAX_DEPTH or not atom:
        return None
    if isinstance(atom, t.TypedDictType):
        fields = [inner(Kind.of(item)) for item in atom.items.values()]
        keys: list[str | None] = [spelling.foreign(key) for key in atom.items]
        return cx.run("recordFromJs", core.Record(keys, fields))
    if kind.is_a("builtins.dict"):
        return cx.run("dictFromJs", inner(kind.value_at()))
    if kind.is_a("builtins.tuple"):
        return cx.run("tupleFromJs", core.array([inner(item) for item in kind.fixed_items or [kind.item]]))
    if kind.is_a("builtins.list") and (item := _converter(cx, kind.item, depth + 1)):
        return cx.run("listFromJs", item)
    return None
