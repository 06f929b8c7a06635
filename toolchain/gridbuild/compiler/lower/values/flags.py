"""Operators on two flags of one class, which look their results up by their bits (runtime/objects/enums.js).

a | b    ->    a.$table[a.$bits | b.$bits] ?? a.__or__(b)
"""

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.special_methods import is_from_flag

_METHODS = {"|": "or", "&": "and", "^": "xor"}


def combined_flags(cx: Context, operator: str, left: Value, right: Value) -> Value | None:
    name = _METHODS.get(operator)
    if not name or left.type != right.type or not is_from_flag(left.type, f"__{name}__"):
        return None
    if left.type.infos[0].get(f"__i{name}__"):
        return None
    setup: list[Expr] = []
    a, b = cx.hold(left.code, setup), cx.hold(right.code, setup)
    # The `$bits` of a flag that is too wide are all set, which leads out of the table unless it is masked.
    bits = js.op(js.attr(a, "$bits"), operator, js.attr(b, "_value_" if operator == "&" else "$bits"))
    code = js.op(js.index(js.attr(a, "$table"), bits), "??", js.method(a, f"__{name}__", b))
    return Value(js.after(setup, code), left.type)


def has_flag(cx: Context, item: Value, container: Value) -> Expr | None:
    if item.type != container.type or not is_from_flag(container.type, "__contains__"):
        return None
    setup: list[Expr] = []
    part, whole = cx.hold(item.code, setup), cx.hold(container.code, setup)
    bits = js.attr(part, "$bits")
    quick = js.op(js.op(js.attr(whole, "_value_"), "&", bits), "===", bits)
    return js.after(setup, js.choose(js.op(bits, ">=", js.const(0)), quick, js.method(whole, "__contains__", part)))
