"""Splits a module's JavaScript into what a patch can replace, which is functions and constants, and its skeleton.

    var SPEED = 3;                          a constant
    var Car = class { drive(dt) {...} };    a function, `Car.drive`, in a skeleton that has a hole for its body
    var car = new Car();                    skeleton

Each gets a digest that is blind to line numbers and to the numbers in names like `$7`, which any edit may shift.
"""

import ast
import hashlib
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import field

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.patching.constants import constant_definition
from gridbuild.support.dataclass import dataclass

# A module's specifier and a name in it. For an attribute, of whatever object, the specifier is empty.
Place = tuple[str, str]
NUMBERED = re.compile(r"\$\d+$")
_HAND_ON_A_NAME = (js.Store, js.Class, js.Comma, ast.Call, js.RuntimeCall)
_NOT_CODE = frozenset(("lineno", "line", "ctx"))


@dataclass(eq=False)
class Part:
    """The skeleton, a constant or a function, less the bodies of the functions in it."""

    key: str = ""
    # What the author calls it, or the nearest function around it that has a name.
    title: str = ""
    digest: bytes = b""
    mentions: set[Place] = field(default_factory=set)


@dataclass(eq=False, kw_only=True)
class Constant(Part):
    target: Expr
    value: Expr
    line: int


@dataclass(eq=False, kw_only=True)
class Function(Part):
    node: js.Function
    parent: "Function | None"
    index: int
    is_named: bool
    is_cached: bool
    # Whether it has a `this`, and uses `super` or calls it.
    has_this: bool
    super_use: str = ""
    # The variables of the functions around it that a patch of it can reach.
    captures: list[str] = field(default_factory=list)
    # The statement that leads from it to its patch.
    detour: Stmt | None = None

    @property
    def interface(self) -> tuple[object, ...]:
        """What the first version of a function hands on to any later one."""
        names = [NUMBERED.sub("$", name) for name in (*parameter_names(self.node), "|", *self.captures)]
        return self.node.is_generator, self.has_this, self.super_use, *names


@dataclass
class Outline:
    file: str
    skeleton: Part
    # The path and the text of its Python.
    source: tuple[str, str] = ("", "")
    # By key, outer ones first.
    functions: dict[str, Function] = field(default_factory=dict)
    constants: dict[str, Constant] = field(default_factory=dict)
    # By local name: what it imports, and the declarations that lowering has lifted out of its functions.
    imports: dict[str, Place] = field(default_factory=dict)
    hoisted: dict[str, js.Declare] = field(default_factory=dict)
    # Each variable's name as it is in every version.
    variables: dict[str, str] = field(default_factory=dict)


def outline_of(file: str, module: js.Module, hoisted: Collection[Stmt], cached: Collection[str]) -> Outline:
    """`cached` names the functions whose results are kept."""
    outline = Outline(file, Part())
    outline.hoisted = {each.name: each for each in hoisted if isinstance(each, js.Declare)}
    for specifier, names in module.imports.items():
        outline.imports |= {ours: (specifier, theirs) for theirs, ours in names.items()}
    declared = {each.name for each in module.body if isinstance(each, js.Declare)} - set(outline.hoisted)
    outline.variables = {name: name for name in sorted(declared) if name in module.exports or not NUMBERED.search(name)}
    reader = _Reader(outline, declared, cached)
    skeleton = _Scope(outline.skeleton)
    for statement in top_level(module):
        if isinstance(statement, js.Declare) and (not statement.value or statement.name in outline.hoisted):
            continue
        key, target, value = constant_definition(statement, outline.imports, outline.variables) or ("", None, None)
        if target and value and key not in outline.constants:
            constant = Constant(key, key, target=target, value=value, line=getattr(statement, "lineno", 1))
            outline.constants[key] = constant
            reader.read(value, scope := _Scope(constant))
            scope.finish()
        else:
            reader.read(statement, skeleton)
    # The order in which the program's modules start. Ours have no effects.
    skeleton.tokens += [each for each in module.imports if each.startswith("./") and not each.startswith("./gridbuild")]
    skeleton.finish()
    return outline


