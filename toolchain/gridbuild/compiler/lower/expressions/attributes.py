"""Lowers the reading, writing and deleting of attributes."""

import ast

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analysis.dynamism import RELATIVES
from gridbuild.compiler.analysis.features import SIGNATURES, Features
from gridbuild.compiler.hints import attribute_hint
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.primitives import (
    find_primitive,
    interned_function,
    primitive_function,
    read_primitive,
    receiver_code,
)
from gridbuild.compiler.lower.classes.class_objects import class_of_value, class_value
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.expressions.attribute_lookup import (
    Member,
    candidate_primitives,
    find_member,
    has_member,
    member_of,
)
from gridbuild.compiler.lower.interop import convert, dynamic, three
from gridbuild.compiler.lower.names.resolve import (
    base_code,
    class_code,
    exported,
    is_foreign,
    member_variable,
    origin,
    referent,
    twin,
)
from gridbuild.compiler.lower.names.variables import distrust
from gridbuild.compiler.lower.statements import docstrings
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_members import float_members
from gridbuild.compiler.lower.values.type_checks import coerce, coerce_item, trusted, verified
from gridbuild.compiler.primitives import TABLES
from gridbuild.compiler.typecheck.class_info import is_dataclass, named_tuple_fields
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType
from gridbuild.compiler.typecheck.walk import written_name
from gridbuild.support.dataclass import dataclass

INTROSPECTION = frozenset(
    """
    __module__ __annotations__ __traceback__ __slots__ __code__ __defaults__ __self__ __func__ __dataclass_fields__
    __match_args__
    """.split()  # noqa: SIM905
)


@dataclass
class Access:
    """`receiver.name`, with the member found. For a class, `receiver` is the object that holds its attributes."""

    receiver: Value
    name: str
    member: Member
    on_class: n.TypeInfo | None = None

    def held(self, cx: Context, setup: list[Expr]) -> "Access":
        return Access(cx.held(self.receiver, setup), self.name, self.member, self.on_class)


def access_of(cx: Context, node: n.MemberExpr) -> Access:
    if node.name in INTROSPECTION or node.name in docstrings.NAMES:
        raise Refusal(node, f"`{node.name}` is not available in game code", attribute_hint(node.name))
    named = referent(cx, node.expr)
    if node.name in ("__dict__", *RELATIVES):
        owner = cx.value(node.expr)
        if node.name == "__dict__" and owner.type.classes:
            raise Refusal(node, "a class's `__dict__` is not available in game code", attribute_hint(node.name))
        code = namespace(cx, owner) if node.name == "__dict__" else cx.run("relatives", owner.code, js.const(node.name))
        return Access(Value(code), node.name, Member("data", ""))
    if node.name == "__new__":
        return _new_access(cx, node)
    if isinstance(named, n.TypeInfo):
        return _class_access(cx, named, node.name, None)
    if node.name == "fromkeys" and isinstance(node.expr, n.DictExpr) and not node.expr.items:
        return _class_access(cx, cx.builtin("dict").infos[0], node.name, None)
    return access_on(cx, cx.value(node.expr), node.name)


def namespace(cx: Context, owner: Value) -> Expr:
    """`vars(owner)`"""
    return cx.run("vars", owner.code, float_members(cx, owner.type, None, ANYTHING, is_call=False) or js.UNDEFINED)


def _new_access(cx: Context, node: n.MemberExpr) -> Access:
    owner = cx.value(node.expr)
    classes = owner.type.classes or []
    if not classes or any(base.module_name not in cx.facts.trees for info in classes for base in info.mro[:-1]):
        raise Refusal(node, "`__new__` is not available in game code for this class", "call the class")
    code = js.op(js.attr(owner.code, "prototype", "__new__"), "??", cx.runtime("blankInstance"))
    return Access(Value(code), node.name, Member("data", ""))


def access_on(cx: Context, receiver: Value, name: str) -> Access:
    if receiver.narrowed and not has_member(receiver.type, name):
        receiver = trusted(cx, receiver)
    classes = receiver.type.without_none.classes
    if classes and name != "__name__" and all(origin(cx, info.module_name) != "standard" for info in classes):
        if len({info.get_containing_type_info(name) for info in classes}) > 1:
            # Each class of the union has its own, with a type and parameters of its own.
            return Access(receiver, name, Member("dynamic", js_names.private(name, cx.current_class)))
        return _class_access(cx, classes[0], name, receiver.code)
    member = Member("dynamic", name) if name in ("__name__", "__class__") else find_member(cx, receiver.type, name)
    if member.role == "primitive" and receiver.type.has_none:
        receiver = receiver.with_code(cx.run("some", receiver.code, js.const(name)))
    return Access(receiver, name, member)


