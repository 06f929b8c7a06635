"""For the fuzzer: makes a module check, as it runs, what lowering believes of each expression.

    cell % 8    ->    assertValue(cell & 7, "rules:12", 0, 7, true)

No value is `undefined`, and one with a range is a number within it. The host supplies `assertValue`. The calls go in
once the module is lowered, so that lowering takes the same shortcuts as without them.
"""

import ast
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.value import Value

_Lowering = Callable[[Context, Any], Value]
# Where code is not read as a value. A callee would lose its `this`.
_NOT_READ = {(js.Store, "target"), (js.Function, "params"), (ast.Call, "func"), (ast.Expr, "value")}


class Assertions:
    def __init__(self) -> None:
        # For each piece of code, the further arguments of its assertion.
        self._claims: dict[Expr, list[Expr]] = {}

    def recording(self, lowerings: Mapping[type, _Lowering]) -> dict[type, _Lowering]:
        return {kind: partial(self._record, lower) for kind, lower in lowerings.items()}

    def _record(self, lower: _Lowering, cx: Context, node: n.Expression) -> Value:
        value = lower(cx, node)
        if not isinstance(value.code, ast.Constant):
            limits = [*value.range, value.type.is_int] if value.range else []
            self._claims[value.code] = [js.const(f"{cx.module}:{node.line}"), *map(js.const, limits)]
        return value

    def insert(self, body: list[Stmt]) -> None:
        for parent in {node for statement in body for node in ast.walk(statement)}:
            for field, child in ast.iter_fields(parent):
                if (type(parent), field) not in _NOT_READ:
                    setattr(parent, field, self._asserted(child))

    def _asserted(self, child: object) -> object:
        if isinstance(child, list):
            return [self._asserted(item) for item in child]
        if isinstance(child, Expr) and child in self._claims:
            return js.call(js.name("assertValue"), child, *self._claims[child])
        return child
