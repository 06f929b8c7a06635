"""Decides whether a callee can see that a whole number was a float, and so gets it boxed.

show(speed), with `def show(value: object)`     can, by its parameter's type
len(speeds), print(speed), mesh.rotateY(turn)   cannot: they do not look, have a print shape, or are JavaScript
heappush(anything, speed), max(loose, speed)    can, since the float goes where its type is lost
"""

from dataclasses import replace

from mypy import nodes as n
from mypy import types as t
from mypy.argmap import map_actuals_to_formals

from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.interop.dynamic import RECORD
from gridbuild.compiler.lower.names.resolve import origin, referent, standard_name, twin
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import box_all_items, represented, with_items_as
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.float_types import holds_loose, is_bare, is_loose, loses_floats, result_of
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType

_SHAPED = ("print", "str", "repr", "ascii", "format", "format_map", "dumps")
# What these are given comes back through an attribute of no known type.
_KEEPERS = ("types.SimpleNamespace", "builtins.property")
# Written in the dialect, but they only move values about.
_MOVERS = ("bisect", "heapq", "itertools", "random")


def as_passed(cx: Context, call: n.CallExpr, value: Value, node: n.Expression, formal: StaticType) -> Value:
    """The argument `node` of the call, whose parameter is of type `formal`."""
    if value.type.is_a("builtins.int", "builtins.str"):
        return value
    if field := _replaced_field(cx, call, node):
        return represented(cx, value, field)
    source = _origin(cx, call.callee)
    if source == "standard" and is_bare(value.type) and _is_given_a_printer(cx, call):
        return represented(cx, value, ANYTHING)
    if source == "foreign" or (source == "standard" and _is_blind(cx, call, node)):
        if source == "standard" and any(standard_name(cx, each) for each in call.args):
            # As in `map(repr, (1, 2.0))`, where one function gets items of both kinds.
            value = with_items_as(cx, value, value.type.item)
        return represented(cx, value, formal) if is_loose(value.type) and formal.is_float else value
    if source == "standard" and is_loose(cx.type_of(call)) and not standard_name(cx, node):
        return represented(cx, value, ANYTHING)
    if value.type.fixed_items and not formal.fixed_items and (source == "standard" or standard_name(cx, call.callee)):
        # The library takes it as a row of one type, whatever its stub says.
        value = with_items_as(cx, value, value.type.item)
    if _is_handler(cx, call.callee, formal) and isinstance(handler := value.type.only, t.CallableType):
        value = replace(value, type=StaticType((handler.copy_modified(ret_type=t.NoneType()),)))
    at = call.args.index(node)
    if not call.arg_kinds[at].is_star():
        return represented(cx, value, formal)
    formals = _spread_over(cx, call, at)
    if value.type.fixed_items and call.arg_kinds[at] == n.ARG_STAR and formals:
        pairs = [(item, formals[min(place, len(formals) - 1)]) for place, item in enumerate(value.type.fixed_items)]
    elif isinstance(record := value.type.only, t.TypedDictType):
        pairs = [(StaticType.of(item), each) for item in record.items.values() for each in formals]
    else:
        item = value.type.item if call.arg_kinds[at] == n.ARG_STAR else value.type.value_at()
        pairs = [(item, each) for each in formals]
    return represented(cx, value, ANYTHING) if any(loses_floats(*pair) for pair in pairs) else value


def note_gathered_floats(cx: Context, call: n.CallExpr, sources: list[n.Expression]) -> None:
    """`union` puts the items of several sets in one, whose type may tell less of them."""
    result = cx.type_of(call)
    is_set = result.is_a("builtins.set", "builtins.frozenset")
    if is_set and any(loses_floats(cx.type_of(each).item, result.item) for each in sources):
        box_all_items(cx)