def _class_access(cx: Context, info: n.TypeInfo, name: str, class_object: Expr | None) -> Access:
    if name == "__name__":
        return Access(Value(js.const(written_name(info.name))), name, Member("data", ""), info)
    static = next(
        (primitive for primitive in getattr(TABLES.get(info.fullname), "statics", ()) if primitive.name == name), None
    )
    if static:
        return Access(
            Value(js.UNDEFINED), name, Member("primitive", name, primitive=(TABLES[info.fullname], static)), info
        )
    if (
        info.module_name in ("builtins", "collections", "re", "array")
        and (primitive := find_primitive(info, name))
        and not primitive[1].attribute
    ):
        return Access(Value(js.NULL), name, Member("primitive", name, primitive=primitive), info)
    if not class_object and origin(cx, info.module_name) == "dialect" and (variable := member_variable(info, name)):
        return Access(Value(exported(cx, info.module_name, variable)), name, Member("data", ""), info)
    if cx.facts.is_active(info, name):
        cx.require(SIGNATURES)
        owner = Value(class_object or class_value(cx, info, n.NameExpr(info.name)), ANYTHING)
        return Access(owner, name, Member("dynamic", js_names.private(name, cx.current_class)))
    code = class_object or (base_code(cx, info) if name == "__init__" else class_code(cx, info))
    member = Member("data", name) if info.is_enum and name == "__members__" else member_of(cx, info, name)
    if not code or not member or member.role == "primitive":
        raise Refusal(None, f"`{info.name}.{name}` is not available in game code", attribute_hint(name))
    if member.is_foreign and not member.takes_instance:
        return Access(Value(js.attr(code, "$class") if class_object else code), name, member, info)
    return Access(Value(js.attr(code, "prototype")), name, member, info)


def read_member(cx: Context, access: Access, node: n.MemberExpr) -> Value:
    declared = cx.types.of_attribute(node)
    if not declared.atoms and access.receiver.type.has_any and not access.receiver.narrowed:
        # Any other type that mypy gives it is from a test, which a call may have undone.
        declared = ANYTHING
    typ = declared if declared.atoms else cx.type_of(node)
    owner = StaticType((t.Instance(access.on_class, []),)) if access.on_class else access.receiver.type
    if floats := float_members(cx, owner, access.name, typ, is_call=False):
        setup: list[Expr] = []
        access = access.held(cx, setup)
        code = read_code(cx, access, node, typ)
        code = js.after(setup, cx.run("boxedMember", code, access.receiver.code, js.const(access.name), floats))
    else:
        code = read_code(cx, access, node, typ)
    value = cx.typed(code, node)
    if access.on_class and access.on_class.is_enum:
        return value
    if access.receiver.narrowed and access.receiver.type.without_none != access.receiver.narrowed:
        # mypy typed it for the narrowed receiver alone.
        return Value(value.code, node=node, narrowed=value.type)
    if access.on_class and isinstance(access.member.node, n.Var):
        declared = StaticType.of(access.member.node.type)
    for wider in _declared_by_bases(access.member):
        declared = declared | wider if declared.atoms else declared
    is_final = isinstance(access.member.node, n.Var) and access.member.node.is_final
    return (
        value
        if is_final or (access.name in ("value", "name") and access.receiver.type.is_a("enum.Enum"))
        else distrust(value, declared)
    )


def _declared_by_bases(member: Member) -> list[StaticType]:
    """mypy lets a subclass narrow an attribute's type, though the base's code may store any value of its own."""
    if not member.holder or member.is_foreign or not isinstance(member.node, n.Var):
        return []
    nodes = [base.names[member.node.name].node for base in member.holder.mro[1:] if member.node.name in base.names]
    variables = [node for node in nodes if isinstance(node, n.Var) and node.type and not node.is_classvar]
    return [StaticType.of(each.type) for each in variables if each.type and not t.has_type_vars(each.type)]


