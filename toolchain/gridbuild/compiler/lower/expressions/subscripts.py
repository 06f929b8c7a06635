"""Subscripts: reading, writing and deleting items and slices."""

import ast

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.js.effects import effects
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.interop import convert, dynamic
from gridbuild.compiler.lower.names.constants import constant_of
from gridbuild.compiler.lower.names.resolve import is_foreign
from gridbuild.compiler.lower.names.variables import distrust
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.scope import FunctionScope
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values import special_methods
from gridbuild.compiler.lower.values.cells import held_cell, is_packed, look_up, put
from gridbuild.compiler.lower.values.dict_records import property_for
from gridbuild.compiler.lower.values.float_boxes import as_argument, boxed, represented, stored, with_items_as
from gridbuild.compiler.lower.values.loaded_records import is_loaded, unproven
from gridbuild.compiler.lower.values.type_checks import coerce, coerce_item, present
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.float_types import holds_loose, is_loose
from gridbuild.compiler.typecheck.static_type import ANYTHING, UNKNOWN, StaticType
from gridbuild.compiler.typecheck.walk import walk
from gridbuild.support.dataclass import dataclass

_FEW = 256
_PACKED = ("builtins.bytes", "builtins.bytearray", "array.array")


@dataclass
class Subscript:
    node: n.IndexExpr
    base: Value
    # One key, or a slice's three parts.
    parts: list[Value]

    @staticmethod
    def of(cx: Context, node: n.IndexExpr) -> "Subscript":
        base, key = present(cx, cx.value(node.base)), node.index
        if isinstance(key, n.SliceExpr):
            return Subscript(node, base, slice_parts(cx, key))
        index = cx.value(key)
        if base.type.fixed_items and arithmetic.literal(index) is None:
            base = with_items_as(cx, base, cx.type_of(node))
        elif isinstance(base.type.only, t.TypedDictType) and not isinstance(constant_of(cx, key), str):
            base = base.with_code(represented(cx, base, ANYTHING).code) if is_loose(cx.type_of(node)) else base
        index = _as_key(cx, base.type, index)
        return Subscript(node, base, [arithmetic.unwrapped(cx, present(cx, index)) if base.type.is_array else index])

    def held(self, cx: Context, setup: list[Expr]) -> "Subscript":
        base, is_dict = cx.held(self.base, setup), self.base.type.is_a("builtins.dict") and not self.is_slice
        hold = held_cell if is_dict and is_packed(cx, self.parts[0].type) else Context.held
        return Subscript(self.node, base, [hold(cx, part, setup) for part in self.parts])

    @property
    def is_slice(self) -> bool:
        return len(self.parts) == 3

    @property
    def codes(self) -> list[Expr]:
        return [self.base.code, *(part.code for part in self.parts)]

    def foreign_class(self, cx: Context) -> n.TypeInfo | None:
        infos = self.base.type.infos
        is_all = len(infos) == len(self.base.type.atoms) > 0 and all(is_foreign(cx, info) for info in infos)
        return infos[0].get_containing_type_info("__getitem__") if is_all else None

    def declared(self, cx: Context) -> StaticType:
        """The type that the container declares for this item, which no narrowing has touched."""
        typ = self.base.type
        if typ.is_a("builtins.list", "collections.deque"):
            return typ.item
        key = constant_of(cx, self.node.index)
        if typ.is_a("builtins.dict", "typing.Mapping"):
            return typ.value_at(key if isinstance(key, str) else None)
        items = typ.fixed_items
        return items[key] if items and isinstance(key, int) and -len(items) <= key < len(items) else UNKNOWN


def _as_key(cx: Context, container: StaticType, key: Value) -> Value:
    if container.is_open:
        return represented(cx, key, ANYTHING)
    if container.is_a("builtins.dict"):
        return represented(cx, key, container.item) if holds_loose(container.item) else stored(cx, key)
    return as_argument(cx, key, container, "__getitem__", "__setitem__", "__delitem__")


def slice_parts(cx: Context, node: n.SliceExpr) -> list[Value]:
    parts = (node.begin_index, node.end_index, node.stride)
    return [boxed(cx, cx.value(part)) if part else Value(js.NULL) for part in parts]