def _replaced_field(cx: Context, call: n.CallExpr, node: n.Expression) -> StaticType | None:
    """The type of `x` in `replace(record, x=node)`, of which the stub says nothing."""
    name = call.arg_names[call.args.index(node)]
    if not name or standard_name(cx, call.callee) not in ("dataclasses.replace", "copy.replace"):
        return None
    types = [symbol.type for info in cx.type_of(call).infos if (symbol := info.get(name)) and symbol.type]
    return StaticType.of(t.UnionType(types)) if types else ANYTHING


def _is_given_a_printer(cx: Context, call: n.CallExpr) -> bool:
    """As `partial(print, speed)` is."""
    return call.arg_kinds[0] == n.ARG_POS and (standard_name(cx, call.args[0]) or "").rpartition(".")[2] in _SHAPED


def _is_handler(cx: Context, callee: n.Expression, formal: StaticType) -> bool:
    """The library drops the result of a function that it takes as a `Callable[..., object]`."""
    if [each.fullname for each in result_of(formal).infos] != ["builtins.object"]:
        return False
    receivers = cx.type_of(callee.expr).infos if isinstance(callee, n.MemberExpr) and not callee.node else []
    holders = [info.get_containing_type_info(callee.name) for info in receivers if isinstance(callee, n.MemberExpr)]
    owners: list[n.SymbolNode | None] = [*holders] or [referent(cx, callee)]
    return all(each and is_library(each.fullname) for each in owners)


def _spread_over(cx: Context, call: n.CallExpr, at: int) -> list[StaticType]:
    callee = t.get_proper_type(cx.types.get(call.callee))
    if not isinstance(callee, t.CallableType):
        return [ANYTHING]
    mapping = map_actuals_to_formals(
        call.arg_kinds, call.arg_names, callee.arg_kinds, callee.arg_names, lambda _: ANYTHING.atoms[0]
    )
    return [StaticType.of(each) for each, actuals in zip(callee.arg_types, mapping, strict=True) if at in actuals]


def _origin(cx: Context, callee: n.Expression) -> str:
    """Where the code that takes the arguments is from. An exception keeps them, as a game's own class might."""
    found = referent(cx, callee)
    holders: list[n.TypeInfo | None] = []
    if isinstance(found, n.TypeInfo):
        is_own = found.has_base("builtins.BaseException") or found.is_named_tuple or found.typeddict_type
        holder = found.get_containing_type_info("__init__")
        holders = [None if is_own else found if holder is found.mro[-1] else holder]
    elif found and (not isinstance(found, n.Var) or standard_name(cx, callee)):
        # To typeshed `shuffle` and `bisect` are variables.
        return _origin_of(cx, found.fullname.rpartition(".")[0], found.fullname)
    elif isinstance(callee, n.MemberExpr) and not (receiver := cx.type_of(callee.expr)).is_open:
        if receiver.includes(RECORD) or callee.name == "__class__":
            # A record's methods are the runtime's, and keep what they are given, as a constructor may.
            return "dialect"
        holders = [info.get_containing_type_info(callee.name) for info in receiver.classes or receiver.infos]
    origins = {_origin_of(cx, holder.module_name, holder.fullname) if holder else "dialect" for holder in holders}
    return origins.pop() if len(origins) == 1 else "dialect"


def _origin_of(cx: Context, module: str, fullname: str) -> str:
    source = origin(cx, module)
    return "dialect" if source == "standard" and module.lstrip("_") not in _MOVERS and twin(cx, fullname) else source


def _is_blind(cx: Context, call: n.CallExpr, argument: n.Expression) -> bool:
    callee = call.callee
    if isinstance(callee, n.NameExpr | n.MemberExpr) and callee.name in _SHAPED:
        return True
    if standard_name(cx, callee) in _KEEPERS:
        return False
    others = [each for each in call.args if each is not argument and not standard_name(cx, each)]
    if isinstance(callee, n.MemberExpr) and not isinstance(referent(cx, callee.expr), n.MypyFile | n.TypeInfo):
        others.append(callee.expr)
    return not any(not cx.type_of(each).atoms or holds_loose(cx.type_of(each)) for each in [call, *others])
