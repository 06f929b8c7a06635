"""mypy allows a name one function, class or import. Where a scope has more, each gets a name of its own.

    def f(): ...        def f$1(): ...
    f()            ->   f$1()
    def f(x): ...       def f(x): ...

Where it depends on the run which of them a use means, the name becomes a variable of any type that each is stored in.
"""

from collections import defaultdict
from collections.abc import Iterator

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.typecheck.walk import bound_names, children, forget_trees, leaves, walk, walk_scope

_COMPOUND = (n.IfStmt, n.ForStmt, n.WhileStmt, n.TryStmt, n.WithStmt, n.MatchStmt)
_DEFINITIONS = n.FuncDef | n.Decorator | n.OverloadedFuncDef | n.ClassDef
_RUN_LATER = n.FuncItem | n.GeneratorExpr


def blocks(statement: n.Statement) -> list[n.Block]:
    """Those that belong to the statement's own scope, and that mypy will look at."""
    if not isinstance(statement, _COMPOUND):
        return []
    return [each for each in children(statement) if isinstance(each, n.Block) and not each.is_unreachable]


def statements_in(body: list[n.Statement]) -> Iterator[n.Statement]:
    for statement in body:
        yield statement
        for block in blocks(statement):
            yield from statements_in(block.body)


def names_bound_by(statement: n.Node) -> list[str]:
    if isinstance(statement, n.Import):
        return [alias or name.partition(".")[0] for name, alias in statement.ids]
    if isinstance(statement, n.ImportFrom):
        return [alias or name for name, alias in statement.names]
    return [statement.name] if isinstance(statement, _DEFINITIONS) else bound_names(statement)


def declaration(name: str, place: n.Context, *, is_inferred: bool = False) -> n.Statement:
    """`name: Any`, or a declaration that leaves the type to inference."""
    anything = t.AnyType(t.TypeOfAny.unannotated if is_inferred else t.TypeOfAny.explicit)
    statement = n.AssignmentStmt([name_at(name, place)], n.TempNode(anything, no_rhs=True), anything, new_syntax=True)
    statement.set_line(place)
    return statement


def assignment(name: str, value: n.Expression, place: n.Context) -> n.AssignmentStmt:
    statement = n.AssignmentStmt([name_at(name, place)], value)
    statement.set_line(place)
    return statement


def anything(file: n.MypyFile, place: n.Context) -> n.NameExpr:
    """A name for `Any`, which this makes the module import."""
    if not any("$Any" in names_bound_by(each) for each in file.defs[:2]):
        statement = n.ImportFrom("typing", 0, [("Any", "$Any")])
        statement.set_line(place)
        file.defs.insert(int(isinstance(file.defs[0], n.ExpressionStmt)), statement)
    return name_at("$Any", place)


def name_at(name: str, place: n.Context) -> n.NameExpr:
    node = n.NameExpr(name)
    node.set_line(place)
    return node


def separate_definitions(body: list[n.Statement], parameters: list[str]) -> None:
    _split_runs(body)
    _separate_errors(body, parameters)
    bindings: dict[str, list[n.Statement]] = defaultdict(list)
    for statement in statements_in(body):
        for name in names_bound_by(statement):
            bindings[name].append(statement)
    for name, statements in bindings.items():
        if len(statements) > 1 and name not in parameters and _is_clash(name, statements, body):
            _separate(name, statements, body)


