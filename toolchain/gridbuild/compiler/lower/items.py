"""Subscripts: reading, writing and deleting items and slices."""

import ast
from dataclasses import dataclass

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.lower import border, core, numbers, special
from gridbuild.compiler.lower.constants import constant_of
from gridbuild.compiler.lower.context import Context, Value
from gridbuild.compiler.lower.core import Expr
from gridbuild.compiler.lower.guards import flow, present
from gridbuild.compiler.lower.kinds import UNKNOWN, Kind
from gridbuild.compiler.lower.symbols import is_foreign
from gridbuild.compiler.lower.variables import distrust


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
        return Subscript(node, base, [numbers.unwrapped(cx, present(cx, index)) if base.kind.is_array else index])

    def held(self, cx: Context, setup: list[Expr]) -> "Subscript":
        return Subscript(self.node, cx.held(self.base, setup), [cx.held(part, setup) for part in self.parts])

    @property
    def is_slice(self) -> bool:
        return len(self.parts) == 3

    @property
    def codes(self) -> list[Expr]:
        return [self.base.code, *(part.code for part in self.parts)]

    def foreign_class(self, cx: Context) -> n.TypeInfo | None:
        infos = self.base.kind.infos
        is_all = len(infos) == len(self.base.kind.atoms) > 0 and all(is_foreign(cx, info) for info in infos)
        return infos[0].get_containing_type_info("__getitem__") if is_all else None

    def declared(self, cx: Context) -> Kind:
        """The type that the container declares for this item, which no narrowing has touched."""
        kind = self.base.kind
        if kind.is_a("builtins.list", "collections.deque"):
            return kind.item
        key = constant_of(cx, self.node.index)
        if kind.is_a("builtins.dict", "typing.Mapping"):
            return kind.value_at(key if isinstance(key, str) else None)
        items = kind.fixed_items
        return items[key] if items and isinstance(key, int) and -len(items) <= key < len(items) else UNKNOWN


def slice_parts(cx: Context, node: n.SliceExpr) -> list[Value]:
    return [cx.value(part) if part else Value(core.NULL) for part in (node.begin_index, node.end_index, node.stride)]


def read_item(cx: Context, subscript: Subscript) -> Value:
    value = cx.typed(_read(cx, subscript), subscript.node)
    if subscript.is_slice:
        return value
    return (
        distrust(value, subscript.declared(cx))
        if not subscript.base.narrowed
        else Value(value.code, narrowed=value.kind)
    )


def _read(cx: Context, subscript: Subscript) -> Expr:
    if subscript.is_slice:
        return _read_slice(cx, subscript)
    base, (key,) = subscript.base, subscript.parts
    items, position = base.kind.fixed_items, numbers.literal(key)
    if items and isinstance(position, int) and -len(items) <= position < len(items):
        return core.index(base.code, position % len(items))
    setup: list[Expr] = []
    if cx.is_text(base) and key.kind.is_int:
        text, index = subscript.held(cx, setup).codes
        if position is not None and position < 0:
            return core.after(setup, cx.run("strItem", text, index))
        quick = core.index(narrow_text(cx, text), _array_index(text, key.with_code(index)))
        return core.after(setup, core.op(quick, "??", cx.run("strItem", text, index)))
    if base.kind.is_array and key.kind.is_int:
        # Written out at each use, so that the engine learns each list's layout apart.
        sequence, index = subscript.held(cx, setup).codes
        quick = core.index(sequence, _array_index(sequence, key.with_code(index)))
        return core.after(setup, core.op(quick, "??", cx.run("seqItem", sequence, index)))
    if base.kind.is_a("builtins.dict"):
        if not (key.kind.is_number or special.equals_by_identity(cx, key.kind)):
            return cx.run("dictItem", base.code, key.code)
        mapping, index = subscript.held(cx, setup).codes
        return core.after(setup, core.op(core.method(mapping, "get", index), "??", cx.run("dictItem", mapping, index)))
    if info := subscript.foreign_class(cx):
        return border.inward(cx, cx.run("jsItem", *subscript.codes), cx.kind(subscript.node), info.module_name)
    if special.defines(cx, base.kind, "__getitem__") or base.kind.is_a("collections.deque"):
        return core.method(base.code, "__getitem__", key.code)
    if base.kind.is_a("typing.Sequence") and key.kind.is_int:
        # Most are lists.
        sequence, index = subscript.held(cx, setup).codes
        is_list = core.op(core.attr(sequence, "constructor"), "===", core.name("Array"))
        quick = core.choose(is_list, core.index(sequence, _array_index(sequence, key.with_code(index))), core.NULL)
        return core.after(setup, core.op(quick, "??", cx.run("getitem", sequence, index)))
    return cx.run("getitem", base.code, key.code)


