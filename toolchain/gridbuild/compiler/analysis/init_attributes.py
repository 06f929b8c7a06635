"""Finds the attributes that `__init__` is sure to set before other code can see the object.

A read of one of those is a plain `self.hp`. Any other is checked, since it may have to raise AttributeError.
"""

from mypy import nodes as n

from gridbuild.compiler.typecheck.walk import is_super_init, stores, walk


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
                is_field = "dataclass" in base.metadata and not symbol.implicit and not _is_class_variable(node)
                if isinstance(node, n.Var) and not symbol.plugin_generated and not node.is_property:
                    if symbol.implicit or not node.has_explicit_value or is_field:
                        found.add(name)
                    else:
                        found.discard(name)
    return found


def _is_class_variable(node: n.SymbolNode | None) -> bool:
    return isinstance(node, n.Var) and node.is_classvar


def set_by_init(info: n.TypeInfo) -> tuple[set[str], bool]:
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
            inherited, is_hidden = set_by_init(info.mro[1])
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
