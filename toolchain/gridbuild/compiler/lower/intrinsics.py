"""Standard functions that the compiler lowers itself: for speed where types allow, or because they need its knowledge.

Each returns None to leave the call to its row.
"""

from collections.abc import Callable

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analyse.tree import fullname, walk
from gridbuild.compiler.lower import comprehensions, core, numbers, spelling
from gridbuild.compiler.lower.arguments import (
    announce_keywords,
    keywords,
    lower_arguments,
    positional,
)
from gridbuild.compiler.lower.assignment import tuple_code
from gridbuild.compiler.lower.class_values import class_choices, class_of_value, instance_test, unavailable
from gridbuild.compiler.lower.constants import constant_of
from gridbuild.compiler.lower.context import Context, Refusal, Value
from gridbuild.compiler.lower.core import Expr
from gridbuild.compiler.lower.facts import Needs
from gridbuild.compiler.lower.guards import checked, flow, present
from gridbuild.compiler.lower.items import narrow_text
from gridbuild.compiler.lower.kinds import Kind
from gridbuild.compiler.lower.lookup import candidate_rows
from gridbuild.compiler.lower.operators import binary
from gridbuild.compiler.lower.symbols import is_foreign
from gridbuild.compiler.lower.text import as_text, formatted
from gridbuild.compiler.lower.truth import boolean, condition

Intrinsic = Callable[[Context, n.CallExpr], Value | None]
INTRINSICS: dict[str, Intrinsic] = {}


def _intrinsic(*names: str, count: tuple[int, ...] = ()) -> Callable[[Intrinsic], Intrinsic]:
    """Register for the calls that have one of `count` plain positional arguments, or with no `count` for all."""

    def register(lower: Intrinsic) -> Intrinsic:
        def guarded(cx: Context, call: n.CallExpr) -> Value | None:
            fits = not count or (len(call.args) in count and all(kind == n.ARG_POS for kind in call.arg_kinds))
            return lower(cx, call) if fits else None

        INTRINSICS.update(dict.fromkeys(names, guarded))
        return lower

    return register


def _name(call: n.CallExpr) -> str:
    return getattr(call.callee, "fullname", "").rpartition(".")[2]


def _as_typed(cx: Context, node: n.Expression) -> Value:
    """The value, as the type that mypy gives it."""
    value = present(cx, cx.value(node))
    return Value(flow(cx, value, value.narrowed), value.narrowed, node) if value.narrowed else value


@_intrinsic("builtins.len", count=(1,))
def _len(cx: Context, call: n.CallExpr) -> Value:
    value = present(cx, cx.value(call.args[0]))
    kind = value.kind
    if kind.is_array or (kind.only and kind.infos and is_foreign(cx, kind.infos[0])):
        return numbers.integer(cx, core.attr(value.code, "length"), numbers.LENGTH)
    if kind.is_a("builtins.dict", "builtins.set", "builtins.frozenset"):
        return numbers.integer(cx, core.attr(value.code, "size"), numbers.LENGTH)
    if kind.is_a("collections.deque"):
        return numbers.integer(cx, cx.run("dequeLength", value.code), numbers.LENGTH)
    if cx.is_text(value):
        setup: list[Expr] = []
        text = cx.hold(value.code, setup)
        is_new = isinstance(call.args[0], n.CallExpr | n.OpExpr)
        narrow = cx.run("narrowOrEmpty", text) if is_new else narrow_text(cx, text)
        code = core.op(core.attr(narrow, "length"), "||", cx.run("strLen", text))
        return numbers.integer(cx, core.after(setup, code), numbers.LENGTH)
    return numbers.integer(cx, cx.run("len", value.code), (0, numbers.ANY_INT[1]))


@_intrinsic("builtins.abs", count=(1,))
def _abs(cx: Context, call: n.CallExpr) -> Value | None:
    if not cx.kind(call.args[0]).is_number:
        return None
    value = _as_typed(cx, call.args[0])
    code = core.math("abs", value.code)
    if value.kind.is_int:
        return numbers.integer(cx, code, (0, max(map(abs, numbers.bounds(value)))))
    return Value(code, value.kind, call, span=numbers.ANY_FLOAT)


