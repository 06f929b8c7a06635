"""What mypy knows of a dataclass or a named tuple. It keeps that in `TypeInfo.metadata`, which only this file reads."""

from mypy import nodes as n

from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import fullname
from gridbuild.support.dataclass import dataclass


@dataclass(frozen=True)
class FieldInfo:
    name: str
    is_in_init: bool = True
    is_init_var: bool = False
    has_default: bool = False


def mark_type_only(info: n.TypeInfo) -> None:
    """For `@type_check_only`, since mypy's cache drops its own flag for that."""
    info.metadata["type_only"] = {}


def is_type_only(info: n.TypeInfo) -> bool:
    return "type_only" in info.metadata


def is_dataclass(info: n.TypeInfo) -> bool:
    """Whether this very class is decorated, and not just a base of it."""
    return "dataclass" in info.metadata


def defines_named_tuple(info: n.TypeInfo) -> bool:
    """Whether this very class lists the fields. `info.is_named_tuple` holds for its subclasses too."""
    return "namedtuple" in info.metadata


def is_record(info: n.TypeInfo) -> bool:
    return is_dataclass(info) or defines_named_tuple(info)


def named_tuple_fields(info: n.TypeInfo) -> list[str]:
    """Empty for a class that does not define one."""
    return list(info.metadata["namedtuple"]["fields"]) if defines_named_tuple(info) else []


def dataclass_fields(info: n.TypeInfo) -> list[FieldInfo]:
    """In the order written: mypy's own list has the keyword-only ones last."""
    order = [
        target.name
        for base in reversed(info.mro)
        for statement in base.defn.defs.body
        if is_dataclass(base) and isinstance(statement, n.AssignmentStmt) and statement.new_syntax
        if isinstance(target := statement.lvalues[0], n.NameExpr)
    ]
    fields = [
        FieldInfo(row["name"], row["is_in_init"], row["is_init_var"], row["has_default"])
        for row in info.metadata["dataclass"]["attributes"]
        if not _is_marker(info, row["name"])
    ]
    return sorted(fields, key=lambda field: order.index(field.name) if field.name in order else -1)


def _is_marker(info: n.TypeInfo, name: str) -> bool:
    symbol = info.get(name)
    return symbol is not None and StaticType.of(symbol.type).is_a("dataclasses.KW_ONLY")


def dataclass_decorator(info: n.TypeInfo) -> n.Expression | None:
    """None too for a class from mypy's cache, which keeps no decorators."""
    for each in info.defn.decorators:
        if fullname(each.callee if isinstance(each, n.CallExpr) else each) == "dataclasses.dataclass":
            return each
    return None


def dataclass_option(info: n.TypeInfo, name: str, default: bool = False) -> bool:
    decorator = dataclass_decorator(info)
    if isinstance(decorator, n.CallExpr) and name in decorator.arg_names:
        return fullname(decorator.args[decorator.arg_names.index(name)]) == "builtins.True"
    return default
