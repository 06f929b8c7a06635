"""Results that typeshed leaves as `Any` though they are made of floats, which must print as such."""

from collections.abc import Callable
from itertools import chain
from typing import TypeGuard

from mypy import nodes as n
from mypy import types as t
from mypy.maptype import map_instance_to_supertype
from mypy.plugin import FunctionContext, MethodContext

from gridbuild.compiler.typecheck.walk import fullname

_ARITHMETIC = [f"_operator.{name}" for name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow")]
_SAME_KIND = ("builtins.abs", "builtins.round", "_operator.abs", "_operator.neg", "_operator.pos")


def _name(declared: t.Type) -> str:
    proper = t.get_proper_type(declared)
    return proper.type.fullname if isinstance(proper, t.Instance) else ""


def items_of(declared: t.Type) -> list[t.Type]:
    proper = t.get_proper_type(declared)
    if isinstance(proper, t.TupleType):
        return list(proper.items)
    if isinstance(proper, t.Instance):
        for base in proper.type.mro:
            if base.fullname == "typing.Iterable":
                return [map_instance_to_supertype(proper, base).args[0]]
    return [t.NoneType()]


def _gives_float(operands: list[t.Type]) -> bool:
    names = set(map(_name, operands))
    return "builtins.float" in names and names <= {"builtins.float", "builtins.int"}


def _with_floats(context: FunctionContext, scalar: str = "builtins.float") -> t.Type:
    """The call's result, with `float` or another scalar for each `Any` in it."""

    def filled(declared: t.Type) -> t.Type:
        proper = t.get_proper_type(declared)
        if isinstance(proper, t.AnyType):
            return context.api.named_generic_type(scalar, [])
        if isinstance(proper, t.Instance):
            return proper.copy_modified(args=[filled(each) for each in proper.args])
        return proper

    return filled(context.default_return_type)


def _operation(context: FunctionContext) -> t.Type:
    """`operator.mul(speed, 2)`"""
    operands = [given for formal in context.arg_types for given in formal]
    return _with_floats(context) if _gives_float(operands) else context.default_return_type


def _is_either(declared: t.Type) -> bool:
    """Whether it is `int | float`."""
    return set(map(_name, t.flatten_nested_unions([declared]))) == {"builtins.float", "builtins.int"}


def _same_kind(context: FunctionContext) -> t.Type:
    """`abs` of an int is an int, where mypy joins the two results to `float`."""
    is_joined = _name(context.default_return_type) == "builtins.float"
    return next((each for each in context.arg_types[0] if is_joined and _is_either(each)), context.default_return_type)


def _applied(context: FunctionContext) -> t.Type:
    """`map(operator.mul, xs, ys)` and the like. mypy would fit a result of `Any` to whatever is wanted there."""
    nodes = [node for formal in context.args for node in formal]
    given = [each for formal in context.arg_types for each in formal]
    sources = [each for node, each in zip(nodes, given, strict=True) if fullname(node) not in _ARITHMETIC]
    is_float = len(sources) < len(given) and _gives_float([item for each in sources for item in items_of(each)])
    is_either = any(fullname(node) in _SAME_KIND for node in nodes) and any(map(_is_either, items_of(given[-1])))
    if not is_float and not is_either and not any(map(_gives_any, nodes, given)) and not _starts_otherwise(context):
        return context.default_return_type
    item = context.api.named_generic_type("builtins.float", []) if is_float else t.AnyType(t.TypeOfAny.special_form)
    default = t.get_proper_type(context.default_return_type)
    is_stream = _name(default) in ("builtins.map", "itertools.accumulate", "itertools.starmap")
    return default.copy_modified(args=[item]) if is_stream and isinstance(default, t.Instance) else item


def _starts_otherwise(context: FunctionContext) -> bool:
    """With no `initial`, `accumulate` first gives an item as it is, which typeshed takes for a result."""
    if _name(context.default_return_type) != "itertools.accumulate" or "initial" in chain(*context.arg_names):
        return False
    firsts = {_name(item) for source in context.arg_types[0] for item in items_of(source)}
    return firsts != set(map(_name, items_of(context.default_return_type)))


def _gives_any(node: n.Expression, declared: t.Type) -> bool:
    function = t.get_proper_type(declared)
    forms = function.items if isinstance(function, t.FunctionLike) else []
    return fullname(node) in _ARITHMETIC or any(isinstance(t.get_proper_type(f.ret_type), t.AnyType) for f in forms)


def _transposed(context: FunctionContext) -> t.Type:
    """`zip(*points)`"""
    given = zip(chain(*context.arg_kinds), chain(*context.arg_types), strict=True)
    sources = [(kind, each) for kind, each in given if not kind.is_named()]
    stars = [kind.is_star() for kind, _ in sources]
    rows = [row for _, each in sources for row in items_of(each)]
    names = {_name(item) for row in rows for item in items_of(row)}
    is_alike = all(stars) and len(names) == 1 and names <= {"builtins.float", "builtins.int", "builtins.str"}
    return _with_floats(context, names.pop()) if is_alike else context.default_return_type


def _measure(context: FunctionContext) -> t.Type:
    """typeshed says `float` for the mean of ints, which is an int if it is whole."""
    # With nothing expected of it, or `list(ints)` would be taken for a list of floats.
    given = (context.api.get_expression_type(data) for data in context.args[0])
    items = [item for data in given for item in items_of(data)]
    if set(map(_name, items)) == {"builtins.float"}:
        return context.default_return_type
    return t.AnyType(t.TypeOfAny.special_form)


def _keeping_ints(context: FunctionContext, result: t.Type | None = None) -> t.Type:
    """mypy takes an `int | float` for a float here, but an int gives an int."""
    result = result or context.default_return_type
    given = [t.flatten_nested_unions([each]) for formal in context.arg_types for each in formal]
    kinds = [set(map(_name, each)) for each in given]
    if (
        _name(result) != "builtins.float"
        or {"builtins.float"} in kinds
        or {"builtins.int", "builtins.float"} not in kinds
    ):
        return result
    return t.UnionType([context.api.named_generic_type("builtins.int", []), result])


HOOKS: dict[str, Callable[[FunctionContext], t.Type]] = {
    **dict.fromkeys(("_operator.neg", "_operator.pos", "_operator.abs"), _keeping_ints),
    **dict.fromkeys(_ARITHMETIC, _operation),
    **dict.fromkeys(("builtins.map", "itertools.accumulate", "itertools.starmap", "functools.reduce"), _applied),
    **dict.fromkeys(_SAME_KIND, _same_kind),
    "builtins.zip": _transposed,
    **dict.fromkeys(
        (f"statistics.{name}" for name in ("mean", "harmonic_mean", "median", "variance", "pvariance")), _measure
    ),
}
POWERS = {"builtins.int.__pow__", "builtins.float.__pow__", "builtins.float.__rpow__"}


def operator_power(context: MethodContext) -> t.Type:
    return _power(context, [context.type, *context.arg_types[0]])


def function_power(context: FunctionContext) -> t.Type:
    return _keeping_ints(context, _power(context, [given for formal in context.arg_types for given in formal]))


def _power(context: MethodContext | FunctionContext, operands: list[t.Type]) -> t.Type:
    """typeshed says `Any`, since the result may be complex or a float. The runtime raises for a complex one."""
    proper = [item.fallback if isinstance(item, t.LiteralType) else item for item in t.get_proper_types(operands)]
    classes = [item.type for item in proper if isinstance(item, t.Instance)]
    default = t.get_proper_type(context.default_return_type)
    if len(classes) != 2 or not isinstance(default, t.AnyType):
        return default
    if all(info.has_base("builtins.int") for info in classes):
        exponent = t.get_proper_type(operands[1])
        known = getattr(exponent, "last_known_value", None) or exponent
        if isinstance(known, t.LiteralType) and isinstance(known.value, int):
            return context.api.named_generic_type("builtins.int" if known.value >= 0 else "builtins.float", [])
        # An int unless the exponent is negative: `Any` keeps the operations on it generic.
        return t.UnionType([context.api.named_generic_type("builtins.int", []), default])
    if all(info.has_base("builtins.int") or info.has_base("builtins.float") for info in classes):
        return context.api.named_generic_type("builtins.float", [])
    return default


def is_total(node: n.Node) -> TypeGuard[n.CallExpr]:
    """Whether it is a sum or a product, which with no items is its start: by default an int."""
    return isinstance(node, n.CallExpr) and fullname(node.callee) in ("builtins.sum", "math.prod")


def total(context: FunctionContext) -> t.Type:
    """The sum of floats is a float, though typeshed adds the int of an empty sum."""
    default = t.get_proper_type(context.default_return_type)
    items = t.get_proper_types([item for given in context.arg_types[0] for item in items_of(given)])
    if anything := next((item for item in items if isinstance(item, t.AnyType)), None):
        # mypy picks the first overload, which is for bools.
        return anything
    if isinstance(default, t.UnionType):
        rest = [item for item in t.get_proper_types(default.items) if not isinstance(item, t.LiteralType)]
        if len(rest) == 1 and isinstance(rest[0], t.Instance) and rest[0].type.fullname == "builtins.float":
            return rest[0]
    return default
