"""Copies a small helper that is used at several types, so that its callers do not get each other's.

    column = clamp(column, 0, 9)          column = clamp(column, 0, 9)              an int
    volume = clamp(volume, 0.0, 1.0)  ->  volume = clamp$$1(volume, 0.0, 1.0)       a float

Only calls are pointed at a copy. Wherever the function is a value, it is the one that was written.
"""

from collections import defaultdict
from collections.abc import Sequence

from mypy import nodes as n
from mypy import types as t
from mypy.treetransform import TransformVisitor

from gridbuild.compiler.infer import calls
from gridbuild.compiler.infer.lattice import NEVER, atoms, is_class, opened, parts, without_any
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.values import Values
from gridbuild.compiler.typecheck.walk import forget_trees, fullname, stores, walk
from gridbuild.support.dataclass import dataclass

# Each copy is downloaded.
_MAX_NODES, _MAX_VERSIONS = 160, 4
_CONSTANTS = ("builtins.None", "builtins.True", "builtins.False")
# The type of each argument, by the position of its parameter.
_Given = dict[int, t.Type]


@dataclass
class _Helper:
    unit: Unit
    # As it was before inference put anything in its tree.
    pattern: n.FuncDef
    # The calls of each version.
    versions: dict[n.FuncDef, dict[n.CallExpr, _Given]]


class Copies:
    def __init__(self, values: Values, units: Sequence[Unit]) -> None:
        self._values = values
        nodes = [node for unit in units for node in unit.nodes]
        stored = {target.name for node in nodes for target in stores(node) if isinstance(target, n.MemberExpr)}
        stored.update(name for node in nodes if isinstance(node, n.GlobalDecl) for name in node.names)
        deleted = (each for node in nodes if isinstance(node, n.DelStmt) for each in walk(node))
        stored.update(each.name for each in deleted if isinstance(each, n.NameExpr))
        uses: dict[n.Node | None, int] = defaultdict(int)
        for callee in (node.callee for node in nodes if isinstance(node, n.CallExpr)):
            uses[callee.node if isinstance(callee, n.RefExpr) else None] += 1
        self._helpers = {
            function: _Helper(unit, _copy(function), {function: {}})
            for unit in units
            if isinstance(function := unit.definition, n.FuncDef)
            if uses[function] and function.name not in stored and _can_copy(unit, function)
        }

    def has_copies(self, unit: Unit) -> bool:
        return unit.function in self._helpers and len(self._helpers[unit.function].versions) > 1

    def redirect(self, unit: Unit, *, is_guessing: bool) -> list[Unit]:
        """Points each call in the unit at a version that fits it. Returns the units that calls have moved to."""
        moved = []
        for call in (node for node in unit.nodes if isinstance(node, n.CallExpr)) if self._helpers else ():
            callee = call.callee
            if isinstance(callee, n.NameExpr | n.MemberExpr) and isinstance(old := callee.node, n.FuncDef):
                helper = self._helpers.get(old)
                if not helper:
                    continue
                is_recursive = unit.function is not None and unit.function in helper.versions
                new = unit.function if is_recursive else self._version(helper, old, call, is_guessing)
                if new and new is not old:
                    callee.node, callee.name, callee.fullname = new, new.name, new.fullname
                    moved.append(self._helpers[new].unit)
        return moved

    def _version(self, helper: _Helper, old: n.FuncDef, call: n.CallExpr, is_guessing: bool) -> n.FuncDef:
        values = self._values
        flows = calls.arguments(values, call, values.slots.functions[old].signature, 0)
        given = {at: values.made_type(flow.value.node) for at, flow in flows if flow.value.node and flow.is_whole}
        if is_guessing:
            given = {at: without_any(each) for at, each in given.items()}
        helper.versions[old].pop(call, None)
        # With nothing to give back, it does no harm to take an int for a float, or one function for another.
        has_result = any(isinstance(node, n.ReturnStmt) and node.expr for node in walk(helper.pattern))

        def fits(version: n.FuncDef) -> bool:
            pairs = (
                (each, other.get(at, NEVER))
                for other in helper.versions[version].values()
                for at, each in given.items()
            )
            return all(_are_alike(*pair, has_result) for pair in pairs)

        new = next(filter(fits, [old, *helper.versions]), None)
        new = new or (self._add_version(helper) if len(helper.versions) < _MAX_VERSIONS else old)
        helper.versions[new][call] = given
        return new

    def _add_version(self, helper: _Helper) -> n.FuncDef:
        function, tree, suffix = _copy(helper.pattern), helper.unit.tree, f"$${len(helper.versions)}"
        function._name, function._fullname = function.name + suffix, function.fullname + suffix
        tree.names[function.name] = n.SymbolTableNode(n.GDEF, function, module_public=False)
        tree.defs.insert(tree.defs.index(next(iter(helper.versions))) + 1, function)
        forget_trees()
        for slot in self._values.slots.collect(function, are_hints=helper.unit.source.is_third_party):
            if slot.pinned is not None:
                self._values.slots.apply(slot)
        unit = Unit(helper.unit.source, tree, function)
        unit.read()
        helper.versions[function] = {}
        self._helpers[function] = _Helper(unit, helper.pattern, helper.versions)
        return function


