"""Puts a new body or value into a tree that mypy has analysed, so that all else in the program can stay as it is.

Like mypy_internals.py, this is past mypy's plugin interface. The tests of compiler/session.py are its canaries.
"""

import ast
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from mypy import nodes as n
from mypy.constant_fold import constant_fold_expr
from mypy.error_formatter import JSONFormatter
from mypy.errors import Errors
from mypy.messages import MessageBuilder
from mypy.parse import parse
from mypy.partially_defined import PossiblyUndefinedVariableVisitor
from mypy.renaming import LimitedVariableRenameVisitor
from mypy.semanal import SemanticAnalyzer, is_trivial_body
from mypy.semanal_main import process_top_level_function
from mypy.semanal_pass1 import SemanticAnalyzerPreAnalysis

from gridbuild.compiler.source.files import Source
from gridbuild.compiler.typecheck.class_info import is_record
from gridbuild.compiler.typecheck.complaints import Complaint, read_complaints
from gridbuild.compiler.typecheck.plugin.rewrites import RewritingPlugin
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.walk import forget_trees, fullname, stores, walk, walk_scope
from gridbuild.support.dataclass import dataclass

Holder = n.FuncDef | n.AssignmentStmt | n.ExpressionStmt
_SPECIAL_FORMS = ("typing.", "typing_extensions.", "enum.", "collections.namedtuple")


class FarReachingError(Exception):
    """The edit bears on more than itself, so the program has to be built anew."""


@dataclass
class Graft:
    source: Source
    # What has the body or the value in the program's tree, the class that it stands in, and its like in the new text.
    holder: Holder
    info: n.TypeInfo | None
    donor: Holder
    is_annotated: bool

    def __post_init__(self) -> None:
        self.old, self.new = _content(self.holder), _content(self.donor)
        self.old_nodes = walk(self.old)
        targets = (getattr(target, "node", None) for target in stores(self.holder))
        self.earlier_types = {each: each.type for each in targets if isinstance(each, n.Var)}


def _content(holder: Holder) -> n.Block | n.Expression:
    return (
        holder.body
        if isinstance(holder, n.FuncDef)
        else holder.rvalue
        if isinstance(holder, n.AssignmentStmt)
        else holder.expr
    )


def parsed(typed: TypedProgram, source: Source) -> n.MypyFile:
    """The new text, as mypy has it before it binds any name."""
    options = typed.checker.build.manager.options
    errors, tree = Errors(options), typed.trees[source.name]
    fresh = parse(source.text_for_mypy(), tree.path, source.name, errors, options, eager=True)
    fresh._fullname = source.name
    SemanticAnalyzerPreAnalysis().visit_file(fresh, tree.path, source.name, options)
    fresh.accept(LimitedVariableRenameVisitor())
    RewritingPlugin(options, [source]).get_additional_deps(fresh)
    if errors.is_errors():
        raise FarReachingError
    return fresh


def prepare(
    typed: TypedProgram, source: Source, fresh: n.MypyFile, pairs: list[tuple[ast.stmt, ast.stmt]]
) -> list[Graft]:
    """For each statement as it was and as it is in `source`. This changes nothing yet."""
    holders, donors = dict(_holders(typed.trees[source.name].defs, None)), dict(_holders(fresh.defs, None))
    grafts = []
    for old, new in pairs:
        if old.lineno not in holders or new.lineno not in donors:
            raise FarReachingError
        is_annotated = isinstance(new, ast.AnnAssign) and not ast.unparse(new.annotation).endswith("Final")
        grafts.append(graft := Graft(source, *holders[old.lineno], donors[new.lineno][0], is_annotated))
        if not _is_confined(graft):
            raise FarReachingError
    return grafts


