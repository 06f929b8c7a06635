"""The border where the receiver's class shows only at run time, as through `Any`.

The runtime tells whether a member is JavaScript's. What it cannot know comes in a *form*, made here from every
member of that name in the program's stubs: the parameters' names, what each callback takes and what comes back.

    thing.traverse(visit)    ->    $foreignReceiver(thing, "traverse", {callbacks: [[null]]}).traverse(visit)
"""

from collections.abc import Sequence

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.interop import convert, three
from gridbuild.compiler.lower.names.resolve import definition_of, is_foreign, is_property
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.type_checks import checked
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.support.javascript_names import FLAG, foreign

RECORD = "gridbuild.dom._language.Record"
_RECORD_METHODS = ("get", "keys", "values", "items", "pop", "setdefault", "update", "clear", "copy")


def may_be_foreign(cx: Context, typ: StaticType) -> bool:
    is_derived = any(is_foreign(cx, base) for info in typ.infos for base in info.mro)
    return bool(cx.features.stubs) and (typ.is_open or is_derived)


def generic(cx: Context, function: str, receiver: Value, *rest: Expr) -> Expr:
    """A generic operation of the runtime, in its variant for JavaScript's objects where one may be here."""
    return cx.run(f"{function}AtBorder" if may_be_foreign(cx, receiver.type) else function, receiver.code, *rest)


def is_plain_name(cx: Context, name: str) -> bool:
    """Whether an attribute is under this very name in whichever object has it. The library has no need to ask."""
    return not js_names.may_be_native(name) and name.isidentifier() and not is_library(cx.module)


def property_of(owner: Expr, name: str) -> Expr:
    return js.choose(js.op(owner, "==", js.NULL), js.UNDEFINED, js.attr(owner, name))


def read(cx: Context, receiver: Value, name: str, typ: StaticType) -> Expr:
    """`receiver.name`, to which mypy gives the type `typ`. The receiver's code must be repeatable."""
    if not is_plain_name(cx, name):
        return _read(cx, receiver, name, typ)
    owner = receiver.code
    if not may_be_foreign(cx, receiver.type):
        return cx.run("attributeFound", owner, js.const(name), property_of(owner, name))
    if not receiver.type.has_any:
        return _read(cx, receiver, name, typ)
    own = cx.run("attributeFound", owner, js.const(name), js.attr(owner, name))
    return js.choose(cx.run("isWhollyPython", owner), own, _read(cx, receiver, name, typ))


def write(cx: Context, receiver: Value, name: str, code: Expr) -> Expr:
    if not is_plain_name(cx, name) or not receiver.type.has_any:
        return _write(cx, receiver, name, code)
    setup: list[Expr] = []
    owner, code = cx.hold(receiver.code, setup), cx.hold(code, setup)
    is_noted = js.op(js.attr(owner, f"$stores${name}"), "===", js.attr(owner, "constructor"))
    general = js.after([_write(cx, receiver.with_code(owner), name, code)], cx.run("noteStore", owner, js.const(name)))
    test = js.all_of([js.op(owner, "!=", js.NULL), js.attr(owner, "constructor"), is_noted])
    return js.after(setup, js.choose(test, js.Store(js.attr(owner, name), code), general))


def _read(cx: Context, receiver: Value, name: str, typ: StaticType) -> Expr:
    if not may_be_foreign(cx, receiver.type):
        return cx.run("attribute", receiver.code, js.const(name))
    members = _members(cx, name)
    parts = _call_parts(cx, signatures(members), ())
    if FLAG.fullmatch(name) and any(StaticType.of(_data_type(each)).is_bool for each in members):
        parts["isFlag"] = js.const(True)
    if converter := _shared_converter(cx, [found for each in members if (found := _data_type(each))]):
        parts["read"] = converter
    code = cx.run("attributeAtBorder", receiver.code, js.const(name), js.UNDEFINED, _form(cx, parts))
    is_guess = any(not info.get(name) and not info.has_base(RECORD) for info in receiver.type.infos)
    return checked(cx, code, typ) if is_guess else code


def _write(cx: Context, receiver: Value, name: str, code: Expr) -> Expr:
    may_be_class = receiver.type.is_open or receiver.type.classes or receiver.type.includes("builtins.type")
    if not may_be_foreign(cx, receiver.type):
        return cx.run("setAnyAttribute" if may_be_class else "setAttribute", receiver.code, js.const(name), code)
    parts: dict[str, Expr] = {}
    if converters := convert.callback_converters(cx, [StaticType.of(_data_type(each)) for each in _members(cx, name)]):
        parts["takes"] = converters
    if name == "background" and three.MODULE in cx.features.stubs:
        parts["Color"] = three.color_class(cx)
    return cx.run("setAttributeAtBorder", receiver.code, js.const(name), code, _form(cx, parts))


