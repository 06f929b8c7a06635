"""Changes a module's tree between mypy's parser and its analysis, where mypy would misread code that runs.

Code that can never run goes, a guarded import of a module that a browser lacks becomes the `raise` that it amounts
to, and `redefinitions` gives each of several definitions of a name a name of its own.
"""

import builtins
import re
from collections.abc import Iterable

from mypy import nodes as n
from mypy import types as t
from mypy.options import Options
from mypy.plugin import Plugin

from gridbuild.compiler.source.files import Source
from gridbuild.compiler.typecheck.plugin.bindings import (
    declare_globals,
    delete_one_by_one,
    import_then_assign,
    keep_modules,
    reach_built_ins,
    rebind_decorated,
)
from gridbuild.compiler.typecheck.plugin.named_generators import inline_generators
from gridbuild.compiler.typecheck.plugin.package_hints import drop_hints, drop_promises
from gridbuild.compiler.typecheck.plugin.redefinitions import (
    anything,
    blocks,
    blurs,
    declaration,
    names_bound_by,
    separate_definitions,
    statements_in,
    uses_of,
)
from gridbuild.compiler.typecheck.walk import forget_trees, only, walk

_MAKERS = ("namedtuple", "NamedTuple", "Enum", "IntEnum", "StrEnum", "Flag", "IntFlag")

_MAY_HAVE_BOUND = re.compile(r"TypeVar|\b(?:def|class) +\w+ *\[")


class RewritingPlugin(Plugin):
    def __init__(self, options: Options, sources: Iterable[Source]) -> None:
        super().__init__(options)
        self._sources = {source.name: source for source in sources if source.syntax and not source.is_stub}

    def get_additional_deps(self, file: n.MypyFile) -> list[tuple[int, str, int]]:
        """The one hook that is handed a tree before it is analysed."""
        if source := self._sources.get(file.fullname):
            if source.is_third_party:
                drop_promises(file)
                if source.has_faulty_hints:
                    drop_hints(file.defs)
                forget_trees()
            if "global " in source.text:
                declare_globals(source, file)
                forget_trees()
            if "import random" in source.text:
                _dice_for_module(file)
                forget_trees()
            if _MAY_HAVE_BOUND.search(source.text):
                _widen_bounds(file)
                forget_trees()
            _rewrite_scope(source, file.defs, None)
            forget_trees()
        return []


def _widen_bounds(file: n.MypyFile) -> None:
    """A type variable bound by `float` stands for an int too. No inference follows which, so it gets no bound."""
    for node in walk(file):
        match node:
            case n.FuncDef(type_args=[*variables]) | n.ClassDef(type_args=[*variables]):
                for each in (each for each in variables if getattr(each.upper_bound, "name", "") == "float"):
                    each.upper_bound = t.AnyType(t.TypeOfAny.special_form)
            case n.CallExpr(callee=n.NameExpr(name="TypeVar") | n.MemberExpr(name="TypeVar")):
                for at, (name, bound) in enumerate(zip(node.arg_names, node.args, strict=True)):
                    if name == "bound" and isinstance(bound, n.NameExpr) and bound.name == "float":
                        node.args[at] = anything(file, bound)


def _rewrite_scope(
    source: Source, body: list[n.Statement], parameters: list[str] | None, *, is_class: bool = False
) -> None:
    """A module has None for its parameters."""
    # With `range = xrange` gone, a module has the built-in.
    is_module, parameters = parameters is None, parameters or []
    if lost := _prune(source, body).difference(vars(builtins) if is_module else ()):
        # Other code may name them, under a test that is false here.
        defined = {
            name
            for statement in statements_in(body)
            if not isinstance(statement, n.AssignmentStmt) or statement.type or not _is_none(statement.rvalue)
            for name in names_bound_by(statement)
        }
        at = int(bool(body) and isinstance(body[0], n.ExpressionStmt))
        body[at:at] = [declaration(name, body[0]) for name in sorted(lost - defined - set(parameters))]
    if is_class:
        body[:] = [each for statement in body for each in _live_statements(statement)] or [n.PassStmt()]
    _name_bases(body)
    _keep_titles(body)
    if not is_module and ("global " in source.text or "nonlocal " in source.text):
        declarations = (each for each in statements_in(body) if isinstance(each, n.GlobalDecl | n.NonlocalDecl))
        import_then_assign(body, {name for each in declarations for name in each.names})
    if "del " in source.text:
        delete_one_by_one(body)
    if is_module:
        keep_modules(body)
        reach_built_ins(body)
        rebind_decorated(body)
    if not is_class:
        separate_definitions(body, parameters)
    for statement in statements_in(body):
        for each in statement.items if isinstance(statement, n.OverloadedFuncDef) else [statement]:
            each = each.func if isinstance(each, n.Decorator) else each
            if isinstance(each, n.FuncDef):
                inline_generators(each)
                _rewrite_scope(source, each.body.body, [argument.variable.name for argument in each.arguments])
            elif isinstance(each, n.ClassDef):
                _rewrite_scope(source, each.defs.body, [], is_class=True)