def _holders(
    statements: list[n.Statement], info: n.TypeInfo | None
) -> Iterator[tuple[int, tuple[Holder, n.TypeInfo | None]]]:
    for statement in statements:
        for each in statement.unanalyzed_items if isinstance(statement, n.OverloadedFuncDef) else [statement]:
            each = each.func if isinstance(each, n.Decorator) else each
            if isinstance(each, n.ClassDef):
                yield from _holders(each.defs.body, each.info or None)
            elif isinstance(each, Holder) and not isinstance(_content(each), n.TempNode):
                symbol = info.names.get(each.name) if info and isinstance(each, n.FuncDef) else None
                if not (symbol and symbol.plugin_generated):
                    yield each.line, (each, info)


def _is_confined(graft: Graft) -> bool:
    holder, donor, info = graft.holder, graft.donor, graft.info
    if any(isinstance(node, n.ClassDef | n.ImportBase) for node in (*graft.old_nodes, *walk(graft.new))):
        return False
    if isinstance(holder, n.FuncDef) and isinstance(donor, n.FuncDef):
        is_promise = holder.abstract_status != n.NOT_ABSTRACT or bool(info and info.is_protocol)
        kinds = {(each.name, _yields(each), is_promise and is_trivial_body(each.body)) for each in (holder, donor)}
        return len(kinds) == 1
    if isinstance(holder, n.AssignmentStmt) and isinstance(donor, n.AssignmentStmt):
        is_plain = not info or not (is_record(info) or info.is_enum or info.is_protocol or info.typeddict_type)
        names = [target.name for target in stores(holder) if isinstance(target, n.NameExpr)]
        return is_plain and is_a_value(holder.rvalue) and not any(name.endswith("__") for name in names)
    return type(holder) is type(donor)


def _yields(function: n.FuncDef) -> bool:
    return any(isinstance(node, n.YieldExpr | n.YieldFromExpr) for node in walk_scope([function.body]))


def is_a_value(node: n.Expression) -> bool:
    """Whether mypy takes it for no type, alias or other special form."""
    if isinstance(node, n.RefExpr):
        return not isinstance(node.node, n.TypeInfo | n.TypeAlias | n.MypyFile) and not node.fullname.startswith(
            "typing"
        )
    if isinstance(node, n.IndexExpr):
        return is_a_value(node.base)
    if isinstance(node, n.OpExpr):
        return is_a_value(node.left) and is_a_value(node.right)
    return not (isinstance(node, n.CallExpr) and fullname(node.callee).startswith(_SPECIAL_FORMS))


def move_lines(tree: n.MypyFile, moves: Mapping[int, int], ends: Mapping[int, int]) -> None:
    """`ends` has the last line of each function and class, by its first line as it was."""
    nodes = dict.fromkeys(walk(tree))
    for node in list(nodes):
        if isinstance(node, n.ClassDef):
            nodes |= dict.fromkeys(
                inner for each in (*node.base_type_exprs, *node.keywords.values()) for inner in walk(each)
            )
        elif isinstance(node, n.RefExpr) and node.is_new_def and isinstance(node.node, n.Var):
            nodes[node.node] = None
    for node in nodes:
        last = ends.get(node.line) if isinstance(node, n.Statement) else None
        node.line, node.end_line = moves.get(node.line, node.line), last or moves.get(node.end_line or 0, node.end_line)


def apply(typed: TypedProgram, graft: Graft) -> list[Complaint]:
    """Binds the names in the new code, and returns the faults in them. Its types are still to be checked."""
    holder, tree = graft.holder, typed.trees[graft.source.name]
    typed.checker.forget(graft.old_nodes)
    with complaints_in(typed, tree) as found:
        if isinstance(holder, n.FuncDef) and isinstance(graft.new, n.Block):
            _graft_body(typed, graft, holder, graft.new)
        elif isinstance(graft.new, n.Expression) and not isinstance(holder, n.FuncDef):
            with analysing(typed, tree, graft.info, holder) as analyzer:
                graft.new.accept(analyzer)
                _graft_value(typed, graft, holder, graft.new)
    forget_trees()
    typed.checker.plugin.forget_scopes()
    if not typed.checker.plugin.probable.admits(graft.new):
        raise FarReachingError
    return found