def starter_of(module: js.Module) -> js.Function | None:
    """The function that holds the module's statements, in a program whose modules are started by a call."""
    calls = (each.value for each in module.body if isinstance(each, js.Declare) and each.value)
    function = next((call.args[0] for call in calls if js.calls_runtime(call, "moduleStarter")), None)
    return function if isinstance(function, js.Function) else None


def top_level(module: js.Module) -> Iterator[Stmt]:
    starter = starter_of(module)
    for statement in module.body:
        is_starter = starter and starter in getattr(getattr(statement, "value", None), "args", ())
        yield from starter.body if starter and is_starter else [statement]


def parameter_names(function: js.Function) -> list[str]:
    targets = (each.target if isinstance(each, js.Store) else getattr(each, "value", each) for each in function.params)
    return [target.id for target in targets if isinstance(target, ast.Name)]


def own_names(function: js.Function) -> set[str]:
    names, pending = {*parameter_names(function), *function.variables}, list(function.body)
    while pending:
        statement = pending.pop()
        names.add(statement.name if isinstance(statement, js.Declare) else getattr(statement, "caught", ""))
        pending += [each for part in ("body", "orelse", "handler", "final") for each in getattr(statement, part, ())]
    return names - {""}


@dataclass
class _Scope:
    part: Part
    outer: "_Scope | None" = None
    names: set[str] = field(default_factory=set)
    tokens: list[object] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    captured: dict[str, None] = field(default_factory=dict)
    children: Counter[str] = field(default_factory=Counter)
    # How deep the reader is in code that gets no slots of its own.
    inlined: int = 0

    def spell(self, name: str) -> object:
        return self.numbers.setdefault(name, len(self.numbers)) if "$" in name and NUMBERED.search(name) else name

    def finish(self) -> None:
        self.part.digest = hashlib.blake2b(repr(self.tokens).encode(errors="replace"), digest_size=16).digest()

    def visible(self) -> set[str]:
        return self.names | self.outer.visible() if self.outer else self.names


