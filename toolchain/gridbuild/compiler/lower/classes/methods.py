"""Lowers the methods and properties in a class's body.

    def heal(self, by): ...     ->    heal(by) { ... }
    @property def hp(self): ... ->    get hp() { ... }

A method with a decorator of the program's own is a function, stored on the prototype once the class exists.
"""

from dataclasses import field

from mypy import nodes as n
from mypy.typevars import fill_typevars_with_any

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import ClassMember, Expr, Stmt
from gridbuild.compiler.lower.calls.arguments import Signature, described
from gridbuild.compiler.lower.classes import hierarchy
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.expressions.attribute_lookup import PLAIN_DECORATORS, is_wrapped
from gridbuild.compiler.lower.names.resolve import class_code, is_property
from gridbuild.compiler.lower.names.variables import class_slot, function_scope
from gridbuild.compiler.lower.statements import docstrings
from gridbuild.compiler.lower.statements.decorators import decorate, wrappers
from gridbuild.compiler.lower.statements.functions import function_value, lower_defaults, lower_function
from gridbuild.compiler.lower.values.float_boxes import box_all_items
from gridbuild.compiler.typecheck.float_types import loses_floats, result_of
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import fullname, implementation
from gridbuild.support.dataclass import dataclass

_REFUSED_METHODS = {
    "__getattribute__": "write `__getattr__`, or a property for each attribute",
    **dict.fromkeys(("__setattr__", "__delattr__"), "write a property with a setter"),
    "__del__": "give the class a `close` method and call it",
    "__class_getitem__": "derive from `Generic`",
    "__instancecheck__": "use a base class",
    "__subclasshook__": "use a base class",
}
# Typed code takes these for features in every tuple, and in every int and str.
_FIXED_IN_TUPLES = ("__len__", "__getitem__", "__iter__", "__reversed__", "__contains__", "__bool__", "count", "index")
_FREE_IN_PLAIN_ENUMS = ("__str__", "__repr__", "__format__", "__init__")


@dataclass
class ClassParts:
    info: n.TypeInfo
    members: list[ClassMember]
    base: Expr | None = None
    is_native: bool = False
    # What runs once the class exists, in the order of its body.
    after: list[Stmt] = field(default_factory=list)
    # The attributes that may turn out to be functions or descriptors.
    active: list[str] = field(default_factory=list)

    @property
    def has_base(self) -> bool:
        return self.base is not None


def declare(cx: Context, names: list[str]) -> None:
    cx.scope.names.update({name: name for name in names})


def lower_method(cx: Context, statement: n.FuncDef | n.Decorator | n.OverloadedFuncDef, parts: ClassParts) -> None:
    info, name = parts.info, statement.name
    with cx.reporting(statement):
        check_special(statement, name, info)
        if name == "__new__" and not hierarchy.is_open(cx, info):
            hint = "do the work in `__init__`, or in a class method that returns the instance"
            raise Refusal(statement, "this class cannot define `__new__` in game code", hint)
    spelled = js_names.attribute(js_names.private(name, info), info)
    if is_property(statement):
        _lower_property(cx, statement, spelled, parts)
        return
    node = implementation(statement)
    if not isinstance(node, n.FuncDef | n.Decorator):
        return
    function = node.func if isinstance(node, n.Decorator) else node
    with cx.reporting(statement):
        hierarchy.check_override(cx, info, function)
    # What it gives is read as one of the mapping's values.
    if name == "__missing__" and loses_floats(result_of(StaticType.of(function.type)), _values_of(info)):
        box_all_items(cx)
    setup: list[Expr] = []
    slot = class_slot(cx, cx.scope, name)
    if is_wrapped(node):
        is_outermost = isinstance(node, n.Decorator) and fullname(node.original_decorators[0]) in PLAIN_DECORATORS
        if (name == "__init__" and not hierarchy.is_open(cx, info)) or (
            (function.is_class or function.is_static) and not is_outermost
        ):
            message = "this method cannot have a decorator of your own"
            cx.report(Refusal(node, message, "decorate a function that it calls"), node)
        code = decorate(
            wrappers(cx, getattr(node, "original_decorators", []), setup), function_value(cx, function, info)
        )
        receiver = [cx.runtime("classObject")] * function.is_class
        if (info.fullname, name) in cx.facts.dynamism.active:
            parts.active.append(name)
        elif not function.is_static:
            code = cx.run("asMethod", code, *receiver)
        setup.append(js.Store(slot, code))
    else:
        is_constructor = name == "__init__" and parts.is_native
        code = _method(cx, function, setup, parts, is_constructor=is_constructor)
        parts.members.append(ClassMember("constructor" if is_constructor else spelled, code, line=function.line))
        signature = Signature.of(function, skip=0 if function.is_static else 1)
        is_method = not function.is_static and not function.is_class
        if (
            not is_constructor
            and (description := described(cx, slot, name, signature, is_method=is_method)) is not slot
        ):
            setup.append(description)
        if cx.features.docs and not is_constructor:
            setup.append(docstrings.of_function(cx, function, cx.run("unbind", slot)))
    parts.after += js.at_line([js.do(step) for step in setup], statement.line)
    declare(cx, [name])


