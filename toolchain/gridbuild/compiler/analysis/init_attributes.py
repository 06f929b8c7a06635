"""Finds the attributes that `__init__` is sure to set before other code can see the object.

A read of one of those is a plain `self.hp`. Any other is checked, since it may have to raise AttributeError.
"""

from mypy import nodes as n

from gridbuild.compiler.typecheck.class_info import dataclass_fields, is_dataclass
from gridbuild.compiler.typecheck.walk import is_super_init, stores, walk, walk_scope
from gridbuild.support.dataclass import dataclass


def own_init(info: n.TypeInfo) -> n.FuncDef | None:
    """The `__init__` written in this very class."""
    symbol = info.names.get("__init__")
    node = symbol.node if symbol and not symbol.plugin_generated else None
    node = node.impl if isinstance(node, n.OverloadedFuncDef) else node
    return node.func if isinstance(node, n.Decorator) else node if isinstance(node, n.FuncDef) else None


def instance_attributes(info: n.TypeInfo) -> set[str]:
    """The attributes that have no value in the class to fall back on."""
    if info.is_protocol or info.is_named_tuple or info.typeddict_type:
        return set()
    found = set()
    for base in reversed(info.mro):
        if base.defn.defs.body:
            for name, symbol in base.names.items():
                node = symbol.node
                is_field = is_dataclass(base) and not symbol.implicit and not _is_class_variable(node)
                if isinstance(node, n.Var) and not symbol.plugin_generated and not node.is_property:
                    if symbol.implicit or not node.has_explicit_value or is_field:
                        found.add(name)
                    else:
                        found.discard(name)
    return found


def _is_class_variable(node: n.SymbolNode | None) -> bool:
    return isinstance(node, n.Var) and node.is_classvar


def set_by_init(info: n.TypeInfo) -> set[str]:
    """The attributes that are set before any other code can see a new instance."""
    done: set[str] = set()
    _run_init(info, info.mro, done)
    return done


def _run_init(info: n.TypeInfo, bases: list[n.TypeInfo], done: set[str]) -> bool:
    """Add what the first `__init__` of `bases` sets to `done`, and tell whether the object is still unseen after it."""
    for position, base in enumerate(bases):
        if init := own_init(base):
            # One from mypy's cache or a stub has no body to read.
            if not init.body.body or not hasattr(init, "arguments") or not init.arguments:
                return True
            return _Scan(info, bases[position + 1 :], init.arguments[0].variable).block(init.body, done)
        if is_dataclass(base) and "__init__" in base.names:
            done.update(each.name for each in dataclass_fields(base) if each.is_in_init or each.has_default)
            return not info.get("__post_init__")
    return True


@dataclass
class _Scan:
    """Reads one `__init__` as it runs for an instance of `info`."""

    info: n.TypeInfo
    later_bases: list[n.TypeInfo]
    this: n.Var

    def block(self, block: n.Block, done: set[str]) -> bool:
        return all(self.statement(statement, done) for statement in block.body)

    def statement(self, statement: n.Statement, done: set[str]) -> bool:
        if is_super_init(statement):
            assert isinstance(statement, n.ExpressionStmt) and isinstance(statement.expr, n.CallExpr)
            is_hidden = not any(self.exposes(argument, done) for argument in statement.expr.args)
            return is_hidden and _run_init(self.info, self.later_bases, done)
        if isinstance(statement, n.IfStmt) and statement.else_body and not self.exposes(statement.expr[0], done):
            then, otherwise = set(done), set(done)
            hidden = [self.block(statement.body[0], then), self.block(statement.else_body, otherwise)]
            done |= then & otherwise
            return all(hidden)
        if self.exposes(statement, done) or any(isinstance(node, n.ReturnStmt) for node in walk_scope([statement])):
            return False
        if isinstance(statement, n.AssignmentStmt):
            done.update(member.name for member in self.stored(statement))
        return True

    def stored(self, statement: n.AssignmentStmt) -> list[n.MemberExpr]:
        """Its targets `self.name`, other than properties, whose setters see the object."""
        return [
            target
            for target in stores(statement)
            if isinstance(target, n.MemberExpr)
            and isinstance(target.expr, n.NameExpr)
            and target.expr.node is self.this
            if not (symbol := self.info.get(target.name)) or isinstance(symbol.node, n.Var)
        ]

    def exposes(self, root: n.Node, done: set[str]) -> bool:
        """Whether this code uses `self` for more than the attributes that it has so far."""
        harmless: set[n.Node] = set()
        for node in walk(root):
            if isinstance(node, n.AssignmentStmt):
                harmless.update(target.expr for target in self.stored(node))
            elif isinstance(node, n.MemberExpr) and node.name in done:
                harmless.add(node.expr)
            elif isinstance(node, n.SuperExpr) or (
                isinstance(node, n.NameExpr) and node.node is self.this and node not in harmless
            ):
                return True
        return False


def can_be_native(heir: n.TypeInfo) -> bool:
    """Whether its `__init__` could run as a JavaScript constructor, which must call its base's first."""
    init = own_init(heir)
    calls_base = init is not None and any(
        isinstance(node, n.SuperExpr) and node.name == "__init__" for node in walk(init)
    )
    if not calls_base and not any("__init__" in base.names for base in heir.mro[1:-1]):
        # The bases' constructors do nothing, so running them unasked does no harm.
        return True
    return calls_base_first(heir) and not is_dataclass(heir)


def calls_base_first(info: n.TypeInfo) -> bool:
    init = own_init(info)
    if not init:
        return True
    calls = [node for node in walk(init.body) if isinstance(node, n.SuperExpr) and node.name == "__init__"]
    for statement in init.body.body if len(calls) == 1 else []:
        for node in walk(statement):
            is_self = isinstance(node, n.NameExpr) and node.node is init.arguments[0].variable
            if is_self or isinstance(node, n.ReturnStmt) or (isinstance(node, n.SuperExpr) and node is not calls[0]):
                return False
        if is_super_init(statement):
            return True
    return False
