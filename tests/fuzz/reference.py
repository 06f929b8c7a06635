"""Runs a program under CPython, and says when it is no fair test: it runs away, or an int passes 2**53."""

import ast
import re
import sys
import types
import warnings

_MAX_STEPS = 5_000
_MAX_LENGTH = 500
_GROWING = (ast.Add, ast.Sub, ast.Mult, ast.LShift, ast.BitXor, ast.Pow)
_PACKAGE = "fuzzed"
_PLACE = {"lineno": 1, "col_offset": 0}


class _Unfair(BaseException):
    pass


def _watched(node):
    return ast.Call(ast.Name("_watch", ast.Load(), **_PLACE), [node], [], **_PLACE)


class _Watcher(ast.NodeTransformer):
    def visit_Name(self, node):
        return node

    visit_Constant = visit_Name

    def visit_BinOp(self, node):
        if not isinstance(node.op, ast.Mod | ast.BitAnd):
            return _watched(self.generic_visit(node))
        node.left, node.right = self.visit_reduced(node.left), self.visit(node.right)
        return node

    def visit_reduced(self, node):
        """Arithmetic that is reduced at once must be exact at any size."""
        if not (isinstance(node, ast.BinOp) and isinstance(node.op, _GROWING)):
            return self.visit(node)
        node.left, node.right = self.visit_reduced(node.left), self.visit_reduced(node.right)
        return node

    def visit_Call(self, node):
        return _watched(self.generic_visit(node))

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if not isinstance(node.target, ast.Name):
            node.value = _watched(node.value)
            return node
        return [node, ast.Expr(_watched(ast.Name(node.target.id, ast.Load(), **_PLACE)), **_PLACE)]

    def visit_For(self, node):
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(_watched(ast.Constant(0, **_PLACE)), **_PLACE))
        return node

    visit_While = visit_For


def expected_trace(program):
    """What `run()` returns, or None if the program is no fair test."""
    steps = 0
    generators = []

    def watch(value):
        nonlocal steps
        steps += 1
        if isinstance(value, types.GeneratorType):
            # In the browser a dropped generator does not run its `finally`, so none is dropped here.
            generators.append(value)
        is_large = isinstance(value, int) and abs(value) >= 2**53
        if is_large or (isinstance(value, list) and len(value) > _MAX_LENGTH) or _is_long_word(value):
            steps = _MAX_STEPS
        if steps >= _MAX_STEPS:
            raise _Unfair
        return value

    modules = {name: types.ModuleType(f"{_PACKAGE}.{name}") for name in program}
    loaded = {_PACKAGE: types.ModuleType(_PACKAGE)} | {module.__name__: module for module in modules.values()}
    sys.modules.update(loaded)
    hook, sys.unraisablehook = sys.unraisablehook, lambda _: None
    # mypy raises the limit so far that a program which recurses without end would crash the interpreter.
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(500)
    try:
        for name, module in modules.items():
            vars(module).update(_watch=watch, __package__=_PACKAGE)
            with warnings.catch_warnings(action="ignore"):
                exec(compile(_Watcher().visit(ast.parse(program[name])), name, "exec"), vars(module))
        trace = modules["main"].run()
        return trace if steps < _MAX_STEPS and not re.search("RecursionError| at 0x", trace) else None
    except (_Unfair, Exception):
        return None
    finally:
        steps = _MAX_STEPS
        generators.clear()
        for name, module in loaded.items():
            vars(module).clear()
            del sys.modules[name]
        sys.unraisablehook = hook
        sys.setrecursionlimit(limit)


def _is_long_word(value):
    return isinstance(value, str) and len(value) > _MAX_LENGTH * 10 and "\n" not in value
