"""Reads the types of a stub as shapes and signatures."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from functools import cached_property
from typing import Protocol

from gridbuild.bridge.shapes import ANY, FLOAT, Shape, Signature

_MAX_DEPTH = 5
_PLAIN = {"int": (int, bool), "float": (float, bool), "str": (str,), "bool": (bool,)}
_KINDS: dict[str, type | tuple[type, ...]] = {
    "int": int,
    "float": (int, float),
    "str": str,
    "bool": bool,
    "Mapping": dict,
    "Sequence": Sequence,
}
_LISTS = ("list", "List", "Sequence", "MutableSequence", "Iterable", "Iterator", "Collection")
_WRAPPERS = ("Final", "ClassVar", "Required", "NotRequired", "ReadOnly", "Annotated")


class Scope(Protocol):
    """The stub in which an annotation stands."""

    # The library's stubs are tested against the real thing. A game's own are checked as values arrive.
    is_trusted: bool

    def lookup(self, node: ast.expr) -> "tuple[Scope, ast.stmt] | None": ...
    def class_maker(self, node: ast.ClassDef) -> Callable[[], type]: ...


def last_name(node: ast.expr) -> str:
    match node:
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
        case ast.Subscript(value=inner) | ast.Call(func=inner):
            return last_name(inner)
    return ""


def _parts(node: ast.expr) -> Sequence[ast.expr]:
    if not isinstance(node, ast.Subscript):
        return ()
    return node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]


def shape_of(scope: Scope, node: ast.expr | None, depth: int = 0) -> Shape:
    def inner(part: ast.expr) -> Shape:
        return shape_of(scope, part, depth + 1)

    if node is None or depth > _MAX_DEPTH:
        return ANY
    if isinstance(node, ast.Constant):
        if isinstance(node.value, str):
            return inner(ast.parse(node.value, mode="eval").body)
        return Shape(only=None if scope.is_trusted else (type(None),))
    if isinstance(node, ast.BinOp):
        return _union([shape_of(scope, node.left, depth), shape_of(scope, node.right, depth)])
    name, parts = last_name(node), _parts(node)
    if found := scope.lookup(node.value if isinstance(node, ast.Subscript) else node):
        return _declared_shape(*found, [inner(part) for part in parts], depth)
    if name in _PLAIN:
        shape = FLOAT if name == "float" else ANY
        return shape if scope.is_trusted else replace(shape, only=_PLAIN[name])
    if name in _WRAPPERS and parts:
        return inner(parts[0])
    if name in ("Optional", "Union"):
        return _union([*map(inner, parts), *[inner(ast.Constant(None))] * (name == "Optional")])
    if name in _LISTS and parts:
        return Shape(item=inner(parts[0]))
    if name in ("tuple", "Tuple"):
        return Shape(row=tuple(inner(part) for part in parts if ast.unparse(part) != "...") or (ANY,))
    if name in ("dict", "Dict"):
        return Shape(value=inner(parts[1]) if parts else ANY)
    if name == "Callable" and parts:
        takes = tuple(map(inner, parts[0].elts)) if isinstance(parts[0], ast.List) else None
        return Shape(takes=takes, gives=_unchecked_none(inner(parts[1])))
    return ANY


def _declared_shape(scope: Scope, node: ast.stmt, given: list[Shape], depth: int) -> Shape:
    if isinstance(node, ast.ClassDef):
        if (keys := typed_dict_fields(scope, node, depth)) is not None:
            return Shape(fields=keys)
        return Shape(classes=(scope.class_maker(node),), arguments=dict(zip(variables_of(node), given, strict=False)))
    value = getattr(node, "value", None)
    if isinstance(value, ast.Call) and last_name(value) == "TypeVar":
        return Shape(variable=str(ast.literal_eval(value.args[0])))
    return shape_of(scope, value, depth + 1)


def variables_of(node: ast.ClassDef) -> list[str]:
    generic = [base for base in node.bases if last_name(base) in ("Generic", "Protocol")]
    return [last_name(part) for base in generic for part in _parts(base)]


def typed_dict_fields(scope: Scope, node: ast.ClassDef, depth: int = 0) -> dict[str, Shape] | None:
    bases = [found for base in node.bases if (found := scope.lookup(base))]
    inherited = [typed_dict_fields(home, base, depth) for home, base in bases if isinstance(base, ast.ClassDef)]
    if all(each is None for each in inherited) and "TypedDict" not in map(last_name, node.bases):
        return None
    own = [each for each in node.body if isinstance(each, ast.AnnAssign)]
    keys = {name: shape for each in inherited for name, shape in (each or {}).items()}
    return keys | {
        last_name(each.target): replace(shape_of(scope, each.annotation, depth + 1), only=None) for each in own
    }


def _union(members: list[Shape]) -> Shape:
    merged = {
        each.name: next(
            (value for member in members if (value := getattr(member, each.name)) not in (None, "", {})), None
        )
        for each in fields(Shape)
    }
    merged["is_float"] = any(member.is_float for member in members)
    forms = [member.takes for member in members if member.takes is not None]
    merged["takes"] = max(forms, key=len, default=None)
    merged["may_take_fewer"] = len(set(map(len, forms))) > 1 or any(member.may_take_fewer for member in members)
    merged["classes"] = tuple(each for member in members for each in member.classes)
    merged["only"] = sum((each.only or () for each in members), ()) if all(each.only for each in members) else None
    return Shape(**{name: value for name, value in merged.items() if value is not None})


def _unchecked_none(result: Shape) -> Shape:
    """A function that is declared to return None may return anything."""
    return ANY if result.only == (type(None),) else result


def _test_of(scope: Scope, node: ast.expr | None) -> Callable[[object], bool]:
    """Tells plain values, functions and other objects apart. It does not look at an object's class."""
    if isinstance(node, ast.BinOp):
        left, right = _test_of(scope, node.left), _test_of(scope, node.right)
        return lambda value: left(value) or right(value)
    name = last_name(node) if node else ""
    if isinstance(node, ast.Constant) and node.value is None:
        return lambda value: value is None
    if node and name == "Literal":
        values = [ast.literal_eval(part) for part in _parts(node) if not isinstance(part, ast.Attribute)]
        return lambda value: isinstance(value, str | int) and value in values
    if name in _KINDS:
        return lambda value: isinstance(value, _KINDS[name])
    found = node and scope.lookup(node.value if isinstance(node, ast.Subscript) else node)
    if found and isinstance(found[1], ast.AnnAssign):
        return _test_of(found[0], found[1].value)
    if found and isinstance(found[1], ast.ClassDef):
        return lambda value: value is not None and not isinstance(value, str | int | float)
    return callable if name == "Callable" else lambda _: True