@contextmanager
def analysing(
    typed: TypedProgram, tree: n.MypyFile, info: n.TypeInfo | None, statement: n.Statement
) -> Iterator[SemanticAnalyzer]:
    """mypy's binder of names, set to one statement of a module or a class."""
    manager = typed.checker.build.manager
    analyzer = manager.semantic_analyzer
    analyzer.global_decls, analyzer.nonlocal_decls, analyzer.patches = [set()], [set()], []
    analyzer.statement, analyzer._final_iteration = statement, True
    with analyzer.file_context(tree, manager.options, info), analyzer.set_recurse_into_functions():
        yield analyzer


def _graft_body(typed: TypedProgram, graft: Graft, function: n.FuncDef, body: n.Block) -> None:
    build, info = typed.checker.build, graft.info
    defined = attributes_in(graft.old)
    members = list(info.names.items()) if info else []
    for target in defined if info else ():
        assert info
        del info.names[target.name]
    # The signature is analysed with the body, and must come out as inference has left it.
    signature, defaults = function.type, [each.initializer for each in function.arguments]
    function.body = body
    for each in function.arguments:
        each.initializer = None
    try:
        state, analyzer = build.graph[graft.source.name], build.manager.semantic_analyzer
        process_top_level_function(analyzer, state, state.id, function.fullname, function, info, [])
        build.manager.processed_targets.clear()
    finally:
        function.type = signature
        for each, default in zip(function.arguments, defaults, strict=True):
            each.initializer = default
        if info:
            info.names.clear()
            info.names.update(members)
    forget_trees()
    fresh = attributes_in(body)
    if [(each.name, note) for each, note in defined.items()] != [(each.name, note) for each, note in fresh.items()]:
        raise FarReachingError
    # Others know each attribute by the variable that its first definition made.
    for old, new in zip(defined, fresh, strict=True):
        new.def_var = new.node = old.def_var


def attributes_in(body: n.Node) -> dict[n.MemberExpr, str]:
    """The targets that define an attribute, each with its annotation."""
    return {
        target: str(getattr(node, "unanalyzed_type", ""))
        for node in walk(body)
        for target in (node.lvalues if isinstance(node, n.AssignmentStmt) and not stores(node) else stores(node))
        if isinstance(target, n.MemberExpr) and target.def_var
    }


def _graft_value(
    typed: TypedProgram, graft: Graft, holder: n.AssignmentStmt | n.ExpressionStmt, value: n.Expression
) -> None:
    if isinstance(holder, n.ExpressionStmt):
        holder.expr = value
        return
    holder.rvalue = value
    if not is_a_value(value):
        raise FarReachingError
    target = holder.lvalues[0]
    if not isinstance(target, n.NameExpr) or not isinstance(variable := target.node, n.Var):
        return
    # mypy gives a literal its type before it checks anything.
    if holder.type and not graft.is_annotated:
        literal = typed.checker.build.manager.semantic_analyzer.analyze_simple_literal_type(value, holder.is_final_def)
        if literal and variable.type == holder.type:
            variable.type = literal
        holder.type, target.is_inferred_def = literal, not literal and variable.is_inferred
    if holder.is_final_def:
        variable.final_value = constant_fold_expr(value, graft.source.name)


def early_uses(typed: TypedProgram, module: str) -> list[Complaint]:
    """The names that are read before they are bound, which mypy looks for once it has the types."""
    tree, manager = typed.trees[module], typed.checker.build.manager
    with complaints_in(typed, tree) as found:
        messages = MessageBuilder(manager.errors, manager.modules)
        tree.accept(PossiblyUndefinedVariableVisitor(messages, typed.types, manager.options, tree.names))
    return found


@contextmanager
def complaints_in(typed: TypedProgram, tree: n.MypyFile) -> Iterator[list[Complaint]]:
    manager = typed.checker.build.manager
    errors, found = manager.errors, list[Complaint]()
    errors.reset()
    errors.set_file(tree.path, tree.fullname, manager.options)
    errors.set_file_ignored_lines(tree.path, {})
    yield found
    if errors.is_blockers():
        raise FarReachingError
    found += read_complaints(
        errors.format_messages(tree.path, errors.file_messages(tree.path), formatter=JSONFormatter())
    )