def _read_slice(cx: Context, subscript: Subscript) -> Expr:
    """With no step, JavaScript's own `slice` treats negative and distant bounds as Python does."""
    base, (*bounds, step) = subscript.base, subscript.parts
    is_plain = step.code is core.NULL and all(bound.code is core.NULL or bound.kind.is_int for bound in bounds)
    if not is_plain or not (base.kind.is_a("builtins.list") or cx.is_text(base)):
        return cx.run("getSlice", *subscript.codes)
    setup: list[Expr] = []
    whole, *limits, _ = subscript.held(cx, setup).codes if cx.is_text(base) else subscript.codes
    code = core.method(whole, "slice", *(core.UNDEFINED if limit is core.NULL else limit for limit in limits))
    if cx.is_text(base):
        code = core.choose(cx.run("narrowOrEmpty", whole), code, cx.run("wideSlice", whole, *limits))
    return core.after(setup, code)


def narrow_text(cx: Context, text: Expr) -> Expr:
    """The string if JavaScript counts it as Python does, else "". Each use remembers the last one that it checked."""
    if isinstance(text, ast.Constant) and isinstance(text.value, str) and max(text.value, default="") < "\ud800":
        return text
    last = core.name(cx.fresh())
    cx.hoisted.append(core.Declare(last.id, core.const("")))
    code = core.choose(core.op(text, "===", last), text, core.Store(last, cx.run("narrowOrEmpty", text)))
    if not cx.scope.loops or not (name := _fixed_parameter(cx, text)):
        return code
    # Comparing strings is slow too, so a loop asks once for each call of its function.
    if name not in cx.scope.checked_texts:
        cx.scope.checked_texts[name] = cx.temporary()
    checked = cx.scope.checked_texts[name]
    return core.op(checked, "??", core.Store(checked, code))


def _fixed_parameter(cx: Context, code: Expr) -> str | None:
    """The name of the function's parameter that `code` reads, if nothing binds it again."""
    scope = cx.scope
    names = [argument.variable.name for argument in scope.function.arguments] if scope.function else []
    spelled = code.id if isinstance(code, ast.Name) else None
    return next((name for name in names if name in scope.bound_once and scope.names[name] == spelled), None)


def _array_index(sequence: Expr, key: Value) -> Expr:
    position = numbers.literal(key)
    if position is not None and position < 0:
        return core.op(core.attr(sequence, "length"), "-", core.const(-position))
    is_plain = all(info.fullname == "builtins.int" for info in key.kind.infos)
    return key.code if is_plain else numbers.primitive(key)


def write_item(cx: Context, subscript: Subscript, value: Value) -> Expr:
    """The value's code must not care when it runs: Python works it out before the subscript."""
    base, key = subscript.base, subscript.parts[0]
    code = flow(cx, value, _stored_kind(cx, subscript))
    if subscript.is_slice:
        return cx.run("setSlice", *subscript.codes, code)
    if base.kind.is_a("builtins.list") and key.kind.is_int:
        setup: list[Expr] = []
        code = cx.hold(code, setup)
        sequence, index = subscript.held(cx, setup).codes
        slot = core.index(sequence, _array_index(sequence, key.with_code(index)))
        exists = core.op(slot, "!==", core.UNDEFINED)
        return core.after(setup, core.choose(exists, core.Store(slot, code), cx.run("listSet", sequence, index, code)))
    if base.kind.is_a("builtins.dict"):
        return cx.run("dictSet", base.code, key.code, code)
    if subscript.foreign_class(cx):
        return cx.run("jsSetItem", base.code, key.code, border.outward(cx, value.with_code(code)))
    if special.defines(cx, base.kind, "__setitem__"):
        return core.method(base.code, "__setitem__", key.code, code)
    return cx.run("setitem", base.code, key.code, code)


def _stored_kind(cx: Context, subscript: Subscript) -> Kind:
    if subscript.is_slice:
        # Any iterable will do, as long as its items fit.
        item = subscript.base.kind.item.atoms
        iterable = cx.analysis.trees["typing"].names["Iterable"].node
        assert isinstance(iterable, n.TypeInfo)
        return Kind((t.Instance(iterable, [t.UnionType.make_union(item)]),)) if item else UNKNOWN
    declared, method = subscript.declared(cx), t.get_proper_type(subscript.node.method_type)
    if not declared.atoms and isinstance(method, t.CallableType) and len(method.arg_types) == 2:
        return Kind.of(method.arg_types[1])
    return declared


def delete_item(cx: Context, subscript: Subscript) -> Expr:
    if subscript.foreign_class(cx):
        return cx.run("jsDeleteItem", *subscript.codes)
    if subscript.base.kind.is_a("builtins.dict") and not subscript.is_slice:
        return core.method(subscript.base.code, "__delitem__", subscript.parts[0].code)
    return cx.run("delSlice" if subscript.is_slice else "delitem", *subscript.codes)
