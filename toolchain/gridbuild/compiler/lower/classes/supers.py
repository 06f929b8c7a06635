"""Finds what `super().name` means: in the one base, or where there are mixins, along the instance's method order."""

import re

from mypy import nodes as n

from gridbuild.compiler.analysis.features import SIGNATURES
from gridbuild.compiler.hints import attribute_hint
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.classes.hierarchy import cooperates, real_base
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.expressions.attribute_lookup import Member, member_of
from gridbuild.compiler.lower.expressions.attributes import Access, read_built_in
from gridbuild.compiler.lower.names.resolve import (
    base_code,
    class_code,
    find_scope,
    is_local_class,
    origin,
    real_mro,
    referent,
)
from gridbuild.compiler.lower.value import Value
from gridbuild.support.dataclass import dataclass

_OBJECT_METHODS = {
    **{"__eq__": "objectEq", "__hash__": "objectHash", "__repr__": "objectRepr", "__str__": "objectStr"},
    "__init_subclass__": "doNothing",
}
_CONTAINER_METHODS = {"__repr__": "containerRepr", "__str__": "objectStr"}


@dataclass
class Super:
    info: n.TypeInfo
    # For a class method, the prototype.
    instance: Expr
    # The base's.
    prototype: Expr = js.NULL
    # None for a member of `object`, and for one that is found at run time.
    member: Member | None = None
    is_dynamic: bool = False


def find_super(cx: Context, node: n.SuperExpr) -> Super:
    method = cx.current_method
    named = referent(cx, node.call.args[0]) if node.call.args else method and method.info
    is_new = method is not None and method.function.name == "__new__"
    if not method or not method.info or named is not method.info or (method.function.is_static and not is_new):
        raise Refusal(node, "this form of `super` is not available in game code", "write `super()` inside a method")
    info, this = method.info, method.function.arguments[0].variable.name
    find_scope(cx, this)
    instance: Expr = js.name(method.names[this])
    found = Super(info, js.attr(instance, "prototype") if method.function.is_class or is_new else instance)
    holder = next((base for base in real_mro(cx, info)[1:] if node.name in base.names), None)
    is_native = holder is not None and origin(cx, holder.module_name) == "foreign"
    if cooperates(cx, info) and not is_native:
        found.is_dynamic = True
        return found
    if not holder or holder.fullname == "builtins.object" or (holder.is_protocol and node.name == "__init__"):
        return found
    member = member_of(cx, info, node.name, start=1)
    parent = real_base(cx, info)
    base = base_code(cx, parent) if parent else None
    if parent and holder not in real_mro(cx, parent) and not holder.is_protocol:
        member = None
    elif base and not member and holder.module_name in ("typing", "contextlib"):
        member = Member("method", node.name, holder=holder)
    if member and not base and holder.is_protocol:
        base = class_code(cx, holder)
    if not member or not base:
        raise Refusal(node, f"`super().{node.name}` is not available in game code", attribute_hint(node.name))
    found.prototype, found.member = js.attr(base, "prototype"), member
    return found


def linked_super(cx: Context, node: n.SuperExpr, found: Super, count: int) -> tuple[Expr, str] | None:
    """A receiver and its method for a call of `super().name`, where the next class shows only at run time."""
    if is_local_class(found.info) or any(map(found.info.has_base, ("builtins.list", "builtins.dict"))):
        return None
    cx.require(SIGNATURES)
    name, instance = js_names.attribute(js_names.private(node.name, found.info), found.info), found.instance
    link = "$".join(["", *re.split(r"\W", found.info.fullname), name, str(count)])
    fallback = [cx.runtime(_OBJECT_METHODS[node.name])] if node.name in _OBJECT_METHODS else []
    given = [
        class_code(cx, found.info) or js.NULL,
        instance,
        js.const(name),
        js.const(count),
        js.const(link),
        *fallback,
    ]
    is_linked = js.op(js.attr(instance, f"{link}$for"), "===", js.attr(instance, "constructor"))
    return js.after([js.any_of([is_linked, cx.run("linkSuper", *given)])], instance), link


def lower_super(cx: Context, node: n.SuperExpr) -> Value:
    is_container = cx.current_class and any(map(cx.current_class.has_base, ("builtins.list", "builtins.dict")))
    bases = real_mro(cx, cx.current_class)[1:] if cx.current_class else []
    is_written = any(node.name in base.names and origin(cx, base.module_name) == "dialect" for base in bases)
    if is_container and node.name in _CONTAINER_METHODS and not is_written and (method := cx.current_method):
        this = js.name(method.names[method.function.arguments[0].variable.name])
        return cx.typed(js.method(cx.runtime(_CONTAINER_METHODS[node.name]), "bind", js.NULL, this), node)
    found = find_super(cx, node)
    member, instance = found.member, found.instance
    if found.is_dynamic:
        cx.require(SIGNATURES)
        members = cx.run("following", class_code(cx, found.info) or js.NULL, instance)
        name = js.const(js_names.attribute(js_names.private(node.name, found.info), found.info))
        if node.name == "__new__":
            return cx.typed(js.op(js.attr(members, node.name), "??", cx.runtime("blankInstance")), node)
        fallback = [cx.runtime(_OBJECT_METHODS[node.name])] if node.name in _OBJECT_METHODS else []
        return cx.typed(cx.run("inherited", members, instance, name, *fallback), node)
    if not member and node.name == "__new__":
        return cx.typed(cx.runtime("blankInstance"), node)
    if not member and node.name in _OBJECT_METHODS:
        return cx.typed(js.method(cx.runtime(_OBJECT_METHODS[node.name]), "bind", js.NULL, instance), node)
    if not member:
        raise Refusal(node, f"`object.{node.name}` is not available in game code", "write out what it should do")
    if member.role == "primitive":
        return cx.typed(read_built_in(cx, Access(Value(instance), node.name, member)), node)
    if member.role == "method":
        return cx.typed(cx.run("boundBase", js.attr(found.prototype, member.name), instance), node)
    return cx.typed(js.method(js.name("Reflect"), "get", found.prototype, js.const(member.name), instance), node)