def _live_statements(statement: n.Statement) -> list[n.Statement]:
    """What runs of an `if` whose outcome is known. No other `if` can stand in a class."""
    match statement:
        case n.IfStmt(expr=[n.IntExpr(value=outcome)], body=[block]):
            live = block if outcome else statement.else_body
        case n.IfStmt(expr=[n.NameExpr(name="TYPE_CHECKING") | n.MemberExpr(name="TYPE_CHECKING")]):
            live = statement.else_body
        case _:
            return [statement]
    return [each for inner in (live.body if live else []) for each in _live_statements(inner)]


def _name_bases(body: list[n.Statement]) -> None:
    """`class Cell(namedtuple("Cell", "x y"))` gets a statement that makes its base, as if it had been written apart."""
    for statement in [each for each in body if isinstance(each, n.ClassDef)]:
        for at, base in enumerate(statement.base_type_exprs):
            if isinstance(base, n.CallExpr) and getattr(base.callee, "name", "").lower() == "namedtuple" and base.args:
                name = f"_{statement.name}Fields"
                target, use, title = n.NameExpr(name), n.NameExpr(name), n.StrExpr(name)
                definition = n.AssignmentStmt([target], base)
                for node in (target, use, title, definition):
                    node.set_line(base)
                base.args[0], statement.base_type_exprs[at] = title, use
                body.insert(body.index(statement), definition)


def _keep_titles(body: list[n.Statement]) -> None:
    """After `P = namedtuple("Point", ...)` the class is called Point, where mypy would call it P."""
    for statement in list(body):
        match statement:
            case n.AssignmentStmt(
                lvalues=[n.NameExpr() as target],
                rvalue=n.CallExpr(callee=n.NameExpr(name=maker) | n.MemberExpr(name=maker), args=[title, _, *_]),
            ) if maker in _MAKERS and isinstance(title, n.StrExpr) and title.value not in (target.name, ""):
                title.value = f"{title.value}${statement.line}"
                own, use = n.NameExpr(title.value), n.NameExpr(title.value)
                alias = n.AssignmentStmt([target], use)
                for node in (own, use, alias):
                    node.set_line(target)
                statement.lvalues = [own]
                body.insert(body.index(statement) + 1, alias)
        for block in blocks(statement):
            _keep_titles(block.body)


def _dice_for_module(file: n.MypyFile) -> None:
    """As a value, `random` is the generator behind its functions, as in `dice = dice or random`."""
    binders = [each for each in statements_in(file.defs) if "random" in names_bound_by(each)]
    if not binders or not all(each in file.defs and isinstance(each, n.Import) for each in binders):
        return
    heads = [at for each in only(walk(file), n.ClassDef) for at in (*each.base_type_exprs, *each.keywords.values())]
    nodes = [node for root in (file, *heads) for node in walk(root)]
    owners = {node.expr for node in nodes if isinstance(node, n.MemberExpr)}
    if all(node in owners for node in only(nodes, n.NameExpr) if node.name == "random"):
        return
    values = [node for each in file.defs for node, _ in uses_of("random", each) if node not in owners]
    if values and not any(blurs("random", node) for node in nodes):
        for node in values:
            node.name = "random$0"
        statement = n.ImportFrom("random", 0, [("_inst", "random$0")])
        statement.set_line(binders[0])
        file.defs.insert(file.defs.index(binders[0]) + 1, statement)


def _is_none(value: n.Expression) -> bool:
    return isinstance(value, n.NameExpr) and value.name == "None"


def _prune(source: Source, body: list[n.Statement]) -> set[str]:
    """Returns the names that the removed statements bind."""
    lost: set[str] = set()
    for position, statement in enumerate(body):
        missing = source.failing_imports.get(statement.line) if isinstance(statement, n.ImportBase) else None
        is_dead = source.is_dead(statement.line, statement.column)
        if is_dead or missing:
            lost.update(name for each in statements_in([statement]) for name in names_bound_by(each))
            body[position] = n.PassStmt() if is_dead or not missing else _failed_import(*missing, statement)
        elif isinstance(statement, n.ImportAll) and statement.line in source.star_names:
            names = source.star_names[statement.line]
            body[position] = n.ImportFrom(statement.id, statement.relative, [(name, None) for name in names])
        else:
            lost.update(*(_prune(source, block.body) for block in blocks(statement)))
        body[position].set_line(statement)
    return lost


def _failed_import(exception: str, message: str, place: n.Context) -> n.Statement:
    parts = n.NameExpr(exception), n.StrExpr(message)
    error = n.CallExpr(parts[0], [parts[1]], [n.ARG_POS], [None])
    for node in (*parts, error):
        node.set_line(place)
    return n.RaiseStmt(error, None)
