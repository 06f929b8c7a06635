"""What a class's special methods allow: when a typed shortcut is right for every subclass too."""

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analysis.dynamism import ANY_NAME
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.resolve import is_foreign, origin
from gridbuild.compiler.typecheck.class_info import dataclass_decorator, dataclass_option, is_dataclass
from gridbuild.compiler.typecheck.static_type import StaticType, class_of, info_of
from gridbuild.compiler.typecheck.walk import fullname, walk

_FLAGS = ("enum.Flag", "enum.IntFlag")


def _is_known(cx: Context, info: n.TypeInfo) -> bool:
    """Whether all classes that a value of this type can have are known."""
    if info.is_protocol or info.is_intersection or origin(cx, info.module_name) == "standard":
        return False
    return cx.facts.is_closed(info) or is_foreign(cx, info) or (info.is_enum and bool(info.enum_members))


def lacks(cx: Context, info: n.TypeInfo, *names: str) -> bool:
    """Whether no instance of the class or of a subclass has any of these methods, beyond those of `object`."""
    if not _is_known(cx, info) or not cx.facts.dynamism.added_specials.isdisjoint((ANY_NAME, *names)):
        return False
    bases = {base for member in cx.facts.family(info) for base in member.mro}
    own = [base for base in bases if base.fullname not in ("builtins.object", "enum.Enum")]
    if "__eq__" in names and any(is_dataclass(base) for base in own):
        return False
    return not any(name in base.names for base in own for name in names)


def is_always_true(cx: Context, typ: StaticType) -> bool:
    def is_true(atom: t.ProperType) -> bool:
        info = info_of(atom)
        return bool(class_of(atom)) or (info is not None and lacks(cx, info, "__bool__", "__len__"))

    return bool(typ.atoms) and all(map(is_true, typ.atoms))


def equals_by_identity(cx: Context, typ: StaticType) -> bool:
    """Whether `===` is Python's `==` among values of such types."""

    def is_plain(atom: t.ProperType) -> bool:
        info = info_of(atom)
        if not info:
            return isinstance(atom, t.NoneType)
        if info.fullname == "builtins.str":
            return not cx.features.str_enums
        return lacks(cx, info, "__eq__", "__ne__")

    return bool(typ.atoms) and all(map(is_plain, typ.atoms))


def is_from_flag(typ: StaticType, name: str) -> bool:
    """mypy lets only flags of one class meet, and a class that has members has no subclass."""
    holders = {info.get_containing_type_info(name) if info.enum_members else None for info in typ.infos}
    is_one_class = len(typ.infos) == len(typ.atoms) and len(set(typ.infos)) == 1
    # The runtime has a class of its own for these.
    if typ.includes("re.RegexFlag"):
        return False
    return is_one_class and all(holder and holder.fullname in _FLAGS for holder in holders)


def defines(cx: Context, typ: StaticType, name: str) -> bool:
    """Whether every value of this type has the method, from a class written in Python or from `Flag`."""
    if is_from_flag(typ, name):
        return True
    holders = [info.get_containing_type_info(name) for info in typ.infos if not info.is_protocol]
    return len(holders) == len(typ.atoms) > 0 and all(
        holder and origin(cx, holder.module_name) == "dialect" for holder in holders
    )


def always_answers(cx: Context, typ: StaticType, name: str) -> bool:
    """Whether the operator method is defined, and never gives NotImplemented."""
    if is_from_flag(typ, name):
        return True
    if not defines(cx, typ, name) or not all(_is_known(cx, info) for info in typ.infos):
        return False
    for member in (member for info in typ.infos for member in cx.facts.family(info)):
        symbol = member.get(name)
        holder = member.get_containing_type_info(name)
        # The library's statements are not at hand. The vectors raise for an operand that does not fit.
        if holder and holder.module_name.rpartition(".")[0] == "gridbuild.kit._vectors":
            continue
        if not symbol or not holder or holder.module_name not in cx.facts.trees or symbol.plugin_generated:
            return False
        if not isinstance(symbol.node, n.FuncDef | n.OverloadedFuncDef):
            return False
        for node in walk(symbol.node):
            passes_on = isinstance(node, n.MemberExpr | n.SuperExpr) and node.name.startswith("__")
            if passes_on or fullname(node) == "builtins.NotImplemented":
                return False
    return True


def has_no_subclass(cx: Context, typ: StaticType) -> bool:
    return all(_is_known(cx, info) and len(cx.facts.family(info)) == 1 for info in typ.infos)


def has_generated_eq(info: n.TypeInfo) -> bool:
    is_written = "__eq__" in info.names or any("__ne__" in base.names for base in info.mro[:-1])
    return dataclass_decorator(info) is not None and dataclass_option(info, "eq", True) and not is_written
