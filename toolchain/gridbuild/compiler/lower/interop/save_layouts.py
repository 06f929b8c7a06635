"""Hands each `Save(...)` its value's type as data, because types do not exist in the browser.

engine/_saves/codec.py describes a layout, and layouts.py beside it makes the same one from annotations under CPython.
"""

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.arguments import Argument, Signature
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.names.resolve import class_code, definition_of, exported
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.typecheck.class_info import dataclass_fields, defines_named_tuple, is_dataclass
from gridbuild.compiler.typecheck.plugin.casts import is_added_int
from gridbuild.compiler.typecheck.static_type import StaticType

SAVE = "gridbuild.engine._saves.save.Save"

_SCALARS = ("builtins.bool", "builtins.int", "builtins.float", "builtins.str")
_CONTAINERS = ("builtins.list", "builtins.tuple", "builtins.set", "builtins.frozenset", "builtins.dict")
_WHAT_TO_SAVE = "save numbers, text, enums, and lists, tuples, sets, dicts and plain dataclasses of those"


def layout_argument(cx: Context, call: n.CallExpr) -> Argument:
    made = t.get_proper_type(cx.types.get(call))
    saved = t.get_proper_type(made.args[0]) if isinstance(made, t.Instance) else t.AnyType(t.TypeOfAny.special_form)
    defaults = [each for at, each in enumerate(call.args) if (call.arg_names[at] or at) in ("default", 1)]
    if isinstance(saved, t.AnyType) and defaults and not isinstance(call.callee, n.IndexExpr):
        # Inference may have widened the variable that the save goes into. CPython goes by the default.
        given = t.get_proper_type(cx.types.get(defaults[0]))
        saved = given if isinstance(given, t.Instance) and is_dataclass(given.type) else saved
    layout = _layout(cx, saved, ())
    # CPython sees the default and a type that is written out, but not one that is inferred.
    is_instance = isinstance(saved, t.Instance) and is_dataclass(saved.type)
    if not (isinstance(call.callee, n.IndexExpr) or is_instance or _is_json(saved)):
        raise Refusal(
            call,
            "this save is neither a dataclass nor a JSON value, so its type must be written out",
            f"write `Save[{StaticType.of(saved)}](...)`",
        )
    return Argument(Value(layout), "_layout")


def _is_json(whole: t.Type) -> bool:
    saved = t.get_proper_type(whole)
    if isinstance(saved, t.UnionType):
        return all(map(_is_json, saved.items))
    if isinstance(saved, t.TypedDictType):
        return all(map(_is_json, saved.items.values()))
    if isinstance(saved, t.LiteralType):
        return not saved.is_enum_literal()
    if not isinstance(saved, t.Instance):
        return isinstance(saved, t.NoneType | t.AnyType)
    if saved.type.fullname == "builtins.dict":
        return StaticType.of(saved.args[0]).is_a("builtins.str") and all(map(_is_json, saved.args))
    return saved.type.fullname in (*_SCALARS, "builtins.list") and all(map(_is_json, saved.args))


def _row(kind: str, *parts: Expr) -> Expr:
    return js.array([js.const(kind), *parts])