@_intrinsic("builtins.int", "math.trunc", "math.floor", "math.ceil", count=(1,))
def _to_int(cx: Context, call: n.CallExpr) -> Value | None:
    if not cx.kind(call.args[0]).is_number:
        return None
    value = _as_typed(cx, call.args[0])
    if value.kind.is_int:
        return numbers.integer(cx, numbers.primitive(value), numbers.bounds(value))
    name = _name(call)
    if name == "round":
        return numbers.integer(cx, cx.run("round", numbers.primitive(value)))
    return numbers.integer(cx, cx.run("wholeToInt", core.math("trunc" if name == "int" else name, value.code)))


@_intrinsic("builtins.round", count=(1, 2))
def _round(cx: Context, call: n.CallExpr) -> Value | None:
    if len(call.args) == 1:
        return _to_int(cx, call)
    if not cx.kind(call.args[0]).is_float or not cx.kind(call.args[1]).is_int:
        return None
    return numbers.real(cx, cx.run("roundFloat", *(numbers.primitive(_as_typed(cx, each)) for each in call.args)))


@_intrinsic("builtins.float", count=(1,))
def _float(cx: Context, call: n.CallExpr) -> Value | None:
    text = constant_of(cx, call.args[0])
    if text in ("inf", "-inf"):
        return numbers.number(cx, float(text))
    if not cx.kind(call.args[0]).is_number:
        return None
    return numbers.as_float(cx, call.args[0]) or numbers.real(cx, numbers.primitive(_as_typed(cx, call.args[0])))


@_intrinsic("builtins.bool", count=(1,))
def _bool(cx: Context, call: n.CallExpr) -> Value:
    return boolean(cx, condition(cx, call.args[0]))


@_intrinsic("builtins.str", "builtins.repr", "builtins.ascii", count=(1,))
def _str(cx: Context, call: n.CallExpr) -> Value:
    return Value(as_text(cx, cx.value(call.args[0]), _name(call)), cx.builtin("str"), call)


@_intrinsic("builtins.format", count=(2,))
def _format(cx: Context, call: n.CallExpr) -> Value | None:
    if not isinstance(call.args[1], n.StrExpr):
        return None
    return cx.typed(formatted(cx, cx.value(call.args[0]), cx.code(call.args[1])), call)


@_intrinsic("builtins.pow", count=(2,))
def _pow(cx: Context, call: n.CallExpr) -> Value:
    return binary(cx, "**", cx.value(call.args[0]), cx.value(call.args[1]), cx.kind(call))


@_intrinsic("builtins.divmod", count=(2,))
def _divmod(cx: Context, call: n.CallExpr) -> Value | None:
    if not all(cx.kind(each).is_int or cx.kind(each).is_float for each in call.args):
        return None
    setup: list[Expr] = []
    left, right = (cx.held(_as_typed(cx, each), setup) for each in call.args)
    parts = [binary(cx, operator, left, right, cx.kind(call)).code for operator in ("//", "%")]
    return cx.typed(core.after(setup, tuple_code(cx, parts)), call)


@_intrinsic("builtins.min", "builtins.max")
def _extreme(cx: Context, call: n.CallExpr) -> Value | None:
    if call.args and isinstance(call.args[0], n.GeneratorExpr):
        return comprehensions.reduce_generator(cx, _name(call), call)
    if by_key := comprehensions.extreme_by_key(cx, _name(call), call):
        return by_key
    if len(call.args) < 2 or set(call.arg_kinds) != {n.ARG_POS} or not all(cx.kind(a).is_number for a in call.args):
        return None
    setup: list[Expr] = []
    values = [cx.held(_as_typed(cx, each), setup) for each in call.args]
    best = values[0].code
    for value in values[1:]:
        # Not Math.min: the first of equals wins, and NaN is not catching.
        best = cx.hold(best, setup)
        best = core.choose(core.op(value.code, "<" if _name(call) == "min" else ">", best), value.code, best)
    spans = [value.span for value in values if value.span]
    pick = min if _name(call) == "min" else max
    span = (pick(low for low, _ in spans), pick(high for _, high in spans)) if len(spans) == len(values) else None
    kind = cx.kind(call) if cx.kind(call).is_number else cx.builtin("float")
    return Value(core.after(setup, best), kind, call, span=span)