def _can_copy(unit: Unit, function: n.FuncDef) -> bool:
    if function.unanalyzed_type or not function.arguments or len(unit.nodes) > _MAX_NODES or function.is_coroutine:
        return False
    # A default is worked out once, and may be changed by one call for the next.
    defaults = [each.initializer for each in function.arguments if each.initializer]
    is_constant = all(
        isinstance(at, n.IntExpr | n.FloatExpr | n.StrExpr) or fullname(at) in _CONSTANTS for at in defaults
    )
    is_flat = not any(isinstance(node, n.FuncDef | n.ClassDef | n.ImportBase) for node in unit.nodes[1:])
    return is_constant and is_flat and function in unit.tree.defs


def _copy(function: n.FuncDef) -> n.FuncDef:
    copy = TransformVisitor().node(function)
    assert isinstance(copy, n.FuncDef)
    # mypy's copy leaves out what only its earlier passes need.
    for old, new in zip(walk(function), walk(copy), strict=True):
        new.set_line(old)
    copy.type, copy.docstring = None, function.docstring
    return copy


def _are_alike(one: t.Type, other: t.Type, is_strict: bool) -> bool:
    """Whether little is lost by keeping both in one place."""
    mine, theirs = ([atom for atom in atoms(each) if not isinstance(atom, t.NoneType)] for each in (one, other))

    def is_among(atom: t.ProperType, options: list[t.ProperType]) -> bool:
        return any(_is_kin(atom, each, is_strict) for each in options)

    is_same = all(is_among(atom, theirs) for atom in mine) and all(is_among(atom, mine) for atom in theirs)
    return is_same or not mine or not theirs


def _is_kin(one: t.ProperType, other: t.ProperType, is_strict: bool) -> bool:
    if parts(one) and opened(one) == opened(other):
        return all(_are_alike(*pair, is_strict=True) for pair in zip(parts(one), parts(other), strict=True))
    if not is_strict and all(is_class(each, "builtins.int", "builtins.float") for each in (one, other)):
        return True
    if isinstance(one, t.Instance) and isinstance(other, t.Instance) and not parts(one):
        shared = set(one.type.mro) & set(other.type.mro)
        # Groups of functions, which are then merged.
        is_group = one.type.is_newtype and other.type.is_newtype and not is_strict
        return (
            is_group
            or one == other
            or any(base.module_name not in ("builtins", "typing", "abc", "enum") for base in shared)
        )
    return one == other or (isinstance(one, t.AnyType) and isinstance(other, t.AnyType))
