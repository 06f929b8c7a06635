"""Makes a failing program small, by dropping statements and replacing nodes with their own parts."""

import ast
from itertools import islice

_BATCH = 4


def _blocks(tree):
    for node in ast.walk(tree):
        for field in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, field, None), list) and block:
                yield block


def _cuts(tree):
    """Changes the tree in place, yields, and puts it back. Long runs of statements go first."""
    blocks = list(_blocks(tree))
    for size in (24, 8, 2, 1):
        for block in blocks:
            whole = block[:]
            for start in reversed(range(0, len(whole), size) if len(whole) >= size else ()):
                if not isinstance(whole[start], ast.Pass):
                    block[:] = whole[:start] + whole[start + size :] or [ast.Pass()]
                    yield
            block[:] = whole
    for block in blocks:
        whole = block[:]
        for index, statement in enumerate(whole):
            if isinstance(statement, ast.If | ast.For | ast.While | ast.Try | ast.With):
                block[:] = whole[:index] + statement.body + whole[index + 1 :]
                yield
        block[:] = whole
    for parent in list(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            for part in _parts(value):
                setattr(parent, field, part)
                yield
            setattr(parent, field, value)


def _parts(value):
    if isinstance(value, list):
        return [[*value[:at], part, *value[at + 1 :]] for at, item in enumerate(value) for part in _parts(item)]
    if isinstance(value, ast.Call):
        return value.args
    if isinstance(value, ast.BinOp | ast.BoolOp | ast.IfExp | ast.UnaryOp):
        return [child for child in ast.iter_child_nodes(value) if isinstance(child, ast.expr)]
    return []


def _smaller(source, start):
    tree = ast.parse(source)
    return [ast.unparse(tree) + "\n" for _ in islice(_cuts(tree), start, start + _BATCH)]


def shrink(source, still_fail, tries):
    """`still_fail` takes a list of sources and gives a bool for each. It sees at most about `tries` of them."""
    at, has_shrunk = 0, False
    while tries > 0:
        batch = _smaller(source, at)
        if not batch:
            if not has_shrunk:
                break
            at, has_shrunk = 0, False
            continue
        tries -= len(batch)
        failing = [text for text, fails in zip(batch, still_fail(batch), strict=True) if fails]
        if failing:
            # Stay at this place in the list: what came before it has just been tried.
            source, has_shrunk = min(failing, key=len), True
        else:
            at += _BATCH
    return source