def _values_of(mapping: n.TypeInfo) -> StaticType:
    return StaticType.of(fill_typevars_with_any(mapping)).value_at()


def _method(
    cx: Context, function: n.FuncDef, setup: list[Expr], parts: ClassParts, *, is_constructor: bool = False
) -> Expr:
    scope = function_scope(function)
    scope.info, scope.is_constructor, scope.has_base = parts.info, is_constructor, is_constructor and parts.has_base
    scope.is_member = parts.has_base
    return lower_function(cx, function, lower_defaults(cx, function, setup), scope, takes_this=not function.is_static)


def check_special(statement: n.Statement, name: str, info: n.TypeInfo) -> None:
    is_plain_enum = info.is_enum and (info.has_base("builtins.int") or info.has_base("builtins.str"))
    is_inherited = any(name in base.names for base in info.mro if base.module_name == "builtins")
    hint = _REFUSED_METHODS.get(name)
    if name == "_generate_next_value_" and not (isinstance(statement, n.Decorator) and statement.func.is_static):
        hint = "make it a `@staticmethod`"
    elif name == "_ignore_" and info.is_enum:
        hint = "define those names outside the enum"
    elif info.has_base("builtins.tuple") and name in _FIXED_IN_TUPLES:
        hint = "give it another name, or use a frozen dataclass"
    elif hierarchy.is_built_in_member(info, name):
        hint = "give it another name, or derive from `UserList` or `UserDict`"
    elif is_plain_enum and is_inherited and name not in _FREE_IN_PLAIN_ENUMS:
        hint = "give it another name, or use a plain `Enum`"
    if hint:
        raise Refusal(statement, f"this class cannot define `{name}` in game code", hint)


def _lower_property(cx: Context, statement: n.Statement, spelled: str, parts: ClassParts) -> None:
    for item in statement.items if isinstance(statement, n.OverloadedFuncDef) else [statement]:
        assert isinstance(item, n.Decorator)
        first, *others = item.original_decorators
        role = getattr(first, "name", "")
        if role not in ("property", "cached_property", "setter", "deleter"):
            message = "a property cannot be passed to a decorator"
            cx.report(Refusal(item, message, "put `@property` above the others"), item)
        if any(fullname(each) not in PLAIN_DECORATORS for each in others):
            code: Expr = _decorated_accessor(cx, item, f"{spelled}${role}", parts)
        else:
            code = _method(cx, item.func, [], parts)
        assert isinstance(code, js.Function)
        if role == "deleter":
            parts.members.append(ClassMember(f"{spelled}$delete", code, line=item.line))
        elif role == "setter":
            parts.members.append(ClassMember(spelled, code, "set ", item.line))
        elif role == "property" and not code.is_generator:
            parts.members.append(ClassMember(spelled, code, "get ", item.line))
        else:
            result = js.method(js.THIS, f"{spelled}$get")
            if role == "cached_property":
                result = cx.run("define", js.THIS, js.const(spelled), result)
                value = js.name("value")
                setter = js.arrow([value], cx.run("define", js.THIS, js.const(spelled), value))
                parts.members.append(ClassMember(spelled, setter, "set ", item.line))
            parts.members += [
                ClassMember(f"{spelled}$get", code, line=item.line),
                ClassMember(spelled, js.arrow([], result), "get ", item.line),
            ]


def _decorated_accessor(cx: Context, item: n.Decorator, hidden: str, parts: ClassParts) -> Expr:
    """An accessor that calls the decorated function, which the prototype keeps under the name `hidden`."""
    setup: list[Expr] = []
    function = decorate(wrappers(cx, item.original_decorators[1:], setup), function_value(cx, item.func, parts.info))
    owner = class_code(cx, parts.info)
    assert owner
    slot = js.attr(owner, "prototype", hidden)
    parts.after += js.at_line([*map(js.do, setup), js.assign(slot, function)], item.line)
    given: list[Expr] = [js.name("value")] * (len(item.func.arguments) > 1)
    return js.arrow(given, js.call(slot, js.THIS, *given))
