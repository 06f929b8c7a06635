"""Finds what `receiver.name` is, from the receiver's static type."""

from functools import cached_property
from typing import Literal

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.hints import attribute_hint
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.lower.calls.arguments import Signature
from gridbuild.compiler.lower.calls.primitives import find_primitive
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.interop.dynamic import RECORD
from gridbuild.compiler.lower.names.resolve import definition_of, is_property, origin, real_class, real_mro
from gridbuild.compiler.primitives import STANDARD_MODULES, TABLES, standard_class
from gridbuild.compiler.primitives.primitive import Primitive, Table
from gridbuild.compiler.typecheck.static_type import StaticType, info_of
from gridbuild.support.dataclass import dataclass
from gridbuild.support.javascript_names import foreign

# The members that the runtime's own base classes have.
_BUILT_IN = {
    "enum.Enum": ("name", "value", "_name_", "_value_"),
    "builtins.list": ("__init__",),
    "builtins.dict": ("__init__",),
    "builtins.BaseException": ("__init__", "__str__", "__repr__"),
}
# What stands behind a class of these may be a class of the game's own.
_ABSTRACT_MODULES = ("typing", "builtins", "enum", "abc", "io")
_NAMED_TUPLE = ("_replace", "_asdict", "_fields", "_make")
# Special methods that the built-in values have no property for.
_SPECIAL_METHODS = {
    each.name: each
    for each in (
        Primitive("__next__", "next"),
        Primitive("__iter__", "iterate"),
        Primitive("__len__", "len"),
        Primitive("__bool__", "truth"),
        Primitive("__neg__", "neg"),
        Primitive("__abs__", "abs"),
        Primitive("__repr__", "repr"),
        Primitive("__str__", "str"),
        Primitive("__contains__", "contains", "item, /"),
        Primitive("__getitem__", "getitem", "key, /"),
        Primitive("__setitem__", "setitem", "key, value, /"),
        Primitive("__delitem__", "delitem", "key, /"),
    )
}
# Decorators that leave a function's parameters as they are.
PLAIN_DECORATORS = frozenset(
    ("builtins.staticmethod", "builtins.classmethod", "abc.abstractmethod", "typing.override", "typing.final")
)


@dataclass(frozen=True)
class Member:
    role: Literal["data", "method", "class", "primitive", "dynamic"]
    # As JavaScript spells it. Empty where the code for the receiver is already the value.
    name: str
    node: n.SymbolNode | None = None
    holder: n.TypeInfo | None = None
    is_foreign: bool = False
    primitive: tuple[Table, Primitive] | None = None

    @property
    def function(self) -> n.FuncDef | None:
        return definition_of(self.node)

    @property
    def is_static(self) -> bool:
        return self.function is not None and self.function.is_static

    @property
    def takes_instance(self) -> bool:
        return self.function is not None and not self.function.is_static and not self.function.is_class

    @cached_property
    def signature(self) -> Signature | None:
        """The parameters after `self`, unless a decorator may have changed them."""
        if not self.function or is_wrapped(self.node):
            return None
        return Signature.of(self.function, skip=0 if self.is_static else 1)


def is_wrapped(node: n.SymbolNode | None) -> bool:
    node = node.impl if isinstance(node, n.OverloadedFuncDef) else node
    if not isinstance(node, n.Decorator):
        return False
    if not node.original_decorators:
        # Served from mypy's cache, which keeps no decorators: a type that they changed gives them away.
        inner, outer = node.func.type, t.get_proper_type(node.var.type)
        return not isinstance(outer, t.CallableType) or getattr(inner, "arg_kinds", None) != outer.arg_kinds
    return any(getattr(each, "fullname", "") not in PLAIN_DECORATORS for each in node.original_decorators)


def special_primitive(name: str) -> tuple[Table, Primitive] | None:
    return (Table("builtins.object", "isAnything"), _SPECIAL_METHODS[name]) if name in _SPECIAL_METHODS else None


def find_member(cx: Context, typ: StaticType, name: str) -> Member:
    """One member that is right for every alternative of `typ`, or a dynamic one."""
    atoms = typ.without_none.atoms
    holders = [info.get_containing_type_info(name) for info in typ.infos] if name in _SPECIAL_METHODS else None
    if holders is not None and all(not each or origin(cx, each.module_name) == "standard" for each in holders):
        return Member("primitive", name, primitive=special_primitive(name))
    if any(cx.facts.is_active(info, name) for info in typ.infos):
        return Member("dynamic", js_names.private(name, cx.current_class))
    found = [_in_atom(cx, atom, name) for atom in atoms]
    if not found or any(member is None for member in found):
        return Member("dynamic", js_names.private(name, cx.current_class))
    first, *others = [member for member in found if member]
    for other in others:
        is_alike = (other.role, other.name, other.primitive, other.is_foreign) == (
            first.role,
            first.name,
            first.primitive,
            first.is_foreign,
        )
        # A named tuple's field is read by its position.
        is_alike = is_alike and (other.holder is first.holder or not (first.holder and first.holder.is_named_tuple))
        if not is_alike or other.signature != first.signature or first.role == "class":
            return Member("dynamic", js_names.private(name, cx.current_class))
    return first


def has_member(typ: StaticType, name: str) -> bool:
    infos = typ.without_none.infos
    return len(infos) == len(typ.without_none.atoms) and all(info.get(name) for info in infos)


