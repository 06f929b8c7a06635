"""The core language: Python `ast` nodes with JavaScript's meaning, and the few nodes that Python has no form for."""

import ast
from collections.abc import Sequence
from dataclasses import field
from typing import TypeGuard, TypeVar

from gridbuild.support.dataclass import dataclass

Expr = ast.expr
Stmt = ast.stmt
_S = TypeVar("_S", bound=ast.stmt)
_LOAD = ast.Load()


class Nullish(ast.boolop):
    """`??`"""


class UnsignedShift(ast.operator):
    """`>>>`"""


class InstanceOf(ast.cmpop):
    pass


class TypeOf(ast.unaryop):
    pass


class Volatile(ast.Name):
    """A variable that a call can change."""


class Temporary(ast.Name):
    """A variable that lowering made, and that the program cannot see."""


class MathCall(ast.Call):
    """A call of a function of `Math`."""


@dataclass(eq=False)
class RuntimeCall(ast.expr):
    """A call of the runtime's export `function`, which the module knows as `func`."""

    _fields = ("func", "args")
    function: str
    func: Expr
    args: list[Expr]


class Computed(ast.Attribute):
    """An attribute that may be a property, so that reading it runs code."""


@dataclass(eq=False)
class New(ast.expr):
    _fields = ("func", "args")
    func: Expr
    args: list[Expr]


@dataclass(eq=False)
class Store(ast.expr):
    """An assignment, which is an expression."""

    _fields = ("target", "value")
    target: Expr
    value: Expr


@dataclass(eq=False)
class Comma(ast.expr):
    _fields = ("items",)
    items: list[Expr]


@dataclass(eq=False)
class AtLine(ast.expr):
    """A part of a statement that stands on a later line, which tracebacks should name."""

    _fields = ("value",)
    value: Expr
    line: int


class Pause(ast.expr):
    """`breakpoint()`, whose value is null. `debugging.for_debugger` turns it into a `Debugger`."""


@dataclass(eq=False)
class Record(ast.expr):
    """An object literal. A key of None spreads its value."""

    _fields = ("values",)
    keys: list[str | None]
    values: list[Expr]


@dataclass(eq=False)
class Function(ast.expr):
    """An arrow function, unless it is a generator or a member of a class."""

    _fields = ("params", "body")
    # Names, `Store(name, default)` and at the end perhaps a `Starred` name.
    params: list[Expr]
    body: list[Stmt]
    is_generator: bool = False
    variables: list[str] = field(default_factory=list)
    # Whether it was written as a `def`.
    is_definition: bool = False


class Accessor(Function):
    """An arrow of a development build that reads or writes one variable, and that no debugger stops in."""


@dataclass(eq=False)
class ClassMember(ast.AST):
    """A method, accessor or static field. `prefix` is "", "get ", "set " or "static "."""

    _fields = ("value",)
    name: str
    value: Expr
    prefix: str = ""
    line: int = 0


@dataclass(eq=False)
class Class(ast.expr):
    _fields = ("base", "members")
    base: Expr | None
    members: list[ClassMember]


@dataclass(eq=False)
class Declare(ast.stmt):
    _fields = ("value",)
    name: str
    value: Expr | None = None
    # Tells esbuild that the value's call can go if the variable is unused.
    is_pure: bool = False


@dataclass(eq=False)
class Loop(ast.stmt):
    _fields = ("start", "test", "step", "body")
    start: list[Expr]
    test: Expr
    step: list[Expr]
    body: list[Stmt]


@dataclass(eq=False)
class Block(ast.stmt):
    """A scope for `variables`."""

    _fields = ("body",)
    variables: list[str]
    body: list[Stmt]


class Debugger(ast.stmt):
    pass


@dataclass(eq=False)
class Labelled(ast.stmt):
    """A block that `Leave` can jump out of."""

    _fields = ("body",)
    label: str
    body: list[Stmt]


@dataclass(eq=False)
class Leave(ast.stmt):
    """`break`: out of the labelled block, or with no label out of the nearest loop."""

    _fields = ()
    label: str = ""


@dataclass(eq=False)
class Throw(ast.stmt):
    _fields = ("value",)
    value: Expr


@dataclass(eq=False)
class Try(ast.stmt):
    _fields = ("body", "handler", "final")
    body: list[Stmt]
    caught: str = ""
    handler: list[Stmt] = field(default_factory=list)
    final: list[Stmt] = field(default_factory=list)


# In place of an exported name, imports the module as an object.
NAMESPACE = "$module"


@dataclass
class Module:
    # Specifier -> {exported name: local name}, in the order the modules must start.
    imports: dict[str, dict[str, str]]
    body: list[Stmt]
    # Exported name -> local name.
    exports: dict[str, str]


