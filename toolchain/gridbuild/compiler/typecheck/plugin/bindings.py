"""Rewrites the statements that bind and unbind names, where mypy sees another scope or order than Python does."""

import builtins

from mypy import nodes as n

from gridbuild.compiler.primitives import FUNCTIONS, TABLES
from gridbuild.compiler.source.files import Source
from gridbuild.compiler.typecheck.plugin.redefinitions import (
    assignment,
    blocks,
    blurs,
    declaration,
    name_at,
    names_bound_by,
    statements_in,
    uses_of,
)
from gridbuild.compiler.typecheck.walk import find_all, forget_trees, leaves, stores, walk

_BUILT_INS = frozenset(name for name, value in vars(builtins).items() if callable(value) and not name.startswith("_"))


def declare_globals(source: Source, file: n.MypyFile) -> None:
    """mypy does not know a module's variable that only a function binds."""
    statements = list(statements_in(file.defs))
    definitions = (each for each in statements if not isinstance(each, n.OperatorAssignmentStmt))
    bound = {name for statement in definitions for name in names_bound_by(statement)}
    bound.update(*source.star_names.values())
    functions = [node for node in walk(file) if isinstance(node, n.FuncDef)]
    for function in functions:
        inside = list(statements_in(function.body.body))
        declared = {name for each in inside if isinstance(each, n.GlobalDecl) for name in each.names}
        for name in sorted(declared.intersection(name for each in inside for name in names_bound_by(each)) - bound):
            statement = declaration(name, file.defs[0], is_inferred=True)
            file.defs.insert(int(isinstance(file.defs[0], n.ExpressionStmt)), statement)
            bound.add(name)


def import_then_assign(body: list[n.Statement], outer: set[str]) -> None:
    """To mypy an import in a function binds a name of its own, even one that is declared `global`."""
    for statement in list(body):
        pairs = statement.ids if isinstance(statement, n.Import) else getattr(statement, "names", [])
        for at, name in enumerate(names_bound_by(statement) if isinstance(statement, n.ImportBase) else ()):
            if name in outer:
                pairs[at] = pairs[at][0], (alias := f"{name}$imported")
                body.insert(body.index(statement) + 1, assignment(name, name_at(alias, statement), statement))
        for block in blocks(statement):
            import_then_assign(block.body, outer)


def delete_one_by_one(body: list[n.Statement]) -> None:
    """mypy takes `del a[i], b[j]` for reads of those items."""
    for statement in list(body):
        if isinstance(statement, n.DelStmt) and isinstance(statement.expr, n.TupleExpr | n.ListExpr):
            parts = [n.DelStmt(each) for each in leaves(statement.expr)]
            for part in parts:
                part.set_line(part.expr)
            at = body.index(statement)
            body[at : at + 1] = parts or [statement]
        for block in blocks(statement):
            delete_one_by_one(block.body)


def keep_modules(body: list[n.Statement]) -> None:
    """A library tidies up with `del re`. Where nothing could name the module afterwards, that can be left out."""
    imported = {name for each in body if isinstance(each, n.Import) for name in names_bound_by(each)}
    for at, statement in enumerate(body):
        if (
            isinstance(statement, n.DelStmt)
            and isinstance(statement.expr, n.NameExpr)
            and statement.expr.name in imported
        ):
            bodies = [each.body for each in find_all(body[:at], n.FuncDef, n.LambdaExpr)]
            later = find_all([*bodies, *find_all(body[:at], n.GeneratorExpr), *body[at + 1 :]], n.NameExpr)
            if all(each.name != statement.expr.name for each in later):
                body[at] = n.PassStmt()
                body[at].set_line(statement)


def reach_built_ins(body: list[n.Statement]) -> None:
    """Until a module has bound a name such as `sum`, it means the built-in. To mypy it is the module's all along."""
    bound = {name for each in statements_in(body) for name in names_bound_by(each)}
    for name in sorted(bound & _BUILT_INS):
        if any(blurs(name, node) for node in find_all(body, n.GlobalDecl, n.AssignmentExpr)):
            continue
        first = next(each for each in body if any(name in names_bound_by(inner) for inner in statements_in([each])))
        if name not in names_bound_by(first) and _may_be_built_in(name, body):
            # Whether it has been bound shows only at run time, as after `try: range = xrange`.
            _import_built_in(name, name, body)
        elif uses := _early_uses(name, body[: body.index(first)], first):
            for use in uses:
                use.name = f"{name}$builtin"
            _import_built_in(name, uses[0].name, body)


def _may_be_built_in(name: str, body: list[n.Statement]) -> bool:
    """A name that is never called is a variable of the module's own. So is one for what a browser lacks."""
    callees = {call.callee for call in find_all(body, n.CallExpr)}
    is_called = any(use in callees for each in body for use, _ in uses_of(name, each))
    return is_called and (f"builtins.{name}" in FUNCTIONS or f"builtins.{name}" in TABLES)


def _early_uses(name: str, before: list[n.Statement], first: n.Statement) -> list[n.NameExpr]:
    """The reads that run before `first` binds the name."""
    heads: list[n.Node] = [first.expr] if isinstance(first, n.ForStmt) else [] if blocks(first) else [first]
    uses = (use for each in (*before, *heads) for use, runs_later in uses_of(name, each) if not runs_later)
    return [use for use in uses if use not in stores(first)]


def _import_built_in(name: str, alias: str, body: list[n.Statement]) -> None:
    statement = n.ImportFrom("builtins", 0, [(name, alias)])
    statement.set_line(body[0])
    body.insert(int(isinstance(body[0], n.ExpressionStmt) and isinstance(body[0].expr, n.StrExpr)), statement)
    forget_trees()


def rebind_decorated(body: list[n.Statement]) -> None:
    """mypy takes a decorated class for the class still, though `@singleton` puts a function in its place."""
    replacing = {each.name for each in body if isinstance(each, n.FuncDef) and _gives_inner_function(each)}
    for statement in [each for each in body if isinstance(each, n.ClassDef) and each.decorators]:
        if isinstance(outermost := statement.decorators[0], n.NameExpr) and outermost.name in replacing:
            end = n.Context(statement.end_line or statement.line)
            call = n.CallExpr(statement.decorators.pop(0), [name_at(statement.name, end)], [n.ARG_POS], [None])
            call.set_line(end)
            body.insert(body.index(statement) + 1, assignment(statement.name, call, end))
            forget_trees()


def _gives_inner_function(function: n.FuncDef) -> bool:
    last = function.body.body[-1] if function.body.body else None
    inner = {each.name for each in function.body.body if isinstance(each, n.FuncDef | n.Decorator)}
    result = last.expr if isinstance(last, n.ReturnStmt) else None
    return isinstance(result, n.LambdaExpr) or (isinstance(result, n.NameExpr) and result.name in inner)