def _separate_errors(body: list[n.Statement], parameters: list[str]) -> None:
    """After `except E as e`, mypy lets `e` hold nothing else. So where it does, the handler is spelled out:

    except E as e$7:  e = e$7;  try: ...  finally: del e
    """
    statements = list(statements_in(body))
    tries = [each for each in statements if isinstance(each, n.TryStmt) and any(each.vars)]
    others = [each for each in statements if not isinstance(each, n.TryStmt | n.DelStmt)] if tries else []
    taken = {*parameters, *(name for each in others for name in names_bound_by(each))}
    for statement in tries:
        for target, handler in zip(statement.vars, statement.handlers, strict=True):
            if target and target.name in taken:
                name, target.name = target.name, f"{target.name}${target.line}"
                store = n.AssignmentStmt([name_at(name, target)], name_at(target.name, target))
                inner, final = n.Block(handler.body), n.Block([n.DelStmt(name_at(name, target))])
                # A handler that deletes it itself must not have it deleted again.
                is_deleted = any(
                    isinstance(each, n.DelStmt | n.TryStmt) and name in bound_names(each)
                    for each in statements_in(handler.body)
                )
                final.body[:0] = [n.AssignmentStmt([name_at(name, target)], name_at(target.name, target))] * is_deleted
                handler.body = [store, n.TryStmt(inner, [], [], [], None, final)]
                for node in (*handler.body, inner, final, *final.body):
                    node.set_line(target)
    if tries:
        forget_trees()


def _split_runs(body: list[n.Statement]) -> None:
    """mypy's parser takes any run of functions of one name for overloads, if the first has a decorator."""
    for statement in list(body):
        if isinstance(statement, n.OverloadedFuncDef) and statement.name != "_":
            first = statement.items[0]
            decorators = first.original_decorators if isinstance(first, n.Decorator) else []
            # Libraries import it under names such as `_overload`.
            if not any(getattr(each, "name", "").endswith("overload") for each in decorators):
                at = body.index(statement)
                body[at : at + 1] = statement.items


def _is_clash(name: str, statements: list[n.Statement], body: list[n.Statement]) -> bool:
    """Whether mypy would refuse these bindings, or take the first for them all."""
    first, *later = statements
    if name == "_" or not any(isinstance(each, _DEFINITIONS | n.ImportBase) for each in statements):
        return False
    if all(isinstance(each, n.ImportBase) for each in statements):
        return len({_origin(name, each) for each in statements}) > 1
    if isinstance(first, n.FuncDef) and first.type:
        # What the author has annotated is checked: against a later value, or a variant in another branch.
        return any(
            isinstance(each, _DEFINITIONS | n.ImportBase)
            and (each in body or not isinstance(each, n.FuncDef) or str(each.type) != str(first.type))
            for each in later
        )
    return not (isinstance(first, n.AssignmentStmt) and first.type)


def _origin(name: str, statement: n.Statement) -> object:
    if isinstance(statement, n.ImportFrom):
        return statement.relative, statement.id, next(old for old, new in statement.names if (new or old) == name)
    assert isinstance(statement, n.Import)
    return next((old for old, new in statement.ids if new == name), name)


def _separate(name: str, statements: list[n.Statement], body: list[n.Statement]) -> None:
    definitions: list[n.Statement] = [each for each in statements if isinstance(each, _DEFINITIONS | n.ImportBase)]
    own_names = {each: f"{name}${number}" for number, each in enumerate(definitions, start=1)}
    binders = [each for each in body if any(inner in statements for inner in statements_in([each]))]
    nodes = [node for each in body for node in walk(each)]
    is_shared = any(blurs(name, node) for node in nodes)
    # Each use, with the definition that it is sure to mean.
    uses: dict[n.NameExpr, n.Statement | None] = {}
    current: n.Statement | None = None
    # From a plain assignment that follows every definition on, the name is an ordinary variable.
    takeover = statements[len(definitions)] if statements[: len(definitions)] == definitions != statements else None
    takeover = takeover if isinstance(takeover, n.AssignmentStmt) and takeover in body else None
    for statement in body[: body.index(takeover)] if takeover else body:
        is_binder = statement in binders
        following = (statement if statement in own_names else None) if is_binder else current
        is_last = body.index(binders[-1]) <= body.index(statement)
        now = None if is_binder and statement not in own_names else current
        for node, runs_later in uses_of(name, statement):
            uses[node] = None if is_shared else (following if is_last else None) if runs_later else now
        current = following
    if takeover:
        uses |= {node: current for node, runs_later in uses_of(name, takeover.rvalue) if not runs_later}
    is_assigned = len(definitions) < len(statements) and not takeover
    needs_variable = is_shared or current is None or None in uses.values() or is_assigned
    if not needs_variable and current and not takeover:
        own_names[current] = name
    for node, meant in uses.items():
        node.name = own_names[meant] if meant else name
    for definition, own_name in own_names.items():
        _rename(definition, name, own_name)
    if needs_variable:
        _store_each(name, own_names, body)
        for each in statements:
            if isinstance(each, n.AssignmentStmt):
                each.type = each.unanalyzed_type = None
        is_outer = any(name in each.names for each in body if isinstance(each, n.GlobalDecl | n.NonlocalDecl))
        if not is_outer:
            body.insert(body.index(binders[0]), declaration(name, binders[0]))


