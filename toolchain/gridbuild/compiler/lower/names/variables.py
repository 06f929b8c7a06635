"""Reading and writing variables, by Python's rules of scope."""

import ast
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from mypy import nodes as n
from mypy.patterns import ValuePattern

from gridbuild.compiler.analysis.facts import Global
from gridbuild.compiler.infer.lattice import is_class
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.names.constants import is_sure
from gridbuild.compiler.lower.names.resolve import class_code, exported, find_scope
from gridbuild.compiler.lower.scope import ClassScope, ComprehensionScope, Frame, FunctionScope, ModuleScope, Scope
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.typecheck.float_types import is_bare, is_loose
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import STORING, bound_names, find_all, only, plain_name, stores, walk, walk_scope


def function_scope(function: n.FuncItem) -> FunctionScope:
    """A function's variables: all that it binds, unless it declares them `global` or `nonlocal`."""
    scope = FunctionScope(function=function)
    parameters = [argument.variable.name for argument in function.arguments]
    bound = list(parameters)
    outer: set[str] = set()
    inside = list(walk_scope([function.body]))
    for node in only(inside, n.FuncDef, n.ClassDef, n.GlobalDecl, n.NonlocalDecl, *STORING):
        bound += bound_names(node)
        if isinstance(node, n.GlobalDecl):
            scope.declared_global.update(node.names)
        elif isinstance(node, n.NonlocalDecl):
            outer.update(node.names)
        elif isinstance(node, n.WithStmt):
            scope.bound_in_with.update(name for inner in walk_scope([node.body]) for name in bound_names(inner))
        elif isinstance(node, n.AssignmentStmt) and isinstance(node.lvalues[0], n.NameExpr):
            # An annotation alone makes a name local.
            bound += [plain_name(node.lvalues[0])] * isinstance(node.rvalue, n.TempNode)
    for node in find_all(
        [function.body], n.NonlocalDecl, n.GeneratorExpr, n.DictionaryComprehension, n.DelStmt, n.TryStmt
    ):
        if isinstance(node, n.NonlocalDecl):
            scope.shared.update(node.names)
        elif isinstance(node, (n.GeneratorExpr, n.DictionaryComprehension)):
            scope.shared.update(_walrus_targets(walk(node)))
        else:
            scope.deleted.update(plain_name(name) for name in stores(node) if isinstance(name, n.NameExpr))
    scope.volatile = scope.shared | _walrus_targets(inside)
    scope.names = {name: js_names.variable(name) for name in bound if name not in outer | scope.declared_global}
    counts = Counter(bound)
    scope.bound_once = {name for name in scope.names if counts[name] == 1} - scope.shared
    scope.variables = [spelled for name, spelled in scope.names.items() if name not in parameters]
    scope.flow.bound = set(parameters)
    return scope


def _walrus_targets(nodes: Sequence[n.Node]) -> set[str]:
    return {plain_name(node.target) for node in only(nodes, n.AssignmentExpr)}


def read_local(cx: Context, node: n.NameExpr) -> Value | None:
    name = plain_name(node)
    scope = find_scope(cx, name)
    if not scope:
        return None
    if isinstance(scope, ClassScope):
        slot = class_slot(cx, scope, name)
        function = node.node.func if isinstance(node.node, n.Decorator) else node.node
        if isinstance(function, n.FuncBase) and not function.is_static:
            return cx.typed(cx.run("unbind", slot), node)
        return Value(js.attr(slot, "_value_")) if name in scope.enum_members else cx.typed(slot, node)
    assert isinstance(scope, Frame)
    code: Expr = js.Volatile(scope.names[name], ast.Load()) if name in scope.volatile else js.name(scope.names[name])
    if name not in scope.flow.bound or (name in scope.deleted and (scope is not cx.scope or name in scope.shared)):
        is_own = all(map(_is_inlined, _between(cx.scope, scope)))
        code = _if_bound(cx, code, name, is_local=is_own)
    if node.node in cx.types.wide and node not in cx.read_wide:
        code = cx.run("settled", code)
    # An inner scope may run later, when the variable has changed.
    value_range = scope.fixed_ranges.get(name) or (scope.flow.ranges.get(name) if scope is cx.scope else None)
    value = Value(code, cx.type_of(node), node, range=value_range)
    if isinstance(node.node, n.Var) and node.node in cx.types.widened:
        return distrust(value, cx.types.widened[node.node])
    declared = cx.types.of_variable(node.node)
    is_doubtful = name in scope.shared or name in scope.bound_in_with or _is_in_finally(cx, scope)
    if is_doubtful or _is_known_by_equality(cx, node) or _is_read_later(cx, scope, node):
        return distrust(value, declared)
    return _as_narrowed(cx, value, declared)


def _is_inlined(scope: Scope) -> bool:
    # A generator expression has no names yet while its first iterable is read, which belongs to the scope around it.
    return isinstance(scope, ComprehensionScope) and (scope.is_bracketed or not scope.names)