def read_code(cx: Context, access: Access, node: n.Expression, typ: StaticType) -> Expr:
    member, receiver = access.member, access.receiver
    if member.role == "class":
        assert isinstance(member.node, n.TypeInfo)
        return class_value(cx, member.node, node)
    if member.role == "dynamic":
        return _read_dynamic(cx, access, node, typ)
    if member.primitive:
        return read_built_in(cx, access)
    if not member.name:
        return receiver.code
    if member.name == "__members__":
        return cx.run("enumMembers", receiver.code)
    if member.role == "method":
        if access.on_class and member.takes_instance:
            return cx.run("unbind", js.attr(receiver.code, member.name))
        if member.is_foreign:
            form = dynamic.callable_form(cx, dynamic.signatures([member.node]))
            return cx.run("foreignFunction", cx.run("bound", receiver.code, js.const(member.name)), form)
        if node in cx.only_called:
            this, given = js.name("owner"), js.spread(js.name("given"))
            return js.call(js.arrow([this], js.arrow([given], js.method(this, member.name, given))), receiver.code)
        return cx.run("bound", receiver.code, js.const(member.name))
    holder = member.holder
    if holder and holder.is_named_tuple and not access.on_class:
        fields = named_tuple_fields(holder)
        if access.name in fields:
            return js.index(receiver.code, fields.index(access.name))
    code = _attribute(cx, access)
    if member.is_foreign and holder:
        if three.is_user_data(holder, member.name):
            return cx.run("userData", receiver.code)
        return convert.inward(cx, code, typ, holder.module_name)
    is_variable = isinstance(member.node, n.Var)
    if is_variable and (access.name in cx.facts.unsure or (access.on_class and not _has_class_value(member))):
        setup: list[Expr] = []
        owner = cx.hold(receiver.code, setup)
        absent = cx.run("absent", owner, js.const(member.name))
        return js.after(setup, js.op(js.attr(owner, member.name), "??", absent))
    return code


def _attribute(cx: Context, access: Access) -> Expr:
    make = js.Computed if access.name in cx.facts.busy_getters else ast.Attribute
    return make(access.receiver.code, access.member.name, ast.Load())


def _has_class_value(member: Member) -> bool:
    is_field = member.holder is not None and is_dataclass(member.holder)
    return (
        isinstance(member.node, n.Var)
        and member.node.has_explicit_value
        and member.node.is_initialized_in_class
        and not is_field
    )


def read_built_in(cx: Context, access: Access) -> Expr:
    assert access.member.primitive
    table, primitive = access.member.primitive
    if access.on_class:
        name = f"{table.fullname}.{primitive.name}"
        return interned_function(cx, name, primitive, unbound=access.receiver.code is js.NULL)
    code = receiver_code(cx, table, access.receiver)
    if primitive.attribute:
        return read_primitive(cx, primitive, code)
    own = js.name(cx.fresh())
    return js.call(
        js.arrow([own], cx.run("boundRow", own, js.const(primitive.name), primitive_function(cx, primitive, own))), code
    )


def _read_dynamic(cx: Context, access: Access, node: n.Expression, typ: StaticType) -> Expr:
    receiver, name = access.receiver, access.member.name
    if name == "__class__":
        return class_of_value(cx, receiver)
    if receiver.type.classes and name != "__name__":
        cx.require(SIGNATURES)
    if name == "__name__" and not receiver.type.classes and not receiver.type.is_a("builtins.type"):
        cx.require(Features(names=True))
    primitives = candidate_primitives(cx, receiver.type, name)
    may_be_method = typ.is_open or any(isinstance(atom, t.FunctionLike) for atom in typ.atoms)
    if (
        not primitives
        and not may_be_method
        and is_spelled_alike(cx, receiver.type, name)
        and name not in cx.facts.unsure
    ):
        return _attribute(cx, access)
    setup: list[Expr] = []
    receiver = cx.held(receiver, setup)
    code = dynamic.read(cx, receiver, name, typ)
    for table, primitive in reversed(primitives):
        built_in = read_built_in(cx, Access(receiver, name, Member("primitive", name, primitive=(table, primitive))))
        code = js.choose(cx.run(table.test, receiver.code), built_in, code)
    return js.after(setup, code)


