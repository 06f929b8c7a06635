"""The registry of specializers: functions that lower the calls of one standard function in place of its primitive.

A specializer returns None to leave a call to the primitive. `specialize` and `reflection` register them.
"""

from collections.abc import Callable

from mypy import nodes as n

from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.value import Value

Specializer = Callable[[Context, n.CallExpr], Value | None]
SPECIALIZERS: dict[str, Specializer] = {}


def specializes(*names: str, count: tuple[int, ...] = ()) -> Callable[[Specializer], Specializer]:
    """Register for the calls that have one of `count` plain positional arguments, or with no `count` for all."""

    def register(lower: Specializer) -> Specializer:
        def guarded(cx: Context, call: n.CallExpr) -> Value | None:
            fits = not count or (len(call.args) in count and all(typ == n.ARG_POS for typ in call.arg_kinds))
            return lower(cx, call) if fits else None

        SPECIALIZERS.update(dict.fromkeys(names, guarded))
        return lower

    return register


def callee_name(call: n.CallExpr) -> str:
    return getattr(call.callee, "fullname", "").rpartition(".")[2]