def _as_narrowed(cx: Context, value: Value, declared: StaticType) -> Value:
    """A variable holds its floats as its declared type does, whatever a test has made of that."""
    if is_bare(value.type) and is_loose(declared) and not value.range:
        return value.with_code(cx.run("unboxed", value.code))
    if is_bare(declared) and is_loose(value.type) and not value.type.is_open:
        kept = (atom for atom in value.type.atoms if not is_class(atom, "builtins.int"))
        return replace(value, type=cx.builtin("float") if value.type.is_number else StaticType(tuple(kept)))
    return value


def _is_in_finally(cx: Context, scope: Scope) -> bool:
    """mypy's last look at a `finally` block assumes that nothing was raised."""
    return any(each.in_finally for each in (*_between(cx.scope, scope), scope))


def _is_read_later(cx: Context, scope: Frame, node: n.NameExpr) -> bool:
    """A closure may run after its variable has changed, though mypy keeps what it knew where that was made."""
    is_fixed = isinstance(node.node, n.Var) and node.node.is_argument and plain_name(node) in scope.bound_once
    return not is_fixed and any(
        isinstance(inner, FunctionScope) or (isinstance(inner, ComprehensionScope) and inner.is_lazy)
        for inner in _between(cx.scope, scope)
    )


def _is_known_by_equality(cx: Context, node: n.RefExpr) -> bool:
    """mypy takes an `object` that equals an int for an int, but its class may have any `__eq__`."""
    return node.node in cx.input.compared and cx.types.of_variable(node.node).is_open


def compared_variables(tree: n.MypyFile) -> frozenset[n.SymbolNode]:
    found: list[n.Expression] = []
    for node in find_all([tree], n.ComparisonExpr, n.MatchStmt):
        if isinstance(node, n.ComparisonExpr) and {"==", "!=", "in", "not in"} & set(node.operators):
            found += node.operands
        elif isinstance(node, n.MatchStmt):
            patterns = [part for pattern in node.patterns for part in walk(pattern)]
            found += [node.subject] * any(isinstance(part, ValuePattern) for part in patterns)
    return frozenset(each.node for each in found if isinstance(each, n.NameExpr) and each.node)


def _between(inner: Scope, outer: Scope) -> list[Scope]:
    return [] if inner is outer or not inner.parent else [inner, *_between(inner.parent, outer)]


def read_global(cx: Context, place: Global, node: n.RefExpr) -> Value:
    code = exported(cx, *place)
    can_change = place in cx.facts.rebound
    if can_change and isinstance(code, ast.Name):
        code = js.Volatile(code.id, ast.Load())
    if not is_sure(cx, place):
        is_attribute = isinstance(node, n.MemberExpr)
        missing = cx.run("notInModule", code, js.const(place[1])) if is_attribute else None
        code = js.op(code, "??", missing) if missing else _if_bound(cx, code, place[1], is_local=False)
    value = cx.typed(code, node)
    declared = cx.types.of_variable(node.node)
    is_doubtful = can_change or _is_known_by_equality(cx, node)
    return distrust(value, declared) if is_doubtful else _as_narrowed(cx, value, declared)


def unbound(cx: Context, name: str) -> Expr:
    """Raises NameError."""
    return _if_bound(cx, js.name("undefined"), name, is_local=False)


def distrust(value: Value, declared: StaticType) -> Value:
    """mypy keeps a narrowing across calls that can undo it, so only the declared type is sure."""
    if not declared.atoms or set(declared.atoms) == set(value.type.atoms):
        return value
    return replace(value, type=declared, narrowed=value.type)


def _if_bound(cx: Context, code: Expr, name: str, *, is_local: bool) -> Expr:
    return js.op(code, "??", cx.run("unbound", code, js.const(name), js.const(is_local)))


def class_slot(cx: Context, scope: Scope, name: str) -> Expr:
    """A class attribute. They live on the prototype, where instances and subclasses see them change."""
    assert isinstance(scope, ClassScope)
    owner = class_code(cx, scope.info)
    assert owner
    return js.attr(owner, "prototype", js_names.attribute(js_names.private(name, scope.info), scope.info))


def write(cx: Context, name: str, code: Expr, *, is_certain: bool = True) -> Expr:
    scope = find_scope(cx, name, storing=True)
    if scope:
        scope.flow.ranges.pop(name, None)
    if is_certain and (scope is cx.scope if scope else isinstance(cx.scope, ModuleScope)):
        cx.scope.flow.bound.add(name)
    if isinstance(scope, ClassScope):
        slot = class_slot(cx, scope, name)
        assert isinstance(slot, ast.Attribute)
        # Assigning would run the setter of a base's property of that name.
        if any(name in base.names for base in scope.info.mro[1:]):
            return cx.run("define", slot.value, js.const(slot.attr), code)
        return js.Store(slot, code)
    return js.Store(js.name(scope.names[name] if scope else js_names.variable(name)), code)


def write_from_outside(cx: Context, node: n.MemberExpr, module: str, code: Expr) -> Expr:
    """`module.name = value`. An ES import cannot be assigned to, so the module exports a setter."""
    if (module, node.name) not in cx.facts.own:
        raise Refusal(node, f"`{module}.{node.name}` cannot be replaced", "keep your own value in a variable")
    return js.call(exported(cx, module, setter_name(node.name)), code)


def setter_name(name: str) -> str:
    return f"{name}$set"