def _in_atom(cx: Context, atom: t.ProperType, name: str) -> Member | None:
    info = cx.builtin("dict").infos[0] if isinstance(atom, t.TypedDictType) else info_of(atom)
    return member_of(cx, info, name) if info else None


def member_of(cx: Context, info: n.TypeInfo, name: str, *, start: int = 0) -> Member | None:
    """None where only the value itself can tell: in a protocol or an abstract collection."""
    declared, info = info, real_class(cx, info)
    for base in real_mro(cx, info)[start:]:
        source, symbol = origin(cx, base.module_name), base.names.get(name)
        if source == "standard":
            if name in _BUILT_IN.get(base.fullname, ()):
                return Member("method" if name.startswith("__") else "data", name, holder=base)
            if base.fullname in TABLES and (primitive := find_primitive(base, name)):
                return Member("primitive", name, holder=base, primitive=primitive)
        elif base.fullname == RECORD:
            return None
        elif symbol and source == "foreign":
            is_method = definition_of(symbol.node) is not None and not is_property(symbol.node)
            return Member("method" if is_method else "data", foreign(name), symbol.node, base, is_foreign=True)
        elif symbol and info.is_protocol:
            return None
        elif symbol and symbol.plugin_generated and name in _NAMED_TUPLE:
            return Member("data" if name == "_fields" else "method", name, holder=base)
        elif symbol:
            return _own_member(cx, info, base, name, symbol.node)
    holder = next((base for base in [*real_mro(cx, info)[start:], *declared.mro[start:]] if name in base.names), None)
    is_concrete = any(base.fullname in TABLES for base in info.mro) or origin(cx, info.module_name) != "standard"
    is_concrete = is_concrete or _is_missing(info, name)
    extended = [base for base in real_mro(cx, info)[1:] if standard_class(base.fullname).base]
    if holder and any(holder in base.mro[:-1] for base in extended if base.fullname not in TABLES):
        # The runtime's base has it.
        is_concrete = is_concrete and origin(cx, info.module_name) == "standard"
    if holder and is_concrete and not info.is_protocol and info.fullname != "typing.Generator":
        raise Refusal(None, f"`{holder.name}.{name}` is not available in game code", attribute_hint(name))
    return None


def _is_missing(info: n.TypeInfo, name: str) -> bool:
    """A class of another module is not asked about: whatever made its instance has been refused."""
    module = info.module_name.lstrip("_")
    is_offered = name in standard_class(info.fullname).members or name in ("__enter__", "__exit__")
    return module in STANDARD_MODULES and module not in _ABSTRACT_MODULES and not is_offered


def _own_member(cx: Context, info: n.TypeInfo, base: n.TypeInfo, name: str, node: n.SymbolNode | None) -> Member:
    if base.is_named_tuple and name in _NAMED_TUPLE:
        return Member("data" if name == "_fields" else "method", name, holder=base)
    if base.is_named_tuple and name in ("_field_defaults", "_field_types", "_source", "__annotations__"):
        raise Refusal(None, f"`{name}` is not available in game code", attribute_hint(name))
    spelled = js_names.attribute(js_names.private(name, cx.current_class), info)
    if isinstance(node, n.TypeInfo):
        return Member("class", spelled, node, base)
    is_method = definition_of(node) is not None and not is_property(node)
    return Member("method" if is_method else "data", spelled, node, base)


def candidate_tables(cx: Context, typ: StaticType) -> list[tuple[n.TypeInfo, Table]]:
    """The built-in classes that a value of `typ` may have, subclasses first."""
    found: list[tuple[n.TypeInfo, Table]] = []
    for table in TABLES.values():
        module, _, short = table.fullname.rpartition(".")
        is_possible = not cx.facts.sources.isdisjoint(table.sources) if table.sources else module in _ALWAYS_LOADED
        symbol = cx.trees[module].names.get(short) if is_possible and module in cx.trees else None
        if symbol and isinstance(symbol.node, n.TypeInfo) and _may_be(cx, typ, symbol.node):
            found.append((symbol.node, table))
    return sorted(found, key=lambda each: -len(each[0].mro))


def candidate_primitives(cx: Context, typ: StaticType, name: str) -> list[tuple[Table, Primitive]]:
    """The primitives of this name in the built-in classes that a value of `typ` may have, subclasses first."""
    if name not in _PRIMITIVE_NAMES:
        return []
    tables = [table for _, table in candidate_tables(cx, typ)]
    firsts = [(table, next((each for each in table.primitives if each.name == name), None)) for table in tables]
    return [(table, primitive) for table, primitive in firsts if primitive]


_PRIMITIVE_NAMES = frozenset(each.name for table in TABLES.values() for each in table.primitives)
_ALWAYS_LOADED = ("builtins", "collections", "typing", "_collections_abc")


def _may_be(cx: Context, typ: StaticType, built_in: n.TypeInfo) -> bool:
    if not typ.atoms or typ.has_any:
        return True
    if built_in.fullname == "builtins.dict" and typ.includes("builtins.dict", "types.MappingProxyType"):
        return True
    return any(
        built_in.has_base(info.fullname)
        or info.has_base(built_in.fullname)
        or (info.is_protocol and any(all(map(heir.get, info.protocol_members)) for heir in cx.facts.family(built_in)))
        for info in typ.infos
    )
