"""Puts a generator expression where its name is used, so that lowering can make one loop of the two.

near = (each for each in ships if each.is_near)    ->    return min(each for each in ships if each.is_near)
return min(near)

That changes nothing as long as the name has no other use, and only names are looked up between the two places.
"""

from itertools import pairwise

from mypy import nodes as n

from gridbuild.compiler.typecheck.plugin.redefinitions import blocks, statements_in, uses_of
from gridbuild.compiler.typecheck.walk import forget_trees, walk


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
    match node:
        case n.CallExpr(callee=n.NameExpr() | n.MemberExpr(expr=n.StrExpr()), arg_kinds=[n.ARG_POS, *_]):
            parts = node.args
        case n.GeneratorExpr() | n.DictionaryComprehension():
            parts = node.sequences
        case n.IfStmt():
            parts = node.expr
        case n.ListComprehension() | n.SetComprehension():
            return _put_first(node.generator, name, made)
        case n.AssignmentStmt():
            return _put_first(node.rvalue, name, made)
        case n.ForStmt(expr=n.NameExpr(name=used)) if used == name:
            node.expr = made
            return True
        case n.ReturnStmt() | n.ExpressionStmt() | n.ForStmt() | n.UnaryExpr() if node.expr:
            return _put_first(node.expr, name, made)
        case _:
            return False
    if isinstance(parts[0], n.NameExpr) and parts[0].name == name:
        parts[0] = made
        return True
    return _put_first(parts[0], name, made)