def read_item(cx: Context, subscript: Subscript) -> Value:
    value = cx.typed(_read(cx, subscript), subscript.node)
    if is_loaded(cx, subscript.base.type):
        return unproven(cx, value)
    if subscript.base.type.has_any and (subscript.base.narrowed or not value.type.has_any):
        return Value(value.code, ANYTHING, value.node, value.type)
    if subscript.is_slice:
        return value
    return (
        distrust(value, subscript.declared(cx))
        if not subscript.base.narrowed
        else Value(value.code, narrowed=value.type)
    )


def looked_in(cx: Context, table: Value) -> Value:
    """The dict of `{"left": -1, "right": 1}[key]` cannot be changed or kept, so it is made once."""
    parts = table.code.args if js.calls_runtime(table.code, "dictOf") else []
    is_constant = len(parts) == 1 and all(isinstance(each, ast.Constant) for each in getattr(parts[0], "elts", [None]))
    return table.with_code(cx.constant(table.code)) if is_constant and cx.scope.functions else table


def _read(cx: Context, subscript: Subscript) -> Expr:
    if subscript.is_slice:
        return _read_slice(cx, subscript)
    subscript.base = looked_in(cx, subscript.base)
    base, (key,) = subscript.base, subscript.parts
    items, position = base.type.fixed_items, arithmetic.literal(key)
    if items and isinstance(position, int) and -len(items) <= position < len(items):
        return js.index(base.code, position % len(items))
    setup: list[Expr] = []
    if cx.is_text(base) and key.type.is_int:
        text, index = subscript.held(cx, setup).codes
        if position is not None and position < 0:
            return js.after(setup, cx.run("strItem", text, index))
        quick = js.index(narrow_text(cx, text, base.node), _array_index(text, key.with_code(index)))
        return js.after(setup, js.op(quick, "??", cx.run("strItem", text, index)))
    if base.type.is_array and key.type.is_int:
        # Written out at each use, so that the engine learns each list's layout apart.
        sequence, index = subscript.held(cx, setup).codes
        quick = js.index(sequence, _array_index(sequence, key.with_code(index)))
        return js.after(setup, js.op(quick, "??", cx.run("seqItem", sequence, index)))
    if field := _record_property(cx, subscript):
        base = cx.held(base, setup)
        general = dynamic.generic(cx, "getitem", base, key.code) if base.type.is_open else None
        slow = general or cx.run("dictItem", base.code, key.code)
        return js.after(setup, js.op(_property(base, field), "??", slow))
    if base.type.is_a("builtins.dict") and is_packed(cx, key.type):
        mapping, key = cx.hold(base.code, setup), held_cell(cx, key, setup)
        return js.after(
            setup, js.op(look_up(cx, "cellValue", mapping, key), "??", cx.run("dictItem", mapping, key.code))
        )
    if base.type.is_a("builtins.dict"):
        if not (key.type.is_number or special_methods.equals_by_identity(cx, key.type)):
            return cx.run("dictItem", base.code, key.code)
        mapping, index = subscript.held(cx, setup).codes
        return js.after(setup, js.op(js.method(mapping, "get", index), "??", cx.run("dictItem", mapping, index)))
    if info := subscript.foreign_class(cx):
        return convert.inward(cx, cx.run("jsItem", *subscript.codes), cx.type_of(subscript.node), info.module_name)
    if special_methods.defines(cx, base.type, "__getitem__") or base.type.is_a("collections.deque", *_PACKED):
        return js.method(base.code, "__getitem__", key.code)
    is_unknown = base.type.has_any and not is_library(cx.module)
    if (base.type.is_a("typing.Sequence") or is_unknown) and key.type.is_int:
        # Most are lists.
        sequence, index = subscript.held(cx, setup).codes
        quick = js.index(sequence, _array_index(sequence, key.with_code(index)))
        slow = cx.run("getitemAtBorder" if dynamic.may_be_foreign(cx, base.type) else "itemAt", sequence, index)
        return js.after(setup, js.op(js.choose(cx.run("isPlainList", sequence), quick, js.NULL), "??", slow))
    return dynamic.generic(cx, "getitem", base, key.code)


