"""Finds the functions and methods that a program can never call, so that what they need of a browser does no harm.

It goes by names alone, and so can run before types are known: a definition is reached once reached code names it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import field
from itertools import repeat

from mypy import nodes as n
from mypy.patterns import ClassPattern

from gridbuild.compiler.typecheck.walk import children, fullname, plain_name
from gridbuild.support.dataclass import dataclass

# These leave a function where only its name can find it. Any other decorator may keep it and call it.
_INERT_DECORATORS = frozenset(
    (
        *("builtins.staticmethod", "builtins.classmethod", "builtins.property", "abc.abstractmethod"),
        *("typing.overload", "typing.override", "typing.final", "dataclasses.dataclass"),
        *("functools.cache", "functools.lru_cache", "functools.cached_property", "functools.total_ordering"),
    )
)
_INERT_BASES = frozenset(("builtins.object", "abc.ABC"))
_BY_NAME = frozenset(("builtins.getattr", "builtins.hasattr", "operator.attrgetter", "operator.methodcaller"))
# Stand among the names for "any method" and "any class".
_ANY_METHOD, _ANY_CLASS = "*", "__subclasses__"


@dataclass
class Reachability:
    # By module.
    unreached: dict[str, set[n.FuncDef]] = field(default_factory=lambda: defaultdict(set))
    # The variables that each module's reached code reads.
    variables: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    search: "_Search | None" = None

    def add(self, module: str, code: n.Node) -> list[n.FuncDef]:
        """Counts new code as reached, and returns the functions that are reached now and were not before."""
        assert self.search
        self.search.pending.append((module, code))
        return self.search.run()

    def is_unreached(self, module: str, line: int, column: int) -> bool:
        """Whether this place is in the body of a function that nothing can call."""
        return any(is_inside(function, line, column) for function in self.unreached[module])


def is_inside(function: n.FuncItem, line: int, column: int) -> bool:
    first = function.body.body[0] if function.body.body else function
    return (first.line, first.column) <= (line, column) and function.line <= line <= (function.end_line or 0)


def find_reachable(trees: Mapping[str, n.MypyFile], roots: Iterable[str] = ()) -> Reachability:
    """Every module's top level runs. `roots` names the functions and classes that are used from outside."""
    search = _Search(trees, frozenset(roots))
    for name in search.roots:
        search.mention(name)
    search.pending += trees.items()
    search.run()
    search.found.search = search
    return search.found


@dataclass
class _Search:
    trees: Mapping[str, n.MypyFile]
    roots: frozenset[str]
    found: Reachability = field(default_factory=Reachability)
    pending: list[tuple[str, n.Node]] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    # Functions that are not reached yet, by a name that they wait for.
    waiting: dict[str, list[tuple[str, n.FuncDef]]] = field(default_factory=lambda: defaultdict(list))
    decorated: set[n.FuncDef] = field(default_factory=set)
    reached: list[n.FuncDef] = field(default_factory=list)

    def run(self) -> list[n.FuncDef]:
        while self.pending:
            self.visit(*self.pending.pop())
        reached, self.reached = self.reached, []
        return reached

    def mention(self, name: str) -> None:
        self.names.add(name)
        for module, function in self.waiting.pop(name, ()):
            if function in self.found.unreached[module]:
                self.consider(module, function)

    def visit(self, module: str, node: n.Node) -> None:
        if isinstance(node, n.NameExpr):
            self.found.variables[module].add(name := plain_name(node))
            # An import may have given it another name.
            for word in (name, node.fullname.rpartition(".")[2]):
                if word not in self.names:
                    self.mention(word)
            return
        if not (inner := children(node)) and not isinstance(node, n.SuperExpr):
            return
        if isinstance(node, (n.MemberExpr, n.SuperExpr)):
            self.mention(node.name)
            self.mention(fullname(node).rpartition(".")[2])
        elif isinstance(node, n.FuncDef):
            inner = inner[:-1]
            self.consider(module, node)
        elif isinstance(node, n.Decorator) and not _are_inert(node.original_decorators):
            self.decorated.add(node.func)
        elif isinstance(node, n.ClassDef):
            inner = [*inner, *node.base_type_exprs, *node.keywords.values()]
        elif isinstance(node, ClassPattern):
            for name in node.keyword_keys:
                self.mention(name)
        elif isinstance(node, n.CallExpr) and fullname(node.callee) in _BY_NAME:
            name_argument = node.args[1 if fullname(node.callee).startswith("builtins.") else 0 :][:1]
            for each in name_argument:
                for name in each.value.split(".") if isinstance(each, n.StrExpr) else [_ANY_METHOD]:
                    self.mention(name)
        self.pending += zip(repeat(module), inner, strict=False)

    def consider(self, module: str, function: n.FuncDef) -> None:
        unmet = next((names for names in self.conditions(function) if self.names.isdisjoint(names)), None)
        if unmet is None:
            self.found.unreached[module].discard(function)
            self.pending.append((module, function.body))
            self.reached.append(function)
            return
        self.found.unreached[module].add(function)
        for name in unmet:
            self.waiting[name].append((module, function))

    def conditions(self, function: n.FuncDef) -> list[tuple[str, ...]]:
        """It is reached when one name out of each of these has been mentioned."""
        info = function.info
        if function in self.decorated or (info and info.defn.name in self.roots):
            return []
        if not info:
            return [(function.name,)]
        # Code that is not in sight may call any method of a class that it has been handed.
        bases = [base for base in info.mro if base.module_name not in self.trees and base.fullname not in _INERT_BASES]
        if bases or info.fallback_to_any or not _are_inert(info.defn.decorators):
            return []
        is_special = function.name.startswith("__") and function.name.endswith("__")
        is_announced = any("__init_subclass__" in base.names for base in info.mro[1:-1])
        return [
            *([] if is_announced else [(info.defn.name, _ANY_CLASS)]),
            *([] if is_special else [(function.name, _ANY_METHOD)]),
        ]


def _are_inert(decorators: Iterable[n.Expression]) -> bool:
    return all(
        fullname(each.callee if isinstance(each, n.CallExpr) else each) in _INERT_DECORATORS for each in decorators
    )