class _Reader:
    def __init__(self, outline: Outline, declared: Collection[str], cached: Collection[str]) -> None:
        self._outline, self._declared, self._cached = outline, declared, cached
        self._functions: dict[js.Function, Function] = {}
        self._named = len(outline.variables)

    def read(self, node: object, scope: _Scope, name: str = "") -> None:
        """`name` is that of the variable or member which the node is on its way into."""
        tokens = scope.tokens
        if isinstance(node, ast.Name):
            self._name(node.id, scope)
        elif isinstance(node, ast.Constant):
            tokens.append((node.value,))
        elif isinstance(node, str):
            tokens.append(scope.spell(node))
        elif isinstance(node, list):
            tokens.append(len(node))
            for each in node:
                self.read(each, scope, name)
        elif isinstance(node, js.AtLine):
            self.read(node.value, scope, name)
        elif isinstance(node, js.Function):
            self._function(node, scope, name, is_member=False)
        elif isinstance(node, js.ClassMember) and isinstance(node.value, js.Function):
            tokens.append(node.prefix + node.name)
            self._function(node.value, scope, f"{name}.{node.prefix}{node.name}", is_member=True)
        elif isinstance(node, ast.AST):
            self._node(node, scope, name)
        else:
            tokens.append(node)

    def _node(self, node: ast.AST, scope: _Scope, name: str) -> None:
        scope.tokens.append(type(node).__name__)
        if isinstance(node, js.Declare):
            self._name(node.name, scope)
            self.read(node.value, scope, node.name)
            return
        if isinstance(node, js.Record):
            scope.tokens.append(node.keys)
            self.read(node.values, scope)
            return
        if isinstance(node, js.Store):
            name = ast.unparse(node.target).replace(".prototype", "") if _is_path(node.target) else ""
        elif isinstance(node, ast.Attribute):
            scope.part.mentions.add(("", node.attr))
        elif (
            isinstance(node, ast.Call) and getattr(node.func, "id", "") == "super" and isinstance(scope.part, Function)
        ):
            scope.part.super_use = "call"
        if not isinstance(node, _HAND_ON_A_NAME):
            name = ""
        for key, value in vars(node).items():
            if key not in _NOT_CODE:
                self.read(value, scope, name)

    def _name(self, name: str, scope: _Scope) -> None:
        outline = self._outline
        if name in scope.names:
            scope.tokens.append(("local", scope.spell(name)))
        elif scope.outer and name in scope.outer.visible():
            scope.captured[name] = None
            scope.tokens.append(("captured", scope.spell(name)))
        elif name in outline.imports:
            scope.part.mentions.add(outline.imports[name])
            scope.tokens.append(outline.imports[name])
        elif name in outline.hoisted:
            value = outline.hoisted[name].value
            if isinstance(value, js.Function) and not outline.hoisted[name].is_pure:
                self._function(value, scope, "", is_member=False, is_lifted=True)
            else:
                scope.inlined += 1
                self.read(value, scope)
                scope.inlined -= 1
        elif name in self._declared:
            steady = outline.variables.setdefault(name, f"${len(outline.variables) - self._named}")
            scope.part.mentions.add((f"./{outline.file}", steady))
            scope.tokens.append(("variable", steady))
        else:
            if name == "super" and isinstance(scope.part, Function):
                scope.part.super_use = scope.part.super_use or "read"
            scope.tokens.append(scope.spell(name))

    def _function(
        self, node: js.Function, scope: _Scope, name: str, *, is_member: bool, is_lifted: bool = False
    ) -> None:
        scope.tokens.append(("function", node.is_generator, len(node.params)))
        for parameter in node.params:
            scope.tokens.append(type(parameter).__name__)
            self.read(parameter.value if isinstance(parameter, js.Store) else None, scope)
        is_inner_arrow = not is_member and not node.is_generator and isinstance(scope.part, Function)
        if scope.inlined or (is_inner_arrow and _borrows_this(node)):
            self._inline(node, scope)
            return
        function = self._functions.get(node) or self._add(node, scope, name, is_member, is_lifted)
        scope.tokens.append((function.key.rpartition("/")[2], function.interface))
        for captured in function.captures:
            self._name(captured, scope)

    def _inline(self, node: js.Function, scope: _Scope) -> None:
        around, scope.names = scope.names, scope.names | own_names(node)
        scope.inlined += 1
        self.read([*map(js.name, parameter_names(node)), *node.body], scope)
        scope.inlined -= 1
        scope.names = around

    def _add(self, node: js.Function, scope: _Scope, name: str, is_member: bool, is_lifted: bool) -> Function:
        parent = scope.part if isinstance(scope.part, Function) else None
        name = "" if NUMBERED.search(name) or not (is_member or node.is_definition) else name
        scope.children[name] += 1
        shown = re.sub(r"\$\w*|(?<=\.)[gs]et ", "", name.replace(".constructor", ".__init__"))
        function = Function(
            f"{scope.part.key}/{name}#{scope.children[name]}",
            shown or scope.part.title or "a lambda",
            node=node,
            parent=parent,
            index=len(self._functions),
            is_named=bool(name),
            is_cached=shown.rpartition(".")[2] in self._cached or (not name and bool(parent and parent.is_cached)),
            has_this=is_member or node.is_generator,
        )
        self._outline.functions[function.key] = self._functions[node] = function
        inner = _Scope(function, None if is_lifted else scope, own_names(node))
        self.read([*map(js.name, parameter_names(node)), *node.body], inner)
        inner.finish()
        # The next version of a `def` may well use other variables. A lambda must not slow the loop that it stands in.
        reached = {*inner.captured, *(scope.visible() - inner.names if name else ())}
        function.captures = sorted(each for each in reached if not NUMBERED.search(each))
        function.captures += [each for each in inner.captured if NUMBERED.search(each)]
        return function


def _is_path(node: Expr) -> bool:
    return _is_path(node.value) if type(node) is ast.Attribute else type(node) is ast.Name


def _borrows_this(arrow: js.Function) -> bool:
    pending: list[ast.AST] = list(arrow.body)
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Name) and node.id in ("this", "super"):
            return True
        if not isinstance(node, js.ClassMember) and not getattr(node, "is_generator", False):
            pending += ast.iter_child_nodes(node)
    return False
