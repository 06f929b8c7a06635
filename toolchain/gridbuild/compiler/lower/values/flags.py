"""Operators on two flags of one class, which look their results up by their bits (runtime/objects/enums.js).

    a | b                ->    a.$table[a.$bits | b.$bits] ?? a.__or__(b)
    if a & Status.HOT    ->    if ((a._value_ & 4) !== 0)

The `$bits` of a flag past 31 bits are all set, which leads out of the table unless they are masked.
"""

import ast
import operator as op

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.resolve import referent
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.special_methods import is_from_flag
from gridbuild.compiler.typecheck.walk import bound_names, fullname
from gridbuild.support.dataclass import dataclass

_OPERATORS = {"|": ("or", op.or_), "&": ("and", op.and_), "^": ("xor", op.xor)}
_LIMIT = 2**30


@dataclass(frozen=True)
class _Bits(Value):
    """A flag whose value is sure to be small, with code for that value which can run in place of the flag's."""

    bits: Expr = js.NULL
    # The code that `bits` stands for. A copy of the value may be given other code.
    of: Expr = js.NULL


def _with_bits(value: Value, bits: Expr) -> Value:
    return _Bits(value.code, value.type, value.node, bits=bits, of=value.code)


def _bits(cx: Context, value: Value) -> Expr | None:
    if isinstance(value, _Bits) and value.code is value.of:
        return value.bits
    node, info = value.node, value.type.infos[0]
    is_member = isinstance(node, n.MemberExpr) and isinstance(value.code, ast.Name) and referent(cx, node.expr) is info
    known = _member_values(info).get(node.name) if is_member and isinstance(node, n.MemberExpr) else None
    return None if known is None else js.const(known)


def _constant(cx: Context, value: Value) -> int | None:
    bits = _bits(cx, value)
    return bits.value if isinstance(bits, ast.Constant) and isinstance(bits.value, int) else None


def _member_values(info: n.TypeInfo) -> dict[str, int]:
    """Of a class whose members are all written as a small int, `1 << 3` or `auto()`. Else empty."""
    values: dict[str, int] = {}
    for statement in info.defn.defs.body:
        if not isinstance(statement, n.AssignmentStmt) or not set(bound_names(statement)) & set(info.enum_members):
            continue
        match statement.lvalues, statement.rvalue:
            case [n.NameExpr(name=name)], n.IntExpr(value=value):
                values[name] = value
            case [n.NameExpr(name=name)], n.OpExpr(op="<<", left=n.IntExpr(value=1), right=n.IntExpr(value=shift)):
                values[name] = 1 << min(shift, 31)
            case [n.NameExpr(name=name)], n.CallExpr(callee=callee) if fullname(callee) == "enum.auto":
                values[name] = 1 << max(values.values(), default=0).bit_length()
            case _:
                return {}
    own = [base for base in info.mro if base.module_name not in ("enum", "builtins")]
    is_custom = any(name in base.names for base in own for name in ("_generate_next_value_", "__new__", "__init__"))
    return values if not is_custom and set(values) == set(info.enum_members) and max(values.values()) < _LIMIT else {}


def combined_flags(cx: Context, operator: str, left: Value, right: Value) -> Value | None:
    name, combine = _OPERATORS.get(operator, ("", op.or_))
    if not name or left.type != right.type or not is_from_flag(left.type, f"__{name}__"):
        return None
    if left.type.infos[0].get(f"__i{name}__"):
        return None
    setup: list[Expr] = []
    first, second = _constant(cx, left), _constant(cx, right)
    # The code of a constant has no effect, and is needed only where the table has nothing yet.
    a, b = cx.hold(left.code, setup), right.code if second is not None else cx.hold(right.code, setup)
    theirs = js.attr(b, "_value_" if operator == "&" else "$bits") if second is None else js.const(second)
    looked_up = js.index(js.attr(a, "$table"), js.op(js.attr(a, "$bits"), operator, theirs))
    result = Value(js.after(setup, js.op(looked_up, "??", js.method(a, f"__{name}__", b))), left.type)
    if first is not None and second is not None:
        return _with_bits(result, js.const(combine(first, second)))
    if operator == "&" and second is not None:
        return _with_bits(result, js.op(_bits(cx, left) or js.attr(left.code, "_value_"), "&", js.const(second)))
    return result


def inverted_flag(cx: Context, operand: Value, result: Value) -> Value:
    if not is_from_flag(operand.type, "__invert__") or (known := _constant(cx, operand)) is None:
        return result
    singles = {value for value in _member_values(operand.type.infos[0]).values() if value.bit_count() == 1}
    return _with_bits(result, js.const(sum(singles) & ~known))


def is_set(cx: Context, flag: Value) -> Expr | None:
    """A flag's truth."""
    if not is_from_flag(flag.type, "__bool__"):
        return None
    return js.op(_bits(cx, flag) or js.attr(flag.code, "$bits"), "!==", js.const(0))


def has_flag(cx: Context, item: Value, container: Value) -> Expr | None:
    if item.type != container.type or not is_from_flag(container.type, "__contains__"):
        return None
    if (known := _constant(cx, item)) is not None:
        return js.op(js.op(js.attr(container.code, "_value_"), "&", js.const(known)), "===", js.const(known))
    setup: list[Expr] = []
    part, whole = cx.hold(item.code, setup), cx.hold(container.code, setup)
    bits = js.attr(part, "$bits")
    quick = js.op(js.op(js.attr(whole, "_value_"), "&", bits), "===", bits)
    return js.after(setup, js.choose(js.op(bits, ">=", js.const(0)), quick, js.method(whole, "__contains__", part)))
