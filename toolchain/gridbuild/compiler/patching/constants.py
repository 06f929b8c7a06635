"""Tells which top-level statements define a constant: a value that can be worked out again with no effect."""

import ast
import re
from collections.abc import Collection, Mapping

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.program import RUNTIME_SPECIFIER

# The runtime's functions that only compute, and those that only take the items out of their argument.
_COMPUTING = re.compile(r"math[A-Z]\w+|tuple\d|square|wholeToInt|safe|divide|boxed|range|round|int(Mod|Text)|strRepeat")
_COLLECTING = ("tupleFrom", "setOf", "frozenSetOf", "dictOf")
# Objects that are no more than their fields, by where they come from.
_VALUE_CLASSES = re.compile(
    rf"{RUNTIME_SPECIFIER} Dict|three (Vector\d|Color|Euler|Quaternion)|\./gridbuild\.kit\S* (Vec\d|Quat)"
)
_PLAIN = ast.BinOp | ast.UnaryOp | ast.BoolOp | ast.Compare | ast.IfExp | ast.List | js.Record | js.AtLine


def constant_definition(
    statement: Stmt, imports: Mapping[str, tuple[str, str]], variables: Collection[str]
) -> tuple[str, Expr, Expr] | None:
    """Its name, such as `SPEED` or `Car.SPEED`, where it is stored, and its value."""
    target: Expr
    match statement:
        case js.Declare(name=name, value=value) if value:
            target = js.name(name)
        case ast.Expr(value=js.Store(target=ast.Name(id=name) as target, value=value)):
            pass
        case ast.Expr(value=js.Store(target=ast.Attribute(value=owner, attr=attribute) as target, value=value)):
            if not (isinstance(owner, ast.Attribute) and owner.attr == "prototype" and type(owner.value) is ast.Name):
                return None
            name = f"{owner.value.id}.{attribute}"
        case _:
            return None
    is_constant = name.partition(".")[0] in variables and _is_plain(value, imports, variables)
    return (name, target, value) if is_constant else None


def _is_plain(value: Expr, imports: Mapping[str, tuple[str, str]], variables: Collection[str]) -> bool:
    pending = [value]
    while pending:
        match node := pending.pop():
            case ast.Constant():
                pass
            case js.Volatile():
                return False
            case ast.Name(id=name) if name in variables or imports.get(name, ("", js.NAMESPACE))[1] != js.NAMESPACE:
                pass
            case js.MathCall(args=parts):
                pending += parts
            case js.RuntimeCall(function=function, args=parts) if _COMPUTING.fullmatch(function) or (
                function in _COLLECTING and not any(isinstance(each, ast.Name) for each in parts)
            ):
                pending += parts
            case js.New(func=ast.Name(id=name), args=parts) if _VALUE_CLASSES.fullmatch(
                " ".join(imports.get(name, ()))
            ) and not any(isinstance(each, ast.Name) for each in parts):
                pending += parts
            case _ if isinstance(node, _PLAIN):
                pending += [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]
            case _:
                return False
    return True