def signature_of(scope: Scope, node: ast.FunctionDef | ast.AsyncFunctionDef, *, skip: int) -> Signature:
    def shape(argument: ast.arg) -> Shape:
        return shape_of(scope, argument.annotation)

    given = node.args
    positional = [*given.posonlyargs, *given.args][skip:]
    return Signature(
        slots=tuple((each.arg, shape(each)) for each in positional),
        required=len(positional) - len(given.defaults),
        tests=tuple(_test_of(scope, each.annotation) for each in positional),
        rest=shape(given.vararg) if given.vararg else None,
        options={each.arg: shape(each) for each in given.kwonlyargs},
        takes_any_option=given.kwarg is not None,
        result=_unchecked_none(shape_of(scope, node.returns)),
    )


class Member:
    """A name in a class, or a function: all the statements that declare it, read when it is first used."""

    def __init__(self, scope: Scope, statements: list[ast.stmt], *, is_in_class: bool = True) -> None:
        self._scope = scope
        self._first = first = statements[0]
        decorators = set(map(last_name, getattr(first, "decorator_list", ())))
        functions = [each for each in statements if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef)]
        self._functions = [] if "property" in decorators else functions
        self._skip = int(is_in_class and "staticmethod" not in decorators)
        self.is_function = bool(self._functions)
        is_class_variable = isinstance(first, ast.AnnAssign) and last_name(first.annotation) == "ClassVar"
        self.is_static = is_class_variable or bool(decorators & {"staticmethod", "classmethod"})

    @cached_property
    def shape(self) -> Shape:
        first = self._first
        written = first.annotation if isinstance(first, ast.AnnAssign) else getattr(first, "returns", None)
        return ANY if self.is_function else shape_of(self._scope, written)

    @cached_property
    def signatures(self) -> Sequence[Signature]:
        return [signature_of(self._scope, each, skip=self._skip) for each in self._functions]
