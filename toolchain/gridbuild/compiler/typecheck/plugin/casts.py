"""The types of the casts that inference puts into the tree, each a call of a name that no program can spell."""

from collections.abc import Callable
from enum import StrEnum

from mypy import nodes as n
from mypy import types as t
from mypy.checker import TypeChecker
from mypy.checkexpr import has_ambiguous_uninhabited_component
from mypy.plugin import FunctionContext
from mypy.typevars import fill_typevars_with_any

from gridbuild.compiler.typecheck.mypy_internals import forget_narrowing

_ANY = t.AnyType(t.TypeOfAny.special_form)
# In place of a line number.
_ADDED = -2


class Cast(StrEnum):
    ANY = "$any"
    # Not None.
    PRESENT = "$present"
    # Each `float` in its type is `int | float`.
    WITH_INTS = "$with_ints"
    # A container that may come to hold anything.
    OPENED = "$opened"
    # A function that takes whatever it is given here, as a lambda does.
    AS_EXPECTED = "$as_expected"
    # An empty container, which has the type of its place.
    FILLED = "$filled"
    # Makes mypy forget how the variable was narrowed.
    FORGOTTEN = "$forgotten"
    # A function that joins a group, and one of a group that is called. Inference declares the types of these two.
    HELD = "$held"
    CALLED = "$called"


def cast_of(node: n.Node | None) -> Cast | None:
    callee = node.callee if isinstance(node, n.CallExpr) else None
    return Cast(callee.name) if isinstance(callee, n.NameExpr) and callee.name in HOOKS else None


def is_added_int(item: t.Type) -> bool:
    """Whether this member of a union is there only because `with_ints` has put it beside a float."""
    return item.line == _ADDED


def with_ints(whole: t.Type, integer: t.Instance, depth: int = 0) -> t.Type:
    def each(types: list[t.Type] | tuple[t.Type, ...]) -> list[t.Type]:
        return [with_ints(inner, integer, depth + 1) for inner in types]

    match t.get_proper_type(whole) if depth < 8 else None:
        case t.UnionType() as union:
            # An int that was there before is kept in place of one that is added.
            written = [item for item in union.items if item == integer]
            return t.UnionType(list(dict.fromkeys([*written, *t.flatten_nested_unions(each(union.items))])))
        case t.TupleType() as row if not row.partial_fallback.type.is_named_tuple:
            return row.copy_modified(items=each(row.items))
        case t.Instance() as number if number.type.fullname == "builtins.float":
            return t.UnionType([t.Instance(integer.type, [], line=_ADDED), fill_typevars_with_any(number.type)])
        case t.Instance() as generic if generic.args:
            return generic.copy_modified(args=each(generic.args))
    return whole


def _present(context: FunctionContext) -> t.Type:
    items = t.get_proper_types(t.flatten_nested_unions(context.arg_types[0]))
    return t.UnionType.make_union([item for item in items if not isinstance(item, t.NoneType)] or [_ANY])


def _with_ints(context: FunctionContext) -> t.Type:
    return with_ints(context.arg_types[0][0], context.api.named_generic_type("builtins.int", []))


def _opened(context: FunctionContext) -> t.Type:
    items = t.get_proper_types(t.flatten_nested_unions(context.arg_types[0]))
    return t.UnionType.make_union(
        [fill_typevars_with_any(at.type) if isinstance(at, t.Instance) else at for at in items]
    )


def _filled(context: FunctionContext) -> t.Type:
    """Or after `queue = deque()` mypy would take the variable to hold nothing, whatever its type."""
    assert isinstance(context.api, TypeChecker)
    made, expected = t.get_proper_type(context.arg_types[0][0]), context.api.type_context[-1]
    options = t.get_proper_types(t.flatten_nested_unions([expected])) if expected else []
    if isinstance(made, t.Instance) and has_ambiguous_uninhabited_component(made):
        return next((each for each in options if isinstance(each, t.Instance) and each.type is made.type), made)
    return made


def _as_expected(context: FunctionContext) -> t.Type:
    assert isinstance(context.api, TypeChecker)
    function, expected = t.get_proper_type(context.arg_types[0][0]), context.api.type_context[-1]
    options = t.get_proper_types(t.flatten_nested_unions([expected])) if expected else []
    wanted = next((each for each in options if isinstance(each, t.CallableType)), None)
    if options == [t.NoneType()]:
        # So that an overload for `key=None` is passed over.
        return function
    if not wanted or wanted.param_spec() or not isinstance(function, t.CallableType):
        return _ANY
    given = [_ANY if t.has_type_vars(each) else each for each in wanted.arg_types]
    return wanted.copy_modified(
        arg_types=given, ret_type=function.ret_type, variables=[], type_guard=None, type_is=None
    )


def _forgotten(context: FunctionContext) -> t.Type:
    assert isinstance(context.api, TypeChecker)
    forget_narrowing(context.api, context.args[0][0])
    return _ANY


HOOKS: dict[str, Callable[[FunctionContext], t.Type]] = {
    Cast.ANY: lambda _: _ANY,
    Cast.PRESENT: _present,
    Cast.WITH_INTS: _with_ints,
    Cast.OPENED: _opened,
    Cast.FILLED: _filled,
    Cast.FORGOTTEN: _forgotten,
    Cast.AS_EXPECTED: _as_expected,
    **dict.fromkeys((Cast.HELD, Cast.CALLED), lambda context: context.default_return_type),
}
