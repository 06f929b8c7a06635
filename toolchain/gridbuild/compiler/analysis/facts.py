"""What must be known of a whole program before any of it is lowered."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import field, is_dataclass
from typing import Any

from mypy import nodes as n

from gridbuild.compiler.analysis.dynamism import Dynamism
from gridbuild.compiler.analysis.reachability import Reachability
from gridbuild.compiler.source.imports import is_library
from gridbuild.support.dataclass import dataclass

Global = tuple[str, str]


@dataclass
class Facts:
    trees: Mapping[str, n.MypyFile]
    reach: Reachability = field(default_factory=Reachability)
    # Modules that others may read while they are still starting.
    cyclic: frozenset[str] = frozenset()
    # Whether import statements start the modules, and not JavaScript's own imports.
    starts_by_call: bool = False
    # Module variables that have storage of their own, as against names that only import another's.
    own: set[Global] = field(default_factory=set)
    imported: dict[Global, Global] = field(default_factory=dict)
    rebound: set[Global] = field(default_factory=set)
    assigned_from_outside: set[Global] = field(default_factory=set)
    deleted: set[Global] = field(default_factory=set)
    # The top-level statement after which a variable is sure to be bound.
    bound_at: dict[Global, int] = field(default_factory=dict)
    values: dict[Global, n.Expression] = field(default_factory=dict)
    subclasses: dict[n.TypeInfo, list[n.TypeInfo]] = field(default_factory=lambda: defaultdict(list))
    # Those of them whose `__init__` cannot be a native constructor; and those with mixins, a `__new__` or a decorated
    # `__init__`. Each class asks about these of its whole hierarchy, which may be large.
    non_native_heirs: dict[n.TypeInfo, list[n.TypeInfo]] = field(default_factory=lambda: defaultdict(list))
    irregular_heirs: dict[n.TypeInfo, list[n.TypeInfo]] = field(default_factory=lambda: defaultdict(list))
    # Attributes that may be read before they are set, by name.
    unsure: set[str] = field(default_factory=set)
    # Properties whose getters may change something, by name.
    busy_getters: set[str] = field(default_factory=set)
    # Class attributes that one line of the class binds and nothing else can, by the class's full name and theirs.
    class_constants: dict[Global, n.Expression] = field(default_factory=dict)
    # The names of the generator methods that nothing can replace.
    fixed_generators: set[str] = field(default_factory=set)
    # The words that it has of those which the tables give as their `sources`.
    sources: set[str] = field(default_factory=set)
    # The keys that some dict keeps in a property (dict_records.py).
    record_keys: set[str] = field(default_factory=set)
    dynamism: Dynamism = field(default_factory=Dynamism)
    calls_init_by_name: bool = False
    # Whether a class of tuple has a comparison or a hash of its own.
    tuples_compare: bool = False
    # See cells.py.
    packs_cells: bool = False

    def written(self) -> dict[str, dict[Global, n.Expression]]:
        """By name, the facts that hold code of the program's. Lowering's reads of them are recorded."""
        tables = {name: table for name, table in vars(self).items() if isinstance(table, dict)}
        return {name: each for name, each in tables.items() if isinstance(next(iter(each.values()), 0), n.Expression)}

    def summary(self, ignoring: Collection[Global] = ()) -> str:
        """All the rest, as text that is equal for equal facts, whether or not these variables exist."""
        code = {name: set(table) for name, table in self.written().items()}
        facts: dict[str, Any] = vars(self) | code | {"trees": list(self.trees), "reach": None}
        # The position of a statement means something only in its own module.
        facts |= {name: set(facts[name]).difference(ignoring) for name in ("own", "bound_at", "values")}
        facts["imported"] = {place: origin for place, origin in self.imported.items() if place not in ignoring}
        return repr(_plain(facts))

    def take(self, module: "Facts", places: Collection[Global]) -> None:
        """Takes the newer code from the facts of one module, and these of its variables as they have come or gone."""
        for place in (each for each in places if each[0] in module.trees and each not in self.imported):
            self.own = self.own - {place} | module.own & {place}
            self.bound_at.pop(place, None)
            self.values.pop(place, None)
        self.bound_at |= module.bound_at
        self.values |= module.values
        for name, table in self.written().items():
            table.update((place, code) for place, code in getattr(module, name).items() if place in table)

    def owner(self, module: str, name: str) -> Global:
        """Follow imports to where the variable is kept."""
        place, seen = (module, name), set()
        while place not in self.own and place in self.imported and place not in seen:
            seen.add(place)
            place = self.imported[place]
        return place

    def is_only_a_type(self, place: Global) -> bool:
        """Whether nothing is stored for this name in the browser."""
        symbol = self.trees[place[0]].names.get(place[1])
        node = symbol.node if symbol else None
        if isinstance(node, n.TypeInfo):
            return node.is_newtype or node.typeddict_type is not None
        return isinstance(node, n.TypeAlias | n.TypeVarLikeExpr)

    def is_closed(self, info: n.TypeInfo) -> bool:
        """Whether every subclass is known. The library is lowered once for all games, so its classes stay open."""
        return info.is_final or (info.module_name in self.trees and not is_library(info.module_name))

    def family(self, info: n.TypeInfo) -> list[n.TypeInfo]:
        return [info, *self.subclasses.get(info, ())]

    def is_active(self, info: n.TypeInfo, name: str) -> bool:
        """Whether this attribute of an instance may be a function or a descriptor that its class keeps."""
        active = self.dynamism.active
        return bool(active) and any((base.fullname, name) in active for heir in self.family(info) for base in heir.mro)


def _plain(value: object) -> object:
    """What is of no kind known here keeps its address in its text, and so is never taken for another."""
    if isinstance(value, set | frozenset):
        return sorted(repr(each if isinstance(each, tuple) else _plain(each)) for each in value)
    if isinstance(value, dict):
        return sorted(repr((_plain(key), _plain(each))) for key, each in value.items())
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if isinstance(value, n.TypeInfo):
        return value.fullname
    return _plain(vars(value)) if is_dataclass(value) else value