@_intrinsic("builtins.sum", "builtins.any", "builtins.all", "builtins.next")
def _reduction(cx: Context, call: n.CallExpr) -> Value | None:
    if call.arg_kinds[:1] != [n.ARG_POS]:
        return None
    source = call.args[0]
    if isinstance(source, n.GeneratorExpr) and (value := comprehensions.reduce_generator(cx, _name(call), call)):
        return value
    # Where `Any` leaves the overload open, mypy types the argument for the first, which is that of ints.
    if _name(call) != "sum" or cx.kind(call).has_any or any(kind.is_star() for kind in call.arg_kinds):
        return None
    kinds = [cx.kind(source).item, *map(cx.kind, call.args[1:])]
    if all(kind.is_int for kind in kinds):
        return numbers.integer(cx, cx.run("sumInts", *(_as_typed(cx, each).code for each in call.args)))
    if kinds[0].is_float and kinds[-1].is_number:
        return numbers.real(cx, cx.run("sumFloats", *(_as_typed(cx, each).code for each in call.args)))
    return None


@_intrinsic("builtins.list", "builtins.tuple", "builtins.set", count=(1,))
def _collect(cx: Context, call: n.CallExpr) -> Value | None:
    source, item = call.args[0], cx.kind(call).item
    if not isinstance(source, n.GeneratorExpr) or comprehensions.may_stop(source):
        return None
    if cx.kind(call).is_a("builtins.set"):
        return cx.typed(comprehensions.as_set(cx, source, item), call)
    items = comprehensions.as_list(cx, source, item)
    return cx.typed(cx.run("tupleFrom", items) if cx.kind(call).is_a("builtins.tuple") else items, call)


@_intrinsic("builtins.isinstance", count=(2,))
def _isinstance(cx: Context, call: n.CallExpr) -> Value:
    return boolean(cx, instance_test(cx, cx.value(call.args[0]), class_choices(cx, call.args[1]), call))


@_intrinsic("builtins.issubclass", count=(2,))
def _issubclass(cx: Context, call: n.CallExpr) -> Value:
    return boolean(cx, cx.run("isSubclass", *map(cx.code, call.args)))


@_intrinsic("builtins.callable", count=(1,))
def _callable(cx: Context, call: n.CallExpr) -> Value:
    return boolean(cx, cx.run("isCallable", cx.code(call.args[0])))


@_intrinsic("builtins.type", count=(1,))
def _type(cx: Context, call: n.CallExpr) -> Value:
    return cx.typed(class_of_value(cx, cx.value(call.args[0]), call), call)


@_intrinsic("builtins.object", count=(0,))
def _object(cx: Context, call: n.CallExpr) -> Value:
    return cx.typed(core.New(cx.runtime("PlainObject"), []), call)


@_intrinsic("builtins.hash")
def _hash(cx: Context, call: n.CallExpr) -> Value | None:
    """CPython's own hashes differ from run to run, so only dicts and sets may see one."""
    if not (_is_hashing(cx) or cx.discarded is call or any(_compares_hashes(node, call) for node in walk(cx.tree))):
        raise unavailable(call, "builtins.hash")
    return None


def _is_hashing(cx: Context) -> bool:
    return any(scope.function and scope.function.name == "__hash__" for scope in cx.scope.chain())


def _compares_hashes(node: n.Node, call: n.CallExpr) -> bool:
    """`hash(a) == hash(b)`"""
    if not isinstance(node, n.ComparisonExpr) or call not in node.operands or set(node.operators) != {"=="}:
        return False
    return all(fullname(getattr(each, "callee", None)) == "builtins.hash" for each in node.operands)


@_intrinsic("builtins.id", count=(1,))
def _id(cx: Context, call: n.CallExpr) -> Value | None:
    is_own = all(info.module_name in cx.facts.trees for info in cx.kind(call.args[0]).infos)
    if not _is_hashing(cx) or not is_own or cx.kind(call.args[0]).is_open:
        return None
    return numbers.integer(cx, cx.run("objectHash", cx.code(call.args[0])))


@_intrinsic("builtins.staticmethod", count=(1,))
def _static(cx: Context, call: n.CallExpr) -> Value | None:
    return Value(cx.code(call.args[0]), node=call) if cx.scope.role == "class" else None


@_intrinsic("typing.get_args", count=(1,))
def _literal_values(cx: Context, call: n.CallExpr) -> Value:
    alias = getattr(call.args[0], "node", None)
    choices = t.get_proper_types(t.flatten_nested_unions([alias.target])) if isinstance(alias, n.TypeAlias) else []
    values = [each.value for each in choices if isinstance(each, t.LiteralType) and not each.is_enum_literal()]
    if not values or len(values) < len(choices) or not _is_one_literal(cx, alias):
        hint = 'it takes a name for one `Literal`, as in `Suit = Literal["clubs", "hearts"]`'
        raise Refusal(call, "this form of `get_args` is not available in game code", hint)
    return cx.typed(
        tuple_code(cx, [core.const(each) for each in values if not isinstance(each, t.SentinelValue)]), call
    )


