"""Keys that are two or three ints, such as the cells of a grid (runtime/containers/cells.js).

    (x, y) in walls    ->    $setHasCell(walls, $pairIn(walls, x, y))

The first module that has one turns packing on, for the whole program.
"""

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analysis.cells import cell_fields, is_cell
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.static_type import StaticType


def is_packed(cx: Context, key: StaticType) -> bool:
    """Whether to use the runtime's functions for cells here. A debugger should show tuples, and not packed ints."""
    if not is_cell(key) or not cx.facts.packs_cells or cx.features.debug or is_library(cx.module):
        return False
    if not cx.output.packs_cells:
        cx.output.packs_cells = True
        cx.output.hoisted.append(js.do(cx.run("packCells")))
    return True


def tuple_items(cx: Context, value: Value, setup: list[Expr]) -> list[Value]:
    """Those of a tuple of a known length, as code that can be repeated. One written in place is not made."""
    types, code = value.type.fixed_items or [], value.code
    if js.calls_runtime(code, f"tuple{len(types)}"):
        return [Value(cx.hold(item, setup), typ) for item, typ in zip(code.args, types, strict=True)]
    whole = cx.hold(code, setup)
    return [Value(js.index(whole, at), typ) for at, typ in enumerate(types)]


def held_cell(cx: Context, key: Value, setup: list[Expr]) -> Value:
    """Like `cx.held`, but a tuple that is written in place stays so."""
    code = key.code
    if js.calls_runtime(code, f"tuple{len(key.type.fixed_items or [])}"):
        return key.with_code(cx.run(code.function, *(cx.hold(item, setup) for item in code.args)))
    return cx.held(key, setup)


def look_up(cx: Context, function: str, table: Expr, key: Value, *value: Expr) -> Expr:
    """`table` can be repeated, and `key` is from `held_cell`. It is packed last, as `value` may change the table."""
    ints = _coordinates(cx, key)
    given = js.UNDEFINED if isinstance(key.code, js.RuntimeCall) else key.code
    return cx.run(function, table, *value, cx.run("pairIn" if len(ints) == 2 else "tripleIn", table, *ints, given))


def _coordinates(cx: Context, key: Value) -> list[Expr]:
    fields = [js.attr(key.code, js_names.attribute(name, None)) for name in cell_fields(key.type)]
    return fields or [item.code for item in tuple_items(cx, key, [])]


def cell_method(cx: Context, info: n.TypeInfo) -> list[js.ClassMember]:
    """`$cell`, with which a dataclass hands its ints to the runtime."""
    typ, take = StaticType((t.Instance(info, []),)), js.name("take")
    if not cx.facts.packs_cells or cx.features.debug or not cell_fields(typ):
        return []
    return [js.ClassMember("$cell", js.arrow([take], js.call(take, *_coordinates(cx, Value(js.THIS, typ)))))]


def put(cx: Context, table: Expr, key: Value, *value: Expr) -> Expr:
    """Stores a value in a dict, or with none adds to a set, whether or not the key is a cell."""
    return change(cx, "dictSet" if value else "setAdd", table, key, *value)


def change(cx: Context, function: str, table: Expr, key: Value, *value: Expr) -> Expr:
    """A call of the runtime's `function`, or of its version for cells."""
    if not is_packed(cx, key.type):
        return cx.run(function, table, key.code, *value)
    setup: list[Expr] = []
    table, key = cx.hold(table, setup), held_cell(cx, key, setup)
    return js.after(setup, look_up(cx, f"{function}Cell", table, key, *value))
