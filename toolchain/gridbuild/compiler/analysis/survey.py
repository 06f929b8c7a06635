"""Gathers the `Facts` of a program from the typed trees of all its modules."""

from collections.abc import Mapping, Sequence

from mypy import nodes as n

from gridbuild.compiler.analysis.cells import should_pack
from gridbuild.compiler.analysis.class_constants import class_constants, fixed_generators
from gridbuild.compiler.analysis.dict_records import record_keys
from gridbuild.compiler.analysis.dynamism import ANY_NAME, find_dynamism
from gridbuild.compiler.analysis.facts import Facts
from gridbuild.compiler.analysis.getters import busy_getters
from gridbuild.compiler.analysis.init_attributes import can_be_native, instance_attributes, set_by_init
from gridbuild.compiler.analysis.module_variables import ever_changes, survey_variables
from gridbuild.compiler.analysis.reachability import Reachability
from gridbuild.compiler.primitives import SOURCES
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.walk import only, stores, walk

_COMPARISONS = ("__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__", "__hash__")


def _own(info: n.TypeInfo) -> list[n.TypeInfo]:
    return [base for base in info.mro if base.module_name not in ("builtins", "typing")]


def _words(nodes: Sequence[n.Node]) -> set[str]:
    """What they name of a module's or the built-ins', or as an attribute."""
    names = {node.fullname for node in only(nodes, n.NameExpr, n.MemberExpr) if node.kind == n.GDEF}
    words = {word for name in names for word in name.lstrip("_").split(".")}
    words.update(node.name for node in only(nodes, n.MemberExpr) if node.kind != n.GDEF)
    return words | {"bytes"} if only(nodes, n.BytesExpr) else words


def _note_heir(facts: Facts, info: n.TypeInfo) -> None:
    tables = [facts.subclasses]
    if not can_be_native(info):
        tables.append(facts.non_native_heirs)
    init = info.names.get("__init__")
    if len(info.bases) > 1 or "__new__" in info.names or (init and not isinstance(init.node, n.FuncDef)):
        tables.append(facts.irregular_heirs)
    for table in tables:
        for base in info.mro[1:]:
            table[base].append(info)


def survey(
    trees: Mapping[str, n.MypyFile],
    program: TypedProgram,
    reach: Reachability | None = None,
    cyclic: frozenset[str] = frozenset(),
) -> Facts:
    getters: list[n.Decorator] = []
    facts = Facts(trees, reach or Reachability(), cyclic)
    facts.dynamism = dynamism = find_dynamism(trees, program.types, program.trees)
    for module, tree in trees.items():
        survey_variables(facts, module, tree)
    for place, origin in facts.imported.items():
        # `from m import x` copies the value, which shows if `m.x` changes later.
        if ever_changes(facts, origin) or place in facts.assigned_from_outside:
            facts.own.add(place)
    for tree in trees.values():
        facts.sources |= SOURCES & _words(walk(tree))
        facts.calls_init_by_name |= any(node.name == "__init__" for node in only(walk(tree), n.MemberExpr))
        for node in only(walk(tree), n.ClassDef, n.Decorator, n.DelStmt):
            if isinstance(node, n.ClassDef) and node.info:
                _note_heir(facts, node.info)
                if node.info.has_base("builtins.tuple"):
                    facts.tuples_compare |= any(name in base.names for base in _own(node.info) for name in _COMPARISONS)
                sure = set() if dynamism.may_lack_attributes else set_by_init(node.info)
                facts.unsure |= instance_attributes(node.info) - sure
            elif isinstance(node, n.Decorator) and node.var.is_property:
                getters.append(node)
            elif isinstance(node, n.DelStmt):
                facts.unsure.update(target.name for target in stores(node) if isinstance(target, n.MemberExpr))
    facts.calls_init_by_name |= not dynamism.added_specials.isdisjoint(("__init__", ANY_NAME))
    facts.class_constants = {} if dynamism.sets_by_name else class_constants(trees)
    can_replace = dynamism.sets_by_name or dynamism.may_lack_attributes
    facts.fixed_generators = set() if can_replace else fixed_generators(trees)
    facts.busy_getters = busy_getters(getters, program.types)
    facts.record_keys = record_keys(trees)
    facts.packs_cells = not facts.tuples_compare and should_pack(trees, program.types)
    return facts