def _record_property(cx: Context, subscript: Subscript) -> str | None:
    typ = subscript.base.type
    return property_for(cx, subscript.parts[0].code) if typ.is_a("builtins.dict") or typ.is_open else None


def _property(mapping: Value, field: str) -> Expr:
    code = js.attr(mapping.code, field)
    return js.choose(mapping.code, code, js.UNDEFINED) if mapping.type.is_open else code


def _read_slice(cx: Context, subscript: Subscript) -> Expr:
    """With no step, JavaScript's own `slice` treats negative and distant bounds as Python does."""
    base, (*bounds, step) = subscript.base, subscript.parts
    is_plain = step.code is js.NULL and all(bound.code is js.NULL or bound.type.is_int for bound in bounds)
    if not is_plain or not (base.type.is_a("builtins.list") or cx.is_text(base)):
        return cx.run("getSlice", *subscript.codes)
    setup: list[Expr] = []
    whole, *limits, _ = subscript.held(cx, setup).codes if cx.is_text(base) else subscript.codes
    code = js.method(whole, "slice", *(js.UNDEFINED if limit is js.NULL else limit for limit in limits))
    if cx.is_text(base):
        code = js.choose(cx.run("narrowOrEmpty", whole), code, cx.run("wideSlice", whole, *limits))
    return js.after(setup, code)


def narrow_text(cx: Context, text: Expr, node: n.Expression | None) -> Expr:
    """The string if JavaScript counts it as Python does, else "". Each use remembers the last one that it checked."""
    if isinstance(text, ast.Constant) and isinstance(text.value, str) and max(text.value, default="") < "\ud800":
        return text
    checked = _checked_text(cx, text, node)
    can_be_sure = not cx.features.stubs and not is_library(cx.module)
    return js.choose(cx.runtime("mayBeWide"), checked, text) if can_be_sure else checked


def _checked_text(cx: Context, text: Expr, node: n.Expression | None) -> Expr:
    last = js.name(cx.fresh())
    if row := _row_number(cx, node):
        cx.output.hoisted.append(js.Declare(last.id, cx.run("uncheckedRows"), is_pure=True))
        return cx.run("narrowRow", last, row, text)
    cx.output.hoisted.append(js.Declare(last.id, js.const("")))
    code = js.choose(js.op(text, "===", last), text, js.Store(last, cx.run("narrowOrEmpty", text)))
    scope = cx.scope
    if not scope.loops or not isinstance(scope, FunctionScope) or not (name := _fixed_parameter(scope, text)):
        return code
    # Comparing strings is slow too, so a loop asks once for each call of its function.
    if name not in scope.checked_texts:
        scope.checked_texts[name] = cx.temporary()
    checked = scope.checked_texts[name]
    return js.op(checked, "??", js.Store(checked, code))


def _row_number(cx: Context, node: n.Expression | None) -> Expr | None:
    """The `y` of `rows[y]`, if it costs nothing to work out again."""
    if not isinstance(node, n.IndexExpr) or not cx.type_of(node.index).is_int:
        return None
    if not all(isinstance(part, n.NameExpr | n.MemberExpr | n.OpExpr | n.IntExpr) for part in walk(node.index)):
        return None
    code = cx.code(node.index)
    return None if effects(code) or isinstance(code, ast.Constant) else code


def _fixed_parameter(scope: FunctionScope, code: Expr) -> str | None:
    """The name of the function's parameter that `code` reads, if nothing binds it again."""
    names = [argument.variable.name for argument in scope.function.arguments]
    spelled = code.id if isinstance(code, ast.Name) else None
    return next((name for name in names if name in scope.bound_once and scope.names[name] == spelled), None)


