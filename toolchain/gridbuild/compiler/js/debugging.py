"""Rewrites the JavaScript of a development build, so that a browser's debugger shows Python's names.

    var SPEED = 3;          ->    var SPEED$shared;
    export { SPEED };             { let SPEED; () => [SPEED]; SPEED$shared = SPEED = 3; }
                                  export { SPEED$shared as SPEED };

A bundle has one top level, where esbuild renames what collides and drops what is unused. So each module's variables
move to a block of its own, and other modules read a copy that every assignment keeps up to date.
"""

import ast
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.program import KEEP_NAMES_LABEL

# A closure inside a method shows these, whether it uses them or not.
RECEIVERS = ("self", "cls")
_CLASS_NAME = re.compile(r'^static \$name = (".*");$', re.MULTILINE)
_LEFT = js.name("$left")
SHARED = "$shared"


def for_debugger(module: js.Module) -> js.Module:
    copies = {local: local + SHARED for local in module.exports.values()}
    variables = list(dict.fromkeys(each.name for each in module.body if isinstance(each, js.Declare)))
    block = js.Block(variables, [each for statement in module.body for each in _undeclared(statement)])
    _Rewriter(copies).visit(block)
    block.body[:0] = [_not_renamed(), _kept_alive(variables)]
    exports = {name: copies[local] for name, local in module.exports.items()}
    return js.Module(module.imports, [*map(js.Declare, copies.values()), block], exports)


@lru_cache(maxsize=1024)
def with_class_names(code: str) -> str:
    """For the library, which all builds share as text. esbuild renames its classes where a game has their names."""
    return _CLASS_NAME.sub(r"\g<0> static name = \1;", code)


def _undeclared(statement: Stmt) -> list[Stmt]:
    if not isinstance(statement, js.Declare):
        return [statement]
    stores = [js.assign(js.name(statement.name), statement.value)] if statement.value else []
    return js.at_line(stores, getattr(statement, "lineno", 1))


def _not_renamed() -> Stmt:
    """esbuild renames nothing that an `eval` could read. It then drops this by its label, so the game is not slowed."""
    return js.Labelled(KEEP_NAMES_LABEL, [js.do(js.call(js.name("eval"), js.const("")))])


def _kept_alive(variables: Iterable[str]) -> Stmt:
    """From an inner function, V8 shows only the variables that some closure reads."""
    return js.do(js.arrow([], js.array([js.name(each) for each in variables])))


class _Rewriter(ast.NodeTransformer):
    def __init__(self, copies: Mapping[str, str]) -> None:
        self._copies = copies
        # The variables of the functions around the node being visited.
        self._locals: list[str] = []
        self._functions_seen = 0

    def visit(self, node: ast.AST) -> Any:
        # The standard one is general enough to take a tenth of the wait for a patch.
        if isinstance(node, (ast.Name, ast.Constant, ast.expr_context)):
            return node
        return getattr(self, f"visit_{type(node).__name__}", self.generic_visit)(node)

    def visit_Store(self, node: js.Store) -> Expr:  # type: ignore[override]  # Ours, and not `ast.Store`.
        self.generic_visit(node)
        name = node.target.id if isinstance(node.target, ast.Name) else ""
        is_shared = name in self._copies and name not in self._locals
        return js.Store(js.name(self._copies[name]), node) if is_shared else node

    def visit_Function(self, node: js.Function) -> Expr:
        own = [*map(_parameter_name, node.params), *node.variables]
        outer, self._locals = self._locals, [*self._locals, *own]
        seen = self._functions_seen = self._functions_seen + 1
        self.generic_visit(node)
        self._locals = outer
        receivers = [name for name in RECEIVERS if name in own and self._functions_seen > seen]
        node.body[:0] = [_not_renamed(), *([_kept_alive(receivers)] if receivers else [])]
        return node

    def visit_Expr(self, node: ast.Expr | ast.Return) -> list[Stmt]:
        statements: list[Stmt] = [node]
        if node.value and _pauses(node.value):
            statements = _unfolded(node.value, type(node))
            if hasattr(node, "lineno"):
                js.at_line(statements, node.lineno)
        for statement in statements:
            self.generic_visit(statement)
        return statements

    visit_Return = visit_Expr

    def visit_Pause(self, node: js.Pause) -> Expr:
        """Where no statement can stand, a function holds one, and shows the variables of its caller."""
        return js.call(js.Function([], [_kept_alive(dict.fromkeys(self._locals)), js.Debugger(), ast.Return(js.NULL)]))

    def visit_Class(self, node: js.Class) -> Expr:
        self.generic_visit(node)
        return _named(node, next(member.value for member in node.members if member.name == "$name"))

    def visit_RuntimeCall(self, node: js.RuntimeCall) -> Expr:
        self.generic_visit(node)
        # A function that is handed on gets no name from its variable. Tracebacks know a lambda by its having none.
        match node.function, node.args:
            case "describe", [js.Function() as function, ast.Constant(value=name) as key, *_] if name != "<lambda>":
                node.args[0] = _named(function, key)
        return node


def _named(code: Expr, name: Expr) -> Expr:
    """A class or a function takes the name of its key, and unlike `class Name` that hides no variable."""
    assert isinstance(name, ast.Constant)
    return js.index(js.Record([str(name.value)], [code]), name)


def _parameter_name(parameter: Expr) -> str:
    return next(node.id for node in ast.walk(parameter) if isinstance(node, ast.Name))


def _pauses(code: Expr) -> bool:
    """Whether it has a pause that `_unfolded` can make a statement of."""
    match code:
        case js.AtLine():
            return _pauses(code.value)
        case js.Comma(items=parts) | ast.BoolOp(values=parts):
            return any(map(_pauses, parts))
        case ast.IfExp():
            return _pauses(code.body) or _pauses(code.orelse)
    return isinstance(code, js.Pause)


def _unfolded(code: Expr, use: Callable[[Expr], Stmt]) -> list[Stmt]:
    """Statements that work out `code` and hand its value to `use`, since `debugger` is no expression."""
    match code if _pauses(code) else None:
        case js.Pause():
            return [js.Debugger(), *([] if use is ast.Expr else [use(js.NULL)])]
        case js.AtLine(value=value, line=line):
            return js.at_line(_unfolded(value, use), line)
        case js.Comma(items=[*first, last]):
            return [*(each for item in first for each in _unfolded(item, ast.Expr)), *_unfolded(last, use)]
        case ast.IfExp(test=test, body=then, orelse=otherwise):
            return [js.when(test, _unfolded(then, use), _unfolded(otherwise, use))]
        case ast.BoolOp(op=operator, values=[left, *rest]):
            tests = {ast.And: _LEFT, ast.Or: js.unary("!", _LEFT), js.Nullish: js.op(_LEFT, "==", js.NULL)}
            right = ast.BoolOp(operator, rest) if len(rest) > 1 else rest[0]
            choice = js.choose(tests[type(operator)], right, _LEFT)
            steps = _unfolded(left, lambda value: js.assign(_LEFT, value))
            return [js.Declare(_LEFT.id), *steps, *_unfolded(choice, use)]
    return [use(code)]
