"""Boxes a whole float that comes from a member, where the receiver's class shows only at run time.

    thing.speed    ->    $boxedMember($attribute(thing, "speed"), thing, "speed", {Ship: {speed: 1}})

The attribute itself stays a bare number, so that code which knows the class pays nothing.
"""

from collections.abc import Iterator

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.resolve import class_code, definition_of, is_foreign, is_property, origin
from gridbuild.compiler.lower.values.float_boxes import box_all_items
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.float_types import (
    holds_loose,
    is_bare,
    is_loose,
    loses_floats,
    loses_inner_floats,
    result_of,
)
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType
from gridbuild.compiler.typecheck.walk import written_name

_FOREIGN = ""


def float_members(
    cx: Context, receiver: StaticType, name: str | None, seen: StaticType, *, is_call: bool
) -> Expr | None:
    """The table for `boxedMember`, if it is needed. `seen` is the type of what is read, or of the call's result.

    With no `name`, the table is for any member.
    """
    seen = seen if seen.atoms else ANYTHING
    if not holds_loose(seen) or is_library(cx.module):
        return None
    floats: dict[str, set[str]] = {}
    foreign_others: set[str] = set()
    # Those of packages and of the game's own modules, each with its floats.
    added: dict[n.TypeInfo, set[str]] = {}
    for info in _classes(cx, receiver):
        owner = _FOREIGN if is_foreign(cx, info) else written_name(info.name)
        if not is_call and any(loses_floats(each, seen) for each in _kept_for(info, name)):
            box_all_items(cx)
        for member, declared, is_method in _members(cx, info, name):
            if is_call and not is_method:
                continue
            given = result_of(declared) if is_method else declared
            if owner and loses_inner_floats(given if is_call else declared, seen):
                box_all_items(cx)
            is_float = is_bare(given) and is_loose(result_of(seen) if is_method and not is_call else seen)
            if not owner and not is_library(info.module_name):
                added.setdefault(info, set()).update([member] if is_float else ())
            elif is_float:
                floats.setdefault(owner, set()).add(member)
            elif not owner and given.includes("builtins.int"):
                foreign_others.add(member)
    floats.get(_FOREIGN, set()).difference_update(foreign_others)
    rows = {owner: _row(names) for owner, names in floats.items() if names}
    rows |= _added_rows(cx, added, floats.get(_FOREIGN, set()))
    return cx.constant(js.Record([*rows], [*rows.values()])) if rows else None


def _row(names: set[str]) -> Expr:
    return js.Record([*sorted(names)], [js.const(1) for _ in names])


def _added_rows(cx: Context, added: dict[n.TypeInfo, set[str]], usual: set[str]) -> dict[str, Expr]:
    """`usual` are the floats of three.js and the DOM. To name a class keeps it in the bundle, so only these few are."""
    if all(map(is_library, cx.features.stubs)):
        return {}
    codes = {info: class_code(cx, info) for info in sorted(added, key=lambda info: -len(info.mro))}
    rows: dict[str, Expr] = {}
    if any(names != usual for info, names in added.items() if codes[info]):
        rows["$classes"] = js.array([js.array([code, _row(added[info])]) for info, code in codes.items() if code])
    if (records := {name for info, names in added.items() if not codes[info] for name in names}) != usual:
        rows["$records"] = _row(records)
    return rows


def _classes(cx: Context, receiver: StaticType) -> list[n.TypeInfo]:
    """The classes, other than the standard ones, that the receiver may be or be an instance of."""
    if not receiver.is_open:
        named = receiver.classes or receiver.infos
        found = [heir for info in named for heir in cx.facts.family(info)]
        return [info for info in found if origin(cx, info.module_name) != "standard"]
    cx.output.reads_whole_program = True
    shared = [tree for module, tree in cx.trees.items() if is_library(module) or module in cx.features.stubs]
    symbols = (symbol.node for tree in shared for symbol in tree.names.values())
    found = [
        *cx.facts.family(cx.builtin("object").infos[0]),
        *(each for each in symbols if isinstance(each, n.TypeInfo)),
    ]
    return [info for info in dict.fromkeys(found) if origin(cx, info.module_name) != "standard"]


def _kept_for(info: n.TypeInfo, name: str | None) -> Iterator[StaticType]:
    """The types of what the runtime looks up on the way to a member: an enum's values, a descriptor's result."""
    for member in info.enum_members if info.is_enum and name in (None, "value", "_value_") else ():
        yield StaticType.of(info.names[member].type)
    for symbol in filter(None, [info.get(name)] if name else (at for base in info.mro for at in base.names.values())):
        for kind in StaticType.of(symbol.type).infos if isinstance(symbol.node, n.Var) else ():
            if getter := kind.get("__get__"):
                yield result_of(StaticType.of(getter.type))


def _members(cx: Context, info: n.TypeInfo, only: str | None) -> Iterator[tuple[str, StaticType, bool]]:
    """Each member's name and type, and whether it is a method."""
    own = (base for base in info.mro if origin(cx, base.module_name) != "standard")
    for name in [only] if only else sorted({name for base in own for name in base.names}):
        symbol = info.get(name)
        function = definition_of(symbol.node) if symbol else None
        if symbol and isinstance(symbol.node, n.Var):
            yield name, StaticType.of(symbol.node.type), False
        elif symbol and function and isinstance(function.type, t.CallableType):
            is_method = not is_property(symbol.node)
            yield name, StaticType.of(function.type if is_method else function.type.ret_type), is_method