def _layout(cx: Context, whole: t.Type, within: tuple[t.Type, ...]) -> Expr:
    saved = t.get_proper_type(whole)
    if saved in within or (isinstance(whole, t.TypeAliasType) and whole.is_recursive):
        raise Refusal(
            None, f"`{StaticType.of(saved)}` cannot be saved, because it contains itself", "keep it in a flat list"
        )
    within = (*within, saved)
    match saved:
        case t.AnyType():
            return _row("json")
        case t.NoneType():
            return _row("none")
        case t.UnionType() if any(map(is_added_int, saved.items)):
            # CPython goes by the annotation, and so loads a float.
            written = [item for item in saved.items if not is_added_int(item)]
            parts = [
                _row("float", js.const(True)) if StaticType.of(item).is_float else _layout(cx, item, within)
                for item in written
            ]
            return _row("union", *parts) if parts[1:] else parts[0]
        case t.UnionType():
            return _row("union", *[_layout(cx, item, within) for item in saved.items])
        case t.LiteralType() if saved.is_enum_literal():
            return _row("enum", js.array([js.attr(_class(cx, saved.fallback.type), "prototype", str(saved.value))]))
        case t.LiteralType(value=str() | int() as value):
            return _row("literal", js.const(value))
        case t.TypedDictType():
            fields = [_field(cx, name, item, name in saved.required_keys, within) for name, item in saved.items.items()]
            return _row("typed_dict", js.array(fields))
        case t.TupleType() if any(base.is_named_tuple for base in saved.partial_fallback.type.mro):
            return _named_tuple(cx, saved, within)
        case t.TupleType():
            return _row("fixed", *[_layout(cx, item, within) for item in saved.items])
        case t.Instance() if saved.type.fullname in _SCALARS + _CONTAINERS:
            return _row(saved.type.name, *[_layout(cx, item, within) for item in saved.args])
        case t.Instance() if saved.type.is_newtype:
            return _layout(cx, saved.type.bases[0], within)
        case t.Instance() if saved.type.is_enum and not saved.type.has_base("enum.Flag"):
            return _row("enum", js.method(_class(cx, saved.type), "$listed"))
        case t.Instance() if is_dataclass(saved.type) and not saved.args:
            return _dataclass(cx, saved.type, within)
    raise Refusal(None, f"a value of type `{StaticType.of(saved)}` cannot be saved", _WHAT_TO_SAVE)


def _class(cx: Context, info: n.TypeInfo) -> Expr:
    code = class_code(cx, info)
    if not code:
        raise Refusal(None, f"`{info.name}` cannot be saved from here", "define it at the top of a module")
    return code


def _field(cx: Context, name: str, declared: t.Type, is_required: bool, within: tuple[t.Type, ...]) -> Expr:
    return js.array([js.const(name), _layout(cx, declared, within), js.const(is_required)])


def _named_tuple(cx: Context, saved: t.TupleType, within: tuple[t.Type, ...]) -> Expr:
    info = saved.partial_fallback.type
    new = definition_of(next(base for base in info.mro if defines_named_tuple(base)).names["__new__"].node)
    assert new and isinstance(new.type, t.CallableType)
    parameters = Signature.of(new.type, skip=1).parameters
    names = [each.name or "" for each in parameters]
    fields = [
        _field(cx, each.name or "", item, each.kind.is_required(), within)
        for each, item in zip(parameters, saved.items, strict=True)
    ]
    return _record(cx, info, fields, [str(at) for at in range(len(names))], names)


def _dataclass(cx: Context, info: n.TypeInfo, within: tuple[t.Type, ...]) -> Expr:
    init = info.get("__init__")
    function = definition_of(init.node) if init and init.plugin_generated else None
    rows = dataclass_fields(info)
    if not function or any(row.is_init_var and not row.has_default for row in rows):
        raise Refusal(
            None,
            f"`{info.name}` cannot be saved, because it is not made from its fields alone",
            "give it no `__init__` of its own, and no `InitVar` without a default",
        )
    fields, properties = [], []
    for row in rows:
        if not row.is_init_var:
            declared = info[row.name].type or t.AnyType(t.TypeOfAny.unannotated)
            fields.append(_field(cx, row.name, declared, row.is_in_init and not row.has_default, within))
            properties.append(js_names.attribute(row.name, info))
    return _record(
        cx, info, fields, properties, [each.name or "" for each in Signature.of(function, skip=1).parameters]
    )


def _record(cx: Context, info: n.TypeInfo, fields: list[Expr], properties: list[str], parameters: list[str]) -> Expr:
    names = [js.array([js.const(name) for name in each]) for each in (properties, parameters)]
    return js.call(
        exported(cx, "gridbuild.engine._saves.layouts", "record_layout"), _class(cx, info), js.array(fields), *names
    )
