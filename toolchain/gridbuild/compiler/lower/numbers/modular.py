"""Int arithmetic that `%` or `&` reduces at once, as in a hash or a random generator: exact however large it gets."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.constants import SAFE, constant_of
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.scope import FunctionScope
from gridbuild.compiler.lower.value import Range, Value
from gridbuild.compiler.lower.values.type_checks import present
from gridbuild.compiler.typecheck.static_type import ANYTHING
from gridbuild.compiler.typecheck.walk import only, walk
from gridbuild.support.dataclass import dataclass

_WIDE = {
    "+": "wideAdd",
    "-": "wideSub",
    "*": "wideMul",
    "**": "widePow",
    "<<": "wideShiftLeft",
    ">>": "wideShiftRight",
    "&": "wideAnd",
    "|": "wideOr",
    "^": "wideXor",
    "%": "wideMod",
    "//": "wideFloorDiv",
}
_GROWING = ("+", "-", "*", "**", "<<")
# The range of a wide variable.
_UNBOUNDED: Range = (-math.inf, math.inf)


@dataclass
class _Tree:
    operator: str
    left: "_Tree | Value"
    right: "_Tree | Value"


def fuse_reductions(cx: Context, statements: Sequence[n.Statement]) -> list[n.Statement]:
    """`h *= PRIME` followed by `h &= MASK` reduces at once too, so the two become one statement."""
    fused: list[n.Statement] = []
    for statement in statements:
        if fused and isinstance(statement, n.OperatorAssignmentStmt) and (both := _fused(cx, fused[-1], statement)):
            fused[-1] = both
        else:
            fused.append(statement)
    return [_spelled_out(cx, statement) for statement in fused]


def _operation(cx: Context, operator: str, left: n.Expression, right: n.Expression, place: n.Context) -> n.OpExpr:
    node = n.OpExpr(operator, left, right)
    node.set_line(place)
    is_int = cx.type_of(left).is_int and cx.type_of(right).is_int
    cx.types.replaced[node] = (cx.builtin("int") if is_int else ANYTHING).atoms[0]
    return node


def _spelled_out(cx: Context, statement: n.Statement) -> n.Statement:
    """`h ^= x` as `h = h ^ x`, where `h` is wide."""
    if not isinstance(statement, n.OperatorAssignmentStmt) or statement.op not in _WIDE:
        return statement
    if not is_wide(cx, statement.lvalue):
        return statement
    target = statement.lvalue
    spelled = n.AssignmentStmt([target], _operation(cx, statement.op, target, statement.rvalue, statement))
    spelled.set_line(statement)
    return spelled


def is_wide(cx: Context, node: n.Expression) -> bool:
    """Whether it names a variable that may hold a bigint (see wide_variables.py)."""
    return isinstance(node, n.NameExpr) and node.node in cx.types.wide


def _is_same_place(first: n.Expression, second: n.Expression) -> bool:
    if isinstance(first, n.MemberExpr) and isinstance(second, n.MemberExpr):
        return first.name == second.name and _is_same_place(first.expr, second.expr)
    return isinstance(first, n.NameExpr) and isinstance(second, n.NameExpr) and first.node is second.node


def _fused(cx: Context, first: n.Statement, second: n.OperatorAssignmentStmt) -> n.Statement | None:
    variable = second.lvalue
    if second.op not in ("%", "&") or not _is_plain_place(cx, variable):
        return None
    if not constant_of(cx, second.rvalue) and not _can_fail_unseen(cx, variable, second.rvalue):
        return None
    if isinstance(first, n.OperatorAssignmentStmt) and first.op in _WIDE:
        target, value = first.lvalue, _operation(cx, first.op, first.lvalue, first.rvalue, first)
    elif isinstance(first, n.AssignmentStmt) and len(first.lvalues) == 1 and isinstance(first.rvalue, n.OpExpr):
        target, value = first.lvalues[0], first.rvalue
    else:
        return None
    if not _is_int(cx, variable):
        return None
    if not _is_same_place(target, variable) or not is_reduced(cx, second.op, value, second.rvalue):
        return None
    both = n.AssignmentStmt([target], _operation(cx, second.op, value, second.rvalue, first))
    both.set_line(first)
    return both


def _can_fail_unseen(cx: Context, variable: n.Expression, modulus: n.Expression) -> bool:
    """A modulus that is no constant may be zero. Nothing must then see that the variable has missed a step."""
    if not isinstance(variable, n.NameExpr) or variable.kind != n.LDEF or not isinstance(cx.scope, FunctionScope):
        return False
    is_plain = _is_plain_place(cx, modulus) and not _is_same_place(variable, modulus)
    is_own = variable.name in cx.scope.names and variable.name not in cx.scope.shared
    return is_plain and is_own and not only(walk(cx.scope.function), n.TryStmt, n.WithStmt)


def _is_plain_place(cx: Context, node: n.Expression) -> bool:
    """A variable, or an attribute of one whose setting runs no code."""
    if not isinstance(node, n.MemberExpr) or not isinstance(node.expr, n.NameExpr):
        return isinstance(node, n.NameExpr)
    symbols = [info.get(node.name) for info in cx.type_of(node.expr).infos]
    return bool(symbols) and all(symbol and isinstance(symbol.node, n.Var) for symbol in symbols)


def is_int_operation(cx: Context, node: n.Expression) -> bool:
    return isinstance(node, n.OpExpr) and node.op in _WIDE and _is_int(cx, node)


def is_reduced(cx: Context, operator: str, left: n.Expression, right: n.Expression) -> bool:
    operands = (left, right)
    if cx.features.big_ints:
        return False
    if operator not in ("%", "&", ">>", "//") or not all(_is_int(cx, each) for each in operands):
        return False
    if operator in ("%", "&"):
        return any(_can_grow(cx, each) for each in operands)
    if any(is_wide(cx, node) for each in operands for node in walk(each) if isinstance(node, n.Expression)):
        return True
    # The top bits of a 64-bit step. Other quotients are left to the quick way.
    values = [constant_of(cx, node) for each in operands for node in walk(each) if isinstance(node, n.Expression)]
    return any(isinstance(value, int) and abs(value) > SAFE for value in values)


def reduce(cx: Context, operator: str, left: n.Expression | Value, right: n.Expression) -> Value:
    tree = _Tree(operator, left if isinstance(left, Value) else _tree(cx, left), _tree(cx, right))
    return _if_ints(cx, tree, _reduce_ints)


def unreduced(cx: Context, node: n.OpExpr) -> Value:
    """An operation whose result goes into a wide variable, as large as it is."""
    tree = _Tree(node.op, _tree(cx, node.left), _tree(cx, node.right))
    return _if_ints(cx, tree, lambda cx, ints: Value(_wide(cx, ints), cx.builtin("int")))


def _if_ints(cx: Context, tree: _Tree, lower: Callable[[Context, _Tree], Value]) -> Value:
    are_ints = all(leaf.type.is_int for leaf in _leaves(tree))
    if are_ints and not _doubtful_exponents(tree):
        return lower(cx, tree)
    # Only at run time does it show whether these are all ints.
    setup: list[Expr] = []
    held = _mapped(tree, lambda leaf: cx.held(leaf, setup))
    tests = [
        cx.run("isWide" if leaf.range == _UNBOUNDED else "isInt", leaf.code)
        for leaf in _leaves(held)
        if not leaf.type.is_int
    ]
    ints = _mapped(held, lambda leaf: Value(leaf.code, cx.builtin("int"), range=leaf.range))
    tests += [js.op(_wide(cx, exponent), ">=", js.const(0)) for exponent in _doubtful_exponents(ints)]
    code = js.choose(js.all_of(tests), lower(cx, ints).code, _generic(cx, held))
    return Value(js.after(setup, code), ANYTHING)


def _doubtful_exponents(tree: _Tree | Value) -> list[_Tree | Value]:
    """Those that may be negative, which makes the power a float. Inner ones come first."""
    if isinstance(tree, Value):
        return []
    is_sure = tree.operator != "**" or (isinstance(tree.right, Value) and arithmetic.bounds(tree.right)[0] >= 0)
    return [*_doubtful_exponents(tree.left), *_doubtful_exponents(tree.right), *[tree.right] * (not is_sure)]


def _leaves(tree: _Tree | Value) -> list[Value]:
    return [tree] if isinstance(tree, Value) else [*_leaves(tree.left), *_leaves(tree.right)]


def _mapped(tree: _Tree, change: Callable[[Value], Value]) -> _Tree:
    left, right = (
        change(part) if isinstance(part, Value) else _mapped(part, change) for part in (tree.left, tree.right)
    )
    return _Tree(tree.operator, left, right)


def _generic(cx: Context, tree: _Tree | Value) -> Expr:
    if isinstance(tree, _Tree):
        return cx.run(arithmetic.GENERIC[tree.operator], _generic(cx, tree.left), _generic(cx, tree.right))
    if tree.range == _UNBOUNDED:
        return cx.run("settled", tree.code)
    value = arithmetic.literal(tree)
    return js.const(float(value)) if value and SAFE < abs(value) < 2**1000 else tree.code


def _reduce_ints(cx: Context, tree: _Tree) -> Value:
    operator = tree.operator
    if operator == "&" and isinstance(tree.left, Value) and arithmetic.literal(tree.left) is not None:
        tree.left, tree.right = tree.right, tree.left
    if _range_of(tree.left) and _range_of(tree.right):
        return _plain(cx, tree)
    if operator in (">>", "//"):
        return arithmetic.integer(cx, cx.run("narrow", _wide(cx, tree)))
    limit = arithmetic.literal(tree.right) if isinstance(tree.right, Value) else None
    mask = None
    if isinstance(limit, int) and limit > 0:
        mask = limit if operator == "&" else limit - 1 if limit.bit_count() == 1 else None
    if mask is not None and mask < 2**32 and (low := _low_bits(cx, tree.left)):
        masked = low if mask == 2**32 - 1 else js.op(low, "&", js.const(mask))
        return arithmetic.integer(cx, masked if mask < 2**31 else js.op(masked, ">>>", js.const(0)), (0, mask))
    tree = _Tree(operator, _with_bits_done(cx, tree.left), _with_bits_done(cx, tree.right))
    value_range = (0, limit) if isinstance(limit, int) and 0 < limit <= SAFE else arithmetic.ANY_INT
    if operator == "%" and _is_polynomial(tree.left) and isinstance(tree.right, Value) and _range_of(tree.right):
        return arithmetic.integer(cx, _remainder(cx, tree), value_range)
    if operator == "&" and (bit := _bit_test(cx, tree)):
        return arithmetic.integer(cx, bit, value_range)
    return arithmetic.integer(cx, cx.run("narrow", _wide(cx, tree)), value_range)


def _with_bits_done(cx: Context, tree: _Tree | Value) -> _Tree | Value:
    """With a value in place of each `^` or `|` that cannot pass 2**53."""
    if isinstance(tree, Value) or (tree.operator in "^|" and _range_of(tree)):
        return _plain(cx, tree)
    return _Tree(tree.operator, _with_bits_done(cx, tree.left), _with_bits_done(cx, tree.right))


def _bit_test(cx: Context, tree: _Tree) -> Expr | None:
    """`flags & (1 << n)`, where `n` is nearly always small."""
    flags, bit = tree.left, tree.right
    if not isinstance(flags, Value) or not isinstance(bit, _Tree) or bit.operator != "<<" or not _range_of(flags):
        return None
    if not isinstance(bit.left, Value) or arithmetic.literal(bit.left) != 1 or not isinstance(bit.right, Value):
        return None
    setup: list[Expr] = []
    flags, count = cx.held(flags, setup), cx.held(bit.right, setup)
    is_small = js.all_of([js.op(count.code, ">=", js.const(0)), js.op(count.code, "<", js.const(31))])
    quick = js.op(flags.code, "&", js.op(js.const(1), "<<", count.code))
    exact = cx.run("narrow", _wide(cx, _Tree("&", flags, _Tree("<<", bit.left, count))))
    return js.after(setup, js.choose(is_small, quick, exact))


def _is_int(cx: Context, node: n.Expression) -> bool:
    if isinstance(node, n.OpExpr) and node.op in _WIDE:
        return _is_int(cx, node.left) and _is_int(cx, node.right)
    typ = cx.type_of(node)
    return typ.may_be_int and not typ.includes("enum.IntFlag")


def _can_grow(cx: Context, node: n.Expression) -> bool:
    value = constant_of(cx, node)
    if isinstance(value, int):
        return abs(value) > SAFE
    if is_wide(cx, node):
        return True
    if isinstance(node, n.UnaryExpr):
        return node.op in "-~" and _can_grow(cx, node.expr)
    if isinstance(node, n.OpExpr) and node.op in _WIDE:
        return node.op in _GROWING or _can_grow(cx, node.left) or _can_grow(cx, node.right)
    return False


def _tree(cx: Context, node: n.Expression) -> _Tree | Value:
    value = constant_of(cx, node)
    if isinstance(value, int):
        return arithmetic.number(cx, value)
    if is_wide(cx, node):
        cx.read_wide.add(node)
        return replace(cx.value(node), range=_UNBOUNDED)
    if isinstance(node, n.UnaryExpr) and _can_grow(cx, node):
        return _Tree("-", arithmetic.number(cx, 0 if node.op == "-" else -1), _tree(cx, node.expr))
    if isinstance(node, n.OpExpr) and _can_grow(cx, node):
        # A reduction to a small range is complete in itself.
        divisor = constant_of(cx, node.right)
        if node.op not in "%&" or not isinstance(divisor, int) or not 0 < divisor <= SAFE:
            return _Tree(node.op, _tree(cx, node.left), _tree(cx, node.right))
    if isinstance(node, n.OpExpr) and node.op in "^|" and _is_int(cx, node) and cx.type_of(node).is_int:
        # Where only the low bits count, this needs none of its checks.
        return _Tree(node.op, _tree(cx, node.left), _tree(cx, node.right))
    return arithmetic.unwrapped(cx, present(cx, cx.value(node)))


def _range_of(tree: _Tree | Value) -> Range | None:
    """The range of the result, where no step can pass 2**53."""
    if isinstance(tree, Value):
        low, high = arithmetic.bounds(tree)
    else:
        left, right = _range_of(tree.left), _range_of(tree.right)
        if not left or not right or tree.operator == "**" or (tree.operator == "<<" and right[1] > 53):
            return None
        a, b = max(map(abs, left)), max(map(abs, right))
        # The other operators give nothing that needs more bits than the larger operand.
        grown = {"+": a + b, "-": a + b, "*": a * b, "<<": a * 2 ** min(b, 54)}
        high = grown.get(tree.operator, min(2 ** int(max(a, b)).bit_length(), SAFE))
        low = -high
    return (low, high) if low >= -SAFE and high <= SAFE else None


def _plain(cx: Context, tree: _Tree | Value) -> Value:
    if isinstance(tree, Value):
        return tree
    result = arithmetic.operate(cx, tree.operator, _plain(cx, tree.left), _plain(cx, tree.right))
    assert result
    return result


def _low_bits(cx: Context, tree: _Tree | Value) -> Expr | None:
    """Code that is right in its low 32 bits, for the operations whose low bits depend on no higher ones."""
    if isinstance(tree, Value):
        if tree.range == _UNBOUNDED:
            return cx.run("lowBits", tree.code)
        value = arithmetic.literal(tree)
        return tree.code if value is None else js.const(int(value) % 2**32)
    left, right = _low_bits(cx, tree.left), _low_bits(cx, tree.right)
    if not left or not right:
        return None
    if tree.operator == "*":
        return js.math("imul", left, right)
    if tree.operator in ("+", "-"):
        return js.op(_int32(left, tree.left), tree.operator, _int32(right, tree.right))
    is_short_shift = tree.operator == "<<" and isinstance(tree.right, Value) and arithmetic.within(tree.right, (0, 31))
    return js.op(left, tree.operator, right) if tree.operator in ("&", "|", "^") or is_short_shift else None


def _int32(code: Expr, tree: _Tree | Value) -> Expr:
    """What `_low_bits` gave for `tree`, made small enough to add exactly."""
    is_small = tree.operator not in ("+", "-") if isinstance(tree, _Tree) else arithmetic.literal(tree) is not None
    return code if is_small else js.op(code, "|", js.const(0))


def _is_polynomial(tree: _Tree | Value) -> bool:
    if isinstance(tree, Value):
        return _range_of(tree) is not None
    return tree.operator in ("+", "-", "*") and _is_polynomial(tree.left) and _is_polynomial(tree.right)


def _remainder(cx: Context, tree: _Tree) -> Expr:
    """Try it in doubles, and fall back on the exact way if a step has passed 2**53."""
    setup: list[Expr] = []
    tests: list[Expr] = []

    def quick(part: _Tree | Value, *, is_root: bool = False) -> Expr:
        if isinstance(part, Value):
            return part.code
        code = js.op(quick(part.left), part.operator, quick(part.right))
        if not is_root and not _range_of(part):
            code = cx.copy(code, setup)
            tests.append(cx.run("isExact", code))
        return code

    tree = _mapped(tree, lambda leaf: cx.held(leaf, setup))
    left, divisor = tree.left, tree.right
    assert isinstance(divisor, Value)
    total = cx.copy(js.op(quick(left, is_root=True), "+", js.const(0)), setup)
    tests += [js.op(total, ">=", js.const(0)), js.op(total, "<", js.const(SAFE))]
    tests += [js.op(divisor.code, ">", js.const(0))] * (arithmetic.bounds(divisor)[0] <= 0)
    exact = _wide(cx, tree)
    return js.after(setup, js.choose(js.all_of(tests), js.op(total, "%", divisor.code), exact))


def _wide(cx: Context, tree: _Tree | Value) -> Expr:
    if isinstance(tree, Value):
        return arithmetic.as_number(tree)
    return cx.run(_WIDE[tree.operator], _wide(cx, tree.left), _wide(cx, tree.right))
