"""Keeps the annotations of an installed package, which its user cannot mend, from being the reason for a refusal.

Inference lets a hint give way to the values that reach it. That cannot help where mypy objects to the annotations
themselves, so such a module is checked again without them.
"""

from collections.abc import Iterable, Mapping

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.source.files import Source
from gridbuild.compiler.typecheck.complaints import Complaint
from gridbuild.compiler.typecheck.plugin.redefinitions import anything, blocks
from gridbuild.compiler.typecheck.walk import only, walk

_OF_DEFINITIONS = ("misc", "empty-body", "return", "overload-overlap", "overload-cannot-match", "no-overload-impl")
_FOR_CHECKERS = ("final", "override")
# These decide what is a field.
_OF_FIELDS = ("ClassVar", "InitVar", "KW_ONLY")
_RECORDS = ("NamedTuple", "TypedDict")
_TYPING = ("typing", "typing_extensions")


def note_faulty_hints(sources: Iterable[Source], complaints: Mapping[str, list[Complaint]]) -> bool:
    """Tells whether there are any."""
    faulty = [
        each for each in sources if each.is_third_party and any(map(_is_of_definition, complaints.get(each.name, ())))
    ]
    for source in faulty:
        source.has_faulty_hints = True
    return bool(faulty)


def _is_of_definition(complaint: Complaint) -> bool:
    is_of_member = complaint.message.startswith("Incompatible default") or "base class" in complaint.message
    return complaint.code in _OF_DEFINITIONS or is_of_member


def drop_promises(file: n.MypyFile) -> None:
    """`cast` and `TypeGuard` make mypy take a value for what it may not be, with no flow for inference to follow."""
    nodes = walk(file)
    imports = [pair for each in only(nodes, n.ImportFrom) if each.id in _TYPING for pair in each.names]
    casts = {alias or name for name, alias in imports if name == "cast"}
    modules = {alias or name for each in only(nodes, n.Import) for name, alias in each.ids if name in _TYPING}
    casts |= {f"{module}.cast" for module in modules}
    for node in only(nodes, n.CallExpr, n.FuncDef):
        match node:
            case n.CallExpr(callee=callee, arg_names=[None, None]) if _dotted(callee) in casts:
                node.args[0] = anything(file, node.args[0])
            case n.FuncDef(type=t.CallableType() as form) if _head(form.ret_type) in ("TypeGuard", "TypeIs"):
                node.type = node.unanalyzed_type = form.copy_modified(ret_type=t.UnboundType("bool"))


def drop_hints(body: list[n.Statement], *, has_fields: bool = False) -> None:
    for position, statement in enumerate(body):
        if isinstance(statement, n.OverloadedFuncDef) and _has_decorator(statement.items[0], "overload"):
            statement = body[position] = statement.items[-1]
        for each in statement.items if isinstance(statement, n.OverloadedFuncDef) else [statement]:
            if isinstance(each, n.Decorator):
                _drop_from_decorated(each)
            elif isinstance(each, n.FuncDef):
                _drop_from_function(each)
        if isinstance(statement, n.ClassDef):
            statement.decorators = [each for each in statement.decorators if _name(each) not in _FOR_CHECKERS]
            is_record = any(_name(each) in _RECORDS for each in statement.base_type_exprs)
            drop_hints(statement.defs.body, has_fields=is_record or bool(statement.decorators))
        elif isinstance(statement, n.AssignmentStmt) and statement.type:
            _drop_from_variable(statement, is_field=has_fields)
        for block in blocks(statement):
            drop_hints(block.body)


def _drop_from_decorated(node: n.Decorator) -> None:
    node.decorators = [each for each in node.decorators if _name(each) not in _FOR_CHECKERS]
    node.original_decorators = list(node.decorators)
    # `singledispatch` goes by the annotation.
    if not _has_decorator(node, "register"):
        _drop_from_function(node.func)


def _drop_from_function(node: n.FuncDef) -> None:
    node.type = node.unanalyzed_type = None
    for argument in node.arguments:
        argument.type_annotation = argument.variable.type = None
    drop_hints(node.body.body)


def _drop_from_variable(node: n.AssignmentStmt, *, is_field: bool) -> None:
    if not is_field and not isinstance(node.rvalue, n.TempNode):
        node.type = node.unanalyzed_type = None
    elif not is_field or _head(node.type) not in _OF_FIELDS:
        node.type = node.unanalyzed_type = t.AnyType(t.TypeOfAny.unannotated)


def _has_decorator(node: n.Node, name: str) -> bool:
    return isinstance(node, n.Decorator) and name in map(_name, node.decorators)


def _dotted(node: n.Expression) -> str:
    if isinstance(node, n.MemberExpr):
        return f"{_dotted(node.expr)}.{node.name}"
    return node.name if isinstance(node, n.NameExpr) else ""


def _name(node: n.Expression) -> str:
    """Libraries often import these names with an underscore before them."""
    return node.name.lstrip("_") if isinstance(node, n.NameExpr | n.MemberExpr) else ""


def _head(annotation: t.Type | None) -> str:
    return annotation.name.rpartition(".")[2].lstrip("_") if isinstance(annotation, t.UnboundType) else ""
