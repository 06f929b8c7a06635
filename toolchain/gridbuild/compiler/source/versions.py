"""Works out tests of Python's version, such as `sys.version_info[0] < 3`, and a `PY2` that was set to one."""

import ast
import operator
from collections.abc import Callable
from typing import Any

# As in the twin of `sys`.
_FACTS = {
    "sys.version_info": (3, 14, 0, "final", 0),
    "sys.version_info.major": 3,
    "sys.version_info.minor": 14,
    "sys.version": "3.14.0",
    "sys.hexversion": 0x030E00F0,
}
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    **{ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt},
    **{ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge},
}


def version_test(test: ast.expr, module: ast.Module, text: str) -> bool | None:
    """None for any other test."""
    if "sys.version" not in text and "sys.hexversion" not in text:
        return None
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        outcome = version_test(test.operand, module, text)
        return None if outcome is None else not outcome
    match _definition(test.id, module) if isinstance(test, ast.Name) else test:
        case ast.Compare(left, [symbol], [right]) if type(symbol) in _COMPARISONS:
            try:
                return bool(_COMPARISONS[type(symbol)](_fact(left), ast.literal_eval(right)))
            except (LookupError, TypeError, ValueError):
                return None
    return None


def _definition(name: str, module: ast.Module) -> ast.expr | None:
    """The value of a name that the module binds once, at its top level."""
    stores = [
        node
        for node in ast.walk(module)
        if (isinstance(node, ast.Name) and node.id == name and not isinstance(node.ctx, ast.Load))
        or (isinstance(node, ast.arg) and node.arg == name)
    ]
    return next((each.value for each in module.body if isinstance(each, ast.Assign) and each.targets == stores), None)


def _fact(node: ast.expr) -> Any:
    match node:
        case ast.Subscript(whole, ast.Slice(None, ast.Constant(int(end)), None)):
            return _fact(whole)[:end]
        case ast.Subscript(whole, ast.Constant(int(at))):
            return _fact(whole)[at]
        case ast.Call(ast.Name("int"), [digits], []):
            return int(_fact(digits))
    return _FACTS[ast.unparse(node)]