def _array_index(sequence: Expr, key: Value) -> Expr:
    position = arithmetic.literal(key)
    if position is not None and position < 0:
        return js.op(js.attr(sequence, "length"), "-", js.const(-position))
    is_plain = all(info.fullname == "builtins.int" for info in key.type.infos)
    code = key.code if is_plain else arithmetic.as_number(key)
    if not _may_count_from_the_end(key):
        return code
    # Once it has looked up `items[-1]`, an engine takes the slow way there for good.
    return js.choose(js.op(code, "<", js.const(0)), js.op(code, "+", js.attr(sequence, "length")), code)


def _may_count_from_the_end(key: Value) -> bool:
    """Whether an index is likely to be negative at times, as `at - 1` and `-depth` are. Any other still works."""
    is_lowered = isinstance(key.node, n.OpExpr | n.UnaryExpr) and key.node.op in ("-", "~")
    low = key.range[0] if key.range else arithmetic.ANY_INT[0]
    return low < 0 and (is_lowered or low > -_FEW)


def write_item(cx: Context, subscript: Subscript, value: Value) -> Expr:
    """The value's code must not care when it runs: Python works it out before the subscript."""
    base, key = subscript.base, subscript.parts[0]
    # No box may go into an array of JavaScript's.
    store = coerce if _is_foreign_attribute(cx, subscript.node.base) else coerce_item
    code = store(cx, value, _stored_type(cx, subscript))
    if subscript.is_slice:
        return cx.run("setSlice", *subscript.codes, code)
    if base.type.is_a("builtins.list") and key.type.is_int:
        setup: list[Expr] = []
        code = cx.hold(code, setup)
        sequence, index = subscript.held(cx, setup).codes
        slot = js.index(sequence, _array_index(sequence, key.with_code(index)))
        exists = js.op(slot, "!==", js.UNDEFINED)
        return js.after(setup, js.choose(exists, js.Store(slot, code), cx.run("listSet", sequence, index, code)))
    if field := _record_property(cx, subscript):
        setup = []
        code, base = cx.hold(code, setup), cx.held(base, setup)
        general = dynamic.generic(cx, "setitem", base, key.code, code) if base.type.is_open else None
        exists = js.op(_property(base, field), "!==", js.UNDEFINED)
        slow = general or cx.run("dictSet", base.code, key.code, code)
        return js.after(setup, js.choose(exists, js.Store(js.attr(base.code, field), code), slow))
    if base.type.is_a("builtins.dict"):
        return put(cx, base.code, key, code)
    if subscript.foreign_class(cx):
        return cx.run("jsSetItem", base.code, key.code, code)
    is_growable = base.type.is_a("builtins.bytearray", "array.array")
    if is_growable or special_methods.defines(cx, base.type, "__setitem__"):
        return js.method(base.code, "__setitem__", key.code, code)
    return dynamic.generic(cx, "setitem", base, key.code, code)


def _is_foreign_attribute(cx: Context, node: n.Expression) -> bool:
    if not isinstance(node, n.MemberExpr):
        return False
    holders = [info.get_containing_type_info(node.name) for info in cx.type_of(node.expr).infos]
    return any(holder and is_foreign(cx, holder) for holder in holders)


def _stored_type(cx: Context, subscript: Subscript) -> StaticType:
    if subscript.is_slice:
        # Any iterable will do, as long as its items fit.
        item = subscript.base.type.item.atoms
        iterable = cx.trees["typing"].names["Iterable"].node
        assert isinstance(iterable, n.TypeInfo)
        return StaticType((t.Instance(iterable, [t.UnionType.make_union(item)]),)) if item else UNKNOWN
    declared, method = subscript.declared(cx), t.get_proper_type(subscript.node.method_type)
    if not declared.atoms and isinstance(method, t.CallableType) and len(method.arg_types) == 2:
        return StaticType.of(method.arg_types[1])
    return declared


def delete_item(cx: Context, subscript: Subscript) -> Expr:
    if subscript.foreign_class(cx):
        return cx.run("jsDeleteItem", *subscript.codes)
    if subscript.base.type.is_a("builtins.dict") and not subscript.is_slice:
        return js.method(subscript.base.code, "__delitem__", subscript.parts[0].code)
    if subscript.is_slice:
        return cx.run("delSlice", *subscript.codes)
    return dynamic.generic(cx, "delitem", subscript.base, subscript.parts[0].code)