def blurs(name: str, node: n.Node) -> bool:
    """Whether, with this node in the scope, the place of a use no longer tells what it means."""
    if isinstance(node, n.ClassDef):
        return any(name in bound_names(each) for each in node.defs.body if not isinstance(each, _DEFINITIONS))
    if isinstance(node, n.GlobalDecl | n.NonlocalDecl):
        return name in node.names
    return isinstance(node, n.AssignmentExpr) and node.target.name == name


def uses_of(name: str, node: n.Node, *, runs_later: bool = False) -> Iterator[tuple[n.NameExpr, bool]]:
    if isinstance(node, n.NameExpr) and node.name == name:
        yield node, runs_later
    inner = children(node)
    if isinstance(node, n.ClassDef):
        inner = [*inner, *node.base_type_exprs, *node.keywords.values()]
    elif isinstance(node, n.SuperExpr):
        inner = [node.call]
    elif isinstance(node, n.OverloadedFuncDef):
        inner = list(node.items)
    for each in inner:
        if not _hides(name, node, each):
            is_later = isinstance(node, _RUN_LATER) and not isinstance(each, n.Argument)
            yield from uses_of(name, each, runs_later=runs_later or is_later)


def _hides(name: str, node: n.Node, part: n.Node) -> bool:
    """Whether this part of a function or a comprehension has a variable of its own by that name."""
    if isinstance(node, n.GeneratorExpr | n.DictionaryComprehension):
        targets = [leaf for index in node.indices for leaf in leaves(index)]
        is_bound = any(isinstance(leaf, n.NameExpr) and leaf.name == name for leaf in targets)
        return is_bound and part is not node.sequences[0]
    if isinstance(node, n.FuncItem) and part is node.body:
        bound = [name for each in walk_scope([part]) for name in names_bound_by(each)]
        return name in bound or any(each.variable.name == name for each in node.arguments)
    return False


def _rename(definition: n.Statement, name: str, own_name: str) -> None:
    if isinstance(definition, n.Import):
        definition.ids = [(old, own_name if (new or old) == name else new) for old, new in definition.ids]
    elif isinstance(definition, n.ImportFrom):
        definition.names = [(old, own_name if (new or old) == name else new) for old, new in definition.names]
    elif isinstance(definition, n.ClassDef):
        definition.name = own_name
    elif isinstance(definition, n.OverloadedFuncDef):
        for item in definition.items:
            _rename(item, name, own_name)
    elif isinstance(definition, n.Decorator):
        definition.func._name = definition.var._name = own_name
    elif isinstance(definition, n.FuncDef):
        definition._name = own_name


def _store_each(name: str, own_names: dict[n.Statement, str], body: list[n.Statement]) -> None:
    for statement in list(body):
        if statement in own_names:
            store = n.AssignmentStmt([name_at(name, statement)], name_at(own_names[statement], statement))
            store.set_line(statement.end_line or statement.line)
            store.rvalue.set_line(store)
            body.insert(body.index(statement) + 1, store)
        for block in blocks(statement):
            _store_each(name, own_names, block.body)