def is_spelled_alike(cx: Context, typ: StaticType, name: str) -> bool:
    """Whether every value of this type has the member, under that very name."""
    if any(cx.facts.is_active(info, name) or js_names.attribute(name, info) != name for info in typ.infos):
        return False
    is_checked = bool(typ.atoms) and has_member(typ, name)
    is_own = all(origin(cx, info.module_name) != "standard" or twin(cx, info.fullname) for info in typ.infos)
    holders = [info.get_containing_type_info(name) for info in typ.infos]
    is_own = is_own and not any(holder and is_foreign(cx, holder) for holder in holders)
    return is_checked and is_own and not js_names.depends_on_class(name)


def write_member(cx: Context, access: Access, node: n.MemberExpr, value: Value) -> Expr:
    member, receiver = access.member, access.receiver
    if access.name == "__class__":
        raise Refusal(node, "an object's class cannot be replaced", "keep the part that changes in an attribute")
    declared = _taken_by_descriptor(access) or _declared_for_write(cx, member, node)
    if member.is_foreign:
        code = verified(cx, value, declared)
    else:
        is_generic = isinstance(member.node, n.Var) and isinstance(t.get_proper_type(member.node.type), t.TypeVarType)
        code = (coerce_item if is_generic else coerce)(cx, value, declared)
    if member.role == "dynamic" or (member.primitive and receiver.type.has_any):
        return dynamic.write(cx, receiver, member.name, code)
    if (member.role != "data" and not (member.primitive and member.primitive[1].attribute)) or not member.name:
        raise Refusal(
            node, f"`{access.name}` cannot be replaced", "override it in a subclass, or keep a function in an attribute"
        )
    if access.name == "_value_":
        raise Refusal(node, "a member's value cannot be replaced in game code", "keep this in an attribute of its own")
    if access.on_class and not member.is_foreign and not _is_own_value(cx, access, node):
        return cx.run("define", receiver.code, js.const(member.name), code)
    if member.is_foreign and member.holder:
        value = value.with_code(code)
        if special := three.assignment(cx, receiver.code, member.holder, member.name, value, declared):
            return special
        code = convert.outward(cx, value, declared)
    return js.Store(js.attr(receiver.code, member.name), code)


def _is_own_value(cx: Context, access: Access, node: n.MemberExpr) -> bool:
    """`Ship.count`, where the body of that very class gives it a plain value, and so no setter can be in the way."""
    info, variable = access.on_class, access.member.node
    if (
        not info
        or not isinstance(node.expr, n.RefExpr)
        or node.expr.node is not info
        or access.member.holder is not info
    ):
        return False
    has_value = isinstance(variable, n.Var) and variable.has_explicit_value and variable.is_initialized_in_class
    return has_value and len(info.mro) == 2 and not cx.facts.is_active(info, access.name)


def _taken_by_descriptor(access: Access) -> StaticType | None:
    """mypy records the value's own type for such a store, but `__set__` says how it is to be passed."""
    if access.member.role != "dynamic":
        return None
    symbols = (info.get(access.name) for info in access.receiver.type.infos)
    kinds = (
        kind for each in symbols if each and isinstance(each.node, n.Var) for kind in StaticType.of(each.type).infos
    )
    forms = [setter.type for kind in kinds if (setter := kind.get("__set__"))]
    taken = [each.arg_types[-1] if isinstance(each, t.CallableType) else None for each in t.get_proper_types(forms)]
    return StaticType.of(*taken) if taken else None


def _declared_for_write(cx: Context, member: Member, node: n.MemberExpr) -> StaticType:
    getter = member.node.items[0] if member.is_foreign and isinstance(member.node, n.OverloadedFuncDef) else None
    if isinstance(getter, n.Decorator) and getter.var.setter_type:
        return StaticType.of(getter.var.setter_type.arg_types[-1])
    if isinstance(member.node, n.Var) and not member.is_foreign and cx.types.get(node) is None:
        return StaticType.of(member.node.type)
    declared = cx.types.of_attribute(node)
    # mypy has `Any` on record too for an attribute whose type it found at a second look.
    is_settled = declared.has_any and member.role == "data" and not member.is_foreign and cx.type_of(node).is_float
    return declared if declared.atoms and not is_settled else cx.type_of(node)


def delete_member(cx: Context, access: Access) -> Expr:
    return cx.run("deleteAttribute", access.receiver.code, js.const(access.member.name.removesuffix("$")))
