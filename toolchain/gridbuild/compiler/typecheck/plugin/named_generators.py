"""Puts a generator expression where its name is used, so that lowering can make one loop of the two.

near = (each for each in ships if each.is_near)    ->    return min(each for each in ships if each.is_near)
return min(near)

That changes nothing as long as the name has no other use, and only names are looked up between the two places.
"""

from itertools import pairwise

from mypy import nodes as n

from gridbuild.compiler.typecheck.plugin.redefinitions import blocks, statements_in, uses_of
from gridbuild.compiler.typecheck.walk import forget_trees, replace_child, walk


def inline_generators(function: n.FuncDef) -> None:
    bodies = [function.body.body, *(at.body for each in statements_in(function.body.body) for at in blocks(each))]
    for body in bodies:
        for statement, following in list(pairwise(body)):
            match statement:
                case n.AssignmentStmt(lvalues=[n.NameExpr(name=name)], rvalue=n.GeneratorExpr() as made, type=None):
                    if _is_used_once(function, name) and _put_first(following, name, made):
                        body.remove(statement)
                        forget_trees()


def _is_used_once(function: n.FuncDef, name: str) -> bool:
    outer = (each for each in walk(function) if isinstance(each, n.GlobalDecl | n.NonlocalDecl))
    return len(list(uses_of(name, function.body))) == 2 and not any(name in each.names for each in outer)


def _put_first(node: n.Node, name: str, made: n.GeneratorExpr) -> bool:
    """Puts `made` in place of the name, if that is the first thing that the node evaluates. Tells whether it was."""
    first = _evaluated_first(node)
    if isinstance(first, n.NameExpr) and first.name == name:
        replace_child(node, first, made)
        return True
    return first is not None and _put_first(first, name, made)


def _evaluated_first(node: n.Node) -> n.Expression | None:
    match node:
        case (
            n.CallExpr(callee=n.NameExpr() | n.MemberExpr(expr=n.StrExpr()), arg_kinds=[n.ARG_POS, *_], args=parts)
            | n.GeneratorExpr(sequences=parts)
            | n.DictionaryComprehension(sequences=parts)
            | n.IfStmt(expr=parts)
        ):
            return parts[0]
        case n.ListComprehension() | n.SetComprehension():
            return node.generator
        case n.ForStmt():
            return node.expr
        case (
            n.AssignmentStmt(rvalue=part)
            | n.ReturnStmt(expr=part)
            | n.ExpressionStmt(expr=part)
            | n.UnaryExpr(expr=part)
        ):
            # `alias = name` uses nothing up.
            return None if isinstance(part, n.NameExpr) else part
    return None