def _is_one_literal(cx: Context, alias: n.SymbolNode | None) -> bool:
    """mypy sees the same in a union of literals and in a `type` statement, where Python does not."""
    module, _, name = alias.fullname.rpartition(".") if alias else ("", "", "")
    written = cx.facts.values.get((module, name))
    return isinstance(written, n.IndexExpr) and fullname(written.base) == "typing.Literal"


@_intrinsic("builtins.getattr", "builtins.hasattr", "builtins.setattr", count=(2, 3))
def _by_name(cx: Context, call: n.CallExpr) -> Value | None:
    name = call.args[1].value if isinstance(call.args[1], n.StrExpr) else ""
    receiver = cx.value(call.args[0])
    is_special = name.startswith("__") and name != "__name__"
    if (
        not name
        or is_special
        or candidate_rows(cx, receiver.kind, name)
        or receiver.kind.is_a("builtins.str", "builtins.list")
    ):
        raise unavailable(call, f"builtins.{_name(call)}")
    cx.need(Needs(names=name == "__name__"))
    rest = [cx.code(each) for each in call.args[2:]]
    if _name(call) == "setattr":
        return set_attribute(cx, call, "setAttribute")
    function = "attribute" if _name(call) == "getattr" else "hasAttribute"
    return cx.typed(cx.run(function, receiver.code, core.const(name), *rest), call)


def set_attribute(cx: Context, call: n.CallExpr, function: str) -> Value:
    """`setattr`, and the `object.__setattr__` with which a frozen dataclass sets its own fields."""
    if call.arg_kinds != [n.ARG_POS] * 3 or not isinstance(call.args[1], n.StrExpr):
        raise unavailable(call, "builtins.setattr")
    receiver, name, value = cx.value(call.args[0]), call.args[1].value, cx.value(call.args[2])
    info = next(iter(receiver.kind.infos), None)
    symbol = info.get(name) if info else None
    code = checked(cx, value.code, Kind.of(symbol.type)) if symbol and isinstance(symbol.node, n.Var) else value.code
    spelled = spelling.attribute(name, info) if function == "define" else name
    return Value(core.after([cx.run(function, receiver.code, core.const(spelled), code)], core.NULL), node=call)


@_intrinsic("typing.assert_never", count=(1,))
def _assert_never(cx: Context, call: n.CallExpr) -> Value:
    return Value(cx.run("unreachable", cx.code(call.args[0])), node=call)


@_intrinsic("functools.partial")
def _partial(cx: Context, call: n.CallExpr) -> Value:
    arguments = lower_arguments(cx, call)
    announce_keywords(cx, arguments)
    return cx.typed(cx.run("partial", core.array(positional(cx, arguments)), keywords(cx, arguments)), call)


@_intrinsic("functools.wraps", count=(1,))
def _wraps(cx: Context, call: n.CallExpr) -> Value:
    return cx.typed(cx.run("wraps", cx.code(call.args[0])), call)


@_intrinsic("functools.update_wrapper", count=(2,))
def _update_wrapper(cx: Context, call: n.CallExpr) -> Value:
    setup: list[Expr] = []
    wrapper = cx.hold(cx.code(call.args[0]), setup)
    return cx.typed(core.after(setup, core.call(cx.run("wraps", cx.code(call.args[1])), wrapper)), call)


@_intrinsic("dataclasses.replace", "copy.replace")
def _replace(cx: Context, call: n.CallExpr) -> Value:
    first, *changes = lower_arguments(cx, call)
    if first.stars or first.name:
        raise Refusal(call, "this form of `replace` is not available in game code", "pass the object first")
    return cx.typed(cx.run("replaced", first.value.code, keywords(cx, changes)), call)


@_intrinsic("dataclasses.asdict", "dataclasses.astuple", "dataclasses.fields", "dataclasses.is_dataclass")
def _dataclass_tool(cx: Context, call: n.CallExpr) -> Value:
    if len(call.args) != 1 or call.arg_kinds[0].is_star():
        raise Refusal(call, f"this form of `{_name(call)}` is not available in game code", "pass the object alone")
    function = {"asdict": "asDict", "astuple": "asTuple", "fields": "fieldsOf", "is_dataclass": "isDataclass"}
    return cx.typed(cx.run(function[_name(call)], cx.code(call.args[0])), call)
