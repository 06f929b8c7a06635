"""What must be known of a whole program before any of it is lowered."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from mypy import nodes as n

from gridbuild.compiler.analyse.imports import absolute_name, is_library
from gridbuild.compiler.analyse.tree import bound_names, fullname, is_super_init, plain_name, stores, walk, walk_scope
from gridbuild.compiler.lower.class_constants import class_values

Global = tuple[str, str]
ANY_KEYWORD = "*"


@dataclass(frozen=True)
class Needs:
    """What some module asks of every function in the program. A program that asks nothing pays nothing."""

    # Keywords passed to a callable that is known only at run time: such functions carry their parameter names.
    keywords: frozenset[str] = frozenset()
    # A function's `__name__` is read.
    names: bool = False
    # A StrEnum exists, so a `str` need not be a JavaScript string.
    str_enums: bool = False
    # `__doc__` or `__qualname__` is read.
    docs: bool = False

    def __or__(self, other: "Needs") -> "Needs":
        return Needs(
            self.keywords | other.keywords,
            self.names or other.names,
            self.str_enums or other.str_enums,
            self.docs or other.docs,
        )


@dataclass
class Facts:
    trees: Mapping[str, n.MypyFile]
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
    # Attributes that may be read before they are set, by name.
    unsure: set[str] = field(default_factory=set)
    # Properties whose getters may change something, by name.
    busy_getters: set[str] = field(default_factory=set)
    # Class attributes that one line of the class binds and nothing else can, by the class's full name and theirs.
    class_values: dict[Global, n.Expression] = field(default_factory=dict)
    calls_init_by_name: bool = False
    tuples_define_eq: bool = False

    def owner(self, module: str, name: str) -> Global:
        """Follow imports to where the variable is kept."""
        place = (module, name)
        while place not in self.own and place in self.imported:
            place = self.imported[place]
        return place

    def is_closed(self, info: n.TypeInfo) -> bool:
        """Whether every subclass is known. The library is lowered once for all games, so its classes stay open."""
        return info.is_final or (info.module_name in self.trees and not is_library(info.module_name))

    def family(self, info: n.TypeInfo) -> list[n.TypeInfo]:
        return [info, *self.subclasses.get(info, ())]


def survey(trees: Mapping[str, n.MypyFile]) -> Facts:
    facts = Facts(trees)
    for module, tree in trees.items():
        _survey_variables(facts, module, tree)
    for place, origin in facts.imported.items():
        # `from m import x` copies the value, which shows if `m.x` changes later.
        if _ever_changes(facts, origin) or place in facts.assigned_from_outside:
            facts.own.add(place)
    for tree in trees.values():
        for node in walk(tree):
            if isinstance(node, n.ClassDef) and node.info:
                for base in node.info.mro[1:]:
                    facts.subclasses[base].append(node.info)
                if node.info.has_base("builtins.tuple"):
                    facts.tuples_define_eq |= bool({"__eq__", "__ne__"} & set(node.info.names))
                facts.unsure |= _instance_attributes(node.info) - _set_by_init(node.info)[0]
            elif isinstance(node, n.Decorator) and node.var.is_property and _may_change_things(node):
                facts.busy_getters.add(node.name)
            elif isinstance(node, n.DelStmt):
                facts.unsure.update(target.name for target in stores(node) if isinstance(target, n.MemberExpr))
            elif isinstance(node, n.MemberExpr) and node.name == "__init__":
                facts.calls_init_by_name = True
    facts.class_values = class_values(trees)
    return facts


def _may_change_things(getter: n.Decorator) -> bool:
    return any(
        isinstance(node, n.GlobalDecl | n.NonlocalDecl)
        or (isinstance(node, n.CallExpr) and not _only_computes(fullname(node.callee)))
        or not all(isinstance(target, n.NameExpr) for target in stores(node))
        for node in walk(getter.func.body)
    )


def _only_computes(function: str) -> bool:
    return function.startswith("math.") or function.removeprefix("builtins.") in ("len", "abs", "int", "min", "max")


def imported_names(tree: n.MypyFile, statement: n.Statement) -> Iterator[tuple[str, Global]]:
    """Each name that a `from` import binds, and where it is taken from."""
    if isinstance(statement, n.ImportFrom | n.ImportAll) and not statement.is_mypy_only:
        package = tree.fullname if tree.is_package_init_file() else tree.fullname.rpartition(".")[0]
        module = absolute_name(package, statement.relative, statement.id)
        names = statement.names if isinstance(statement, n.ImportFrom) else []
        if isinstance(statement, n.ImportAll):
            names = [(key, None) for key, symbol in tree.names.items() if symbol.fullname == f"{module}.{key}"]
        for name, alias in names:
            symbol = tree.names.get(alias or name)
            if symbol and not isinstance(symbol.node, n.MypyFile):
                yield alias or name, (module, name)


def _ever_changes(facts: Facts, place: Global) -> bool:
    seen = set()
    while place not in facts.rebound and place in facts.imported and place not in seen:
        seen.add(place)
        place = facts.imported[place]
    return place in facts.rebound


def _survey_variables(facts: Facts, module: str, tree: n.MypyFile) -> None:
    bindings: Counter[str] = Counter()
    for position, statement in enumerate(tree.defs):
        for name, origin in imported_names(tree, statement):
            facts.imported[module, name] = origin
            facts.bound_at.setdefault((module, name), position)
            bindings[name] += 1
        definition = implementation(statement)
        certain = bound_names(definition) if isinstance(definition, n.AssignmentStmt | n.FuncDef | n.ClassDef) else []
        for name in certain:
            facts.bound_at.setdefault((module, name), position)
        if certain and isinstance(definition, n.AssignmentStmt):
            for target in definition.lvalues:
                facts.values.update(((module, name), value) for name, value in _paired(target, definition.rvalue))
        for node in walk_scope([definition]):
            for name in bound_names(node):
                facts.own.add((module, name))
                bindings[name] += 1 if name in certain else 2
    for node in walk(tree):
        if isinstance(node, n.FuncDef):
            inside = list(walk_scope([node.body]))
            declared = {name for inner in inside if isinstance(inner, n.GlobalDecl) for name in inner.names}
            for name in declared.intersection(name for inner in inside for name in bound_names(inner)):
                facts.own.add((module, name))
                bindings[name] += 2
        for target in stores(node):
            holder = getattr(target.expr, "node", None) if isinstance(target, n.MemberExpr) else None
            if isinstance(target, n.MemberExpr) and isinstance(holder, n.MypyFile):
                facts.assigned_from_outside.add((holder.fullname, target.name))
                facts.rebound.add((holder.fullname, target.name))
            elif isinstance(target, n.NameExpr) and isinstance(node, n.DelStmt | n.TryStmt) and target.kind == n.GDEF:
                facts.deleted.add((module, target.name))
    facts.rebound.update((module, name) for name, count in bindings.items() if count > 1)


def _paired(target: n.Expression, value: n.Expression) -> Iterator[tuple[str, n.Expression]]:
    """Each name with the expression that it is given, in `WIDTH, HEIGHT = 10, 20` too."""
    if isinstance(target, n.NameExpr):
        yield plain_name(target), value
    elif isinstance(target, n.TupleExpr | n.ListExpr) and isinstance(value, n.TupleExpr | n.ListExpr):
        has_star = any(isinstance(item, n.StarExpr) for item in (*target.items, *value.items))
        if len(target.items) == len(value.items) and not has_star:
            for pair in zip(target.items, value.items, strict=True):
                yield from _paired(*pair)


def implementation(statement: n.Statement) -> n.Statement:
    """The function behind a run of `@overload`s, and any other statement as it is."""
    if isinstance(statement, n.OverloadedFuncDef) and statement.impl:
        return statement.impl
    return statement


def own_init(info: n.TypeInfo) -> n.FuncDef | None:
    """The `__init__` written in this very class."""
    symbol = info.names.get("__init__")
    node = symbol.node if symbol and not symbol.plugin_generated else None
    node = node.impl if isinstance(node, n.OverloadedFuncDef) else node
    return node.func if isinstance(node, n.Decorator) else node if isinstance(node, n.FuncDef) else None


def _instance_attributes(info: n.TypeInfo) -> set[str]:
    """The attributes that have no value in the class to fall back on."""
    if info.is_protocol or info.is_named_tuple or info.typeddict_type:
        return set()
    found = set()
    for base in reversed(info.mro):
        if base.defn.defs.body:
            for name, symbol in base.names.items():
                node = symbol.node
                is_field = "dataclass" in base.metadata and not symbol.implicit and not _is_class_variable(node)
                if isinstance(node, n.Var) and not symbol.plugin_generated and not node.is_property:
                    if symbol.implicit or not node.has_explicit_value or is_field:
                        found.add(name)
                    else:
                        found.discard(name)
    return found


def _is_class_variable(node: n.SymbolNode | None) -> bool:
    return isinstance(node, n.Var) and node.is_classvar


def _set_by_init(info: n.TypeInfo) -> tuple[set[str], bool]:
    """The attributes set before any other code can see the new object, and whether that lasts to the end."""
    for base in info.mro:
        if init := own_init(base):
            if not init.body.body or not hasattr(init, "arguments") or not init.arguments:
                return set(), True
            done: set[str] = set()
            return done, _scan(init.body.body, init.arguments[0].variable, base, done)
        if "dataclass" in base.metadata:
            fields = base.metadata["dataclass"]["attributes"]
            return {each["name"] for each in fields if each["is_in_init"] or each["has_default"]}, True
    return set(), True


def _scan(statements: list[n.Statement], this: n.Var, info: n.TypeInfo, done: set[str]) -> bool:
    for statement in statements:
        if is_super_init(statement):
            inherited, is_hidden = _set_by_init(info.mro[1])
            done |= inherited
            if not is_hidden:
                return False
        elif isinstance(statement, n.IfStmt) and statement.else_body and not _exposes(statement.expr[0], this, done):
            branches = [set(done), set(done)]
            blocks = (statement.body[0], statement.else_body)
            hidden = [_scan(block.body, this, info, seen) for block, seen in zip(blocks, branches, strict=True)]
            done |= branches[0] & branches[1]
            if not all(hidden):
                return False
        elif _exposes(statement, this, done):
            return False
        elif isinstance(statement, n.AssignmentStmt):
            members = [target for target in stores(statement) if isinstance(target, n.MemberExpr)]
            done.update(member.name for member in members if getattr(member.expr, "node", None) is this)
    return True


def _exposes(root: n.Node, this: n.Var, done: set[str]) -> bool:
    """Whether this code returns early, or uses `self` for more than the attributes that it has so far."""
    harmless: set[n.Node] = set()
    for node in walk(root):
        if isinstance(node, n.AssignmentStmt):
            harmless.update(target.expr for target in stores(node) if isinstance(target, n.MemberExpr))
        elif isinstance(node, n.MemberExpr) and node.name in done:
            harmless.add(node.expr)
        elif (
            (isinstance(node, n.NameExpr) and node.node is this and node not in harmless)
            or isinstance(node, n.SuperExpr)
            or (isinstance(node, n.ReturnStmt) and not node.expr)
        ):
            return True
    return False


def may_run_own_code(statement: n.Statement, facts: Facts) -> bool:
    """Whether running a top-level statement may enter a function of the program's."""
    nodes = list(walk_scope([statement]))
    for node in nodes:
        if isinstance(node, n.ClassDef):
            nodes.extend(walk_scope([node.defs]))
    return any(_may_enter(node, facts) for node in nodes)


def _may_enter(node: n.Node, facts: Facts) -> bool:
    if isinstance(node, n.ClassDef):
        return bool(node.info and node.info.is_enum and own_init(node.info))
    if isinstance(node, n.CallExpr):
        return not fullname(node.callee) or isinstance(getattr(node.callee, "node", None), n.Var)
    if isinstance(node, n.RefExpr):
        return not isinstance(node.node, n.Var | n.TypeAlias) and node.fullname.rpartition(".")[0] in facts.trees
    return isinstance(node, n.LambdaExpr)