def record_method(cx: Context, receiver: Value, name: str) -> Expr | None:
    """`userData.get` and the like, where the receiver is known to be a record."""
    if name not in _RECORD_METHODS or not receiver.type.is_a(RECORD):
        return None
    return js.attr(cx.run("withDictMethods", receiver.code, js.const(name)), name)


def method_owner(cx: Context, receiver: Value, name: str, keywords: Sequence[str]) -> Value:
    """What to call `name` on in place of `receiver`: the same, unless the method turns out to be JavaScript's."""
    if not may_be_foreign(cx, receiver.type):
        return receiver
    code = receiver.code
    if name in _RECORD_METHODS and (receiver.type.is_open or receiver.type.includes(RECORD)):
        code = cx.run("withDictMethods", code, js.const(name))
    form = callable_form(cx, signatures(_members(cx, name)), keywords)
    return receiver.with_code(cx.run("foreignReceiver", code, js.const(name), form))


def callable_form(cx: Context, declared: Sequence[t.CallableType], keywords: Sequence[str] = ()) -> Expr:
    """For a function that has one of these signatures, and is called with these keywords if that is known."""
    return _form(cx, _call_parts(cx, declared, keywords))


def signatures(members: Sequence[n.SymbolNode | None]) -> list[t.CallableType]:
    """Of each function among these and each of its overloads, less `self`."""
    found = []
    for member in members:
        for each in member.items if isinstance(member, n.OverloadedFuncDef) else [member]:
            function = definition_of(each)
            if function and not is_property(member) and isinstance(typ := function.type, t.CallableType):
                skip = int(bool(function.info) and not function.is_static)
                found.append(typ.copy_modified(typ.arg_types[skip:], typ.arg_kinds[skip:], typ.arg_names[skip:]))
    return found


def _members(cx: Context, name: str) -> list[n.SymbolNode | None]:
    symbols = [each for module in sorted(cx.features.stubs) for each in cx.trees[module].names.values()]
    classes = dict.fromkeys(each.node for each in symbols if isinstance(each.node, n.TypeInfo))
    own = [info for info in classes if info.module_name in cx.features.stubs and info.fullname != RECORD]
    return [info.names[name].node for info in own if name in info.names]


def _data_type(member: n.SymbolNode | None) -> t.Type | None:
    if isinstance(member, n.Var):
        return member.type
    getter = definition_of(member) if is_property(member) else None
    return getter.type.ret_type if getter and isinstance(getter.type, t.CallableType) else None


def _call_parts(cx: Context, declared: Sequence[t.CallableType], keywords: Sequence[str]) -> dict[str, Expr]:
    parts: dict[str, Expr] = {}
    fitting = [each for each in declared if set(keywords) <= set(each.arg_names)]
    if len({tuple(_place(each, name) for name in keywords) for each in fitting}) > 1:
        raise Refusal(
            None,
            "JavaScript's classes place these keywords differently, and this object's class is not known",
            "pass the arguments by position, or annotate the object",
        )
    if fitting and (keywords or cx.features.keywords):
        parts["names"] = js.const(" ".join(_positional_names(fitting[0])))
    count = max((len(_positional_names(each)) for each in declared), default=0)
    columns = [[StaticType.of(*each.arg_types[at : at + 1]) for each in declared] for at in range(count)]
    if callbacks := js.trimmed([convert.callback_converters(cx, column) or js.UNDEFINED for column in columns]):
        parts["callbacks"] = js.array(callbacks)
    if converter := _shared_converter(cx, [each.ret_type for each in declared]):
        parts["result"] = converter
    return parts


def _positional_names(signature: t.CallableType) -> list[str]:
    pairs = zip(signature.arg_names, signature.arg_kinds, strict=True)
    return [foreign(name or "/") for name, kind in pairs if kind.is_positional()]


def _place(signature: t.CallableType, keyword: str) -> tuple[int, bool]:
    """The keyword's slot, and whether that holds an object of options."""
    at, count = signature.arg_names.index(keyword), len(_positional_names(signature))
    return min(at, count), at >= count


def _shared_converter(cx: Context, declared: Sequence[t.Type]) -> Expr | None:
    types = [StaticType.of(each) for each in declared]
    converters = {js.key(found) if (found := convert.converter(cx, typ)) else None: found for typ in types}
    if len(converters) == 1:
        return next(iter(converters.values()))
    return cx.runtime("dictIfRecord") if any(typ.is_a("builtins.dict") for typ in types) else None


def _form(cx: Context, parts: dict[str, Expr]) -> Expr:
    return cx.constant(js.Record(list(parts), list(parts.values()))) if parts else js.UNDEFINED