_BINARY: dict[str, type[ast.operator]] = {
    "+": ast.Add,
    "-": ast.Sub,
    "*": ast.Mult,
    "/": ast.Div,
    "%": ast.Mod,
    "&": ast.BitAnd,
    "|": ast.BitOr,
    "^": ast.BitXor,
    "<<": ast.LShift,
    ">>": ast.RShift,
    ">>>": UnsignedShift,
}
_COMPARE: dict[str, type[ast.cmpop]] = {
    "<": ast.Lt,
    "<=": ast.LtE,
    ">": ast.Gt,
    ">=": ast.GtE,
    "==": ast.Eq,
    "!=": ast.NotEq,
    "===": ast.Is,
    "!==": ast.IsNot,
    "instanceof": InstanceOf,
}
_LOGICAL: dict[str, type[ast.boolop]] = {"&&": ast.And, "||": ast.Or, "??": Nullish}
_UNARY: dict[str, type[ast.unaryop]] = {
    "!": ast.Not,
    "-": ast.USub,
    "+": ast.UAdd,
    "~": ast.Invert,
    "typeof": TypeOf,
}


def name(identifier: str) -> ast.Name:
    return ast.Name(identifier, _LOAD)


def const(value: str | float | None) -> ast.Constant:
    return ast.Constant(value)


NULL = const(None)
UNDEFINED = name("undefined")
THIS = name("this")
# By mypy's full name.
NAMED_CONSTANTS = {"builtins.None": NULL, "builtins.True": const(True), "builtins.False": const(False)}


def attr(value: Expr, *names: str) -> Expr:
    for each in names:
        value = ast.Attribute(value, each, _LOAD)
    return value


def index(value: Expr, key: Expr | int) -> Expr:
    return ast.Subscript(value, const(key) if isinstance(key, int) else key, ast.Load())


def call(function: Expr, *args: Expr) -> Expr:
    return ast.Call(function, trimmed(args), [])


def method(receiver: Expr, member: str, *args: Expr) -> Expr:
    return call(attr(receiver, member), *args)


def math(function: str, *args: Expr) -> Expr:
    return MathCall(attr(name("Math"), function), list(args), [])


def calls_runtime(code: Expr, function: str) -> TypeGuard[RuntimeCall]:
    return isinstance(code, RuntimeCall) and code.function == function


def trimmed(args: Sequence[Expr]) -> list[Expr]:
    """Arguments without the omitted ones at their end."""
    kept = list(args)
    while kept and kept[-1] is UNDEFINED:
        kept.pop()
    return kept


def array(items: Sequence[Expr]) -> Expr:
    return ast.List(list(items), ast.Load())


def spread(value: Expr) -> Expr:
    return ast.Starred(value, ast.Load())


def op(left: Expr, operator: str, right: Expr) -> Expr:
    if operator in _BINARY:
        return ast.BinOp(left, _BINARY[operator](), right)
    if operator in _COMPARE:
        return ast.Compare(left, [_COMPARE[operator]()], [right])
    return ast.BoolOp(_LOGICAL[operator](), [left, right])


def unary(operator: str, operand: Expr) -> Expr:
    return ast.UnaryOp(_UNARY[operator](), operand)


def all_of(tests: Sequence[Expr]) -> Expr:
    return ast.BoolOp(ast.And(), list(tests)) if len(tests) > 1 else tests[0] if tests else const(True)


def any_of(tests: Sequence[Expr]) -> Expr:
    return ast.BoolOp(ast.Or(), list(tests)) if len(tests) > 1 else tests[0] if tests else const(False)


def choose(test: Expr, then: Expr, otherwise: Expr) -> Expr:
    return ast.IfExp(test, then, otherwise)


def after(setup: Sequence[Expr], value: Expr) -> Expr:
    return Comma([*setup, value]) if setup else value


def arrow(params: Sequence[Expr], result: Expr) -> Function:
    return Function(list(params), [ast.Return(result)])


def do(value: Expr) -> Stmt:
    return ast.Expr(value)


def assign(target: Expr, value: Expr) -> Stmt:
    return ast.Expr(Store(target, value))


def when(test: Expr, then: list[Stmt], otherwise: list[Stmt] | None = None) -> Stmt:
    return ast.If(test, then, otherwise or [])


def at_line(statements: list[_S], line: int) -> list[_S]:
    for statement in statements:
        if not hasattr(statement, "lineno"):
            statement.lineno = line
    return statements


def ends(statements: Sequence[Stmt]) -> bool:
    """Whether control never runs off the end of these statements."""
    last = statements[-1] if statements else None
    if isinstance(last, ast.If):
        return ends(last.body) and ends(last.orelse)
    return isinstance(last, ast.Return | ast.Continue | Leave | Throw)


def is_steady(code: Expr) -> bool:
    """Whether the code has no effect, and the same value all through the expression around it."""
    return isinstance(code, ast.Constant) or (isinstance(code, ast.Name) and not isinstance(code, Volatile))


def key(code: Expr) -> str:
    """Text that is equal for equal code."""
    return repr([(type(node).__name__, getattr(node, "keys", 0), ast.dump(node)) for node in ast.walk(code)])
