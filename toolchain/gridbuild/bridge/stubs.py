"""Makes a module's classes, functions and variables from its stub, each when it is first asked for.

Everything is read from the .pyi file, so the module cannot drift from what the build checks a game against.
"""

import ast
import functools
import importlib
import importlib.util
import typing
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gridbuild.bridge import three
from gridbuild.bridge.annotations import Member, last_name, shape_of, typed_dict_fields, variables_of
from gridbuild.bridge.border import Border
from gridbuild.bridge.containers import Indexed, Iterable, JsArray, Promise, Record
from gridbuild.bridge.foreign import Foreign
from gridbuild.bridge.objects import (
    Declaration,
    JsClass,
    JsFunction,
    JsObject,
    call_method,
    export,
    function_of,
)
from gridbuild.bridge.realm import Realm
from gridbuild.bridge.shapes import Shape
from gridbuild.support.javascript_names import foreign, read_exports
from gridbuild.support.package import PACKAGE

__tracebackhide__ = True

# The modules that declare what JavaScript may hand over although the game has not imported them.
_DECLARED_IN = {"three": "gridbuild.three", "globalThis": "gridbuild.dom"}
_BY_SPECIAL_METHOD = {"__getattr__": Record, "__len__": Indexed, "__await__": Promise, "__iter__": Iterable}
_BY_FORM = {"function": JsFunction, "record": Record, "indexed": Indexed, "object": Iterable}

_stubs: dict[Path, "Stub"] = {}
_by_specifier: dict[str, "Stub"] = {}


class Stub:
    def __init__(self, module: str, path: Path) -> None:
        self.is_trusted = module.startswith("gridbuild.")
        self.content = path.read_bytes()
        self._module, self._path = module, path
        self._package = module if path.stem == "__init__" else module.rpartition(".")[0]
        self._public_module = module.partition("._")[0] if self.is_trusted else module
        self.statements = _by_name(ast.parse(self.content, path).body)
        self._values: dict[str, Any] = {}
        self._makers: dict[str, Callable[[], type]] = {}
        listed = [part for node in self.statements.get("__js_exports__", ()) for part in ast.walk(node)]
        self._exports = read_exports(str(part.value) for part in listed if isinstance(part, ast.Constant))
        self._names = {":".join(place): name for name, place in self._exports.items()}
        match self.statements.get("__js_module__"):
            case [ast.AnnAssign(annotation=ast.Subscript(slice=ast.Constant(str(specifier))))]:
                self.specifier = specifier
            case _:
                self.specifier = str(path.with_suffix(".js"))
                _by_specifier[self.specifier] = self

    def find(self, name: str) -> Any:
        """The module's `__getattr__`."""
        if name == "__all__" and name in self.statements:
            return ast.literal_eval(typing.cast(ast.Assign, self.statements[name][0]).value)
        if name == "__all__":
            return [each for each in self.statements if not each.startswith("_") and self._is_exported(each)]
        if name.startswith("__") or name not in self.statements:
            raise AttributeError(f"module {self._module!r} has no attribute {name!r}")
        return self.value(name)

    def run_in_a_game(self) -> None:
        """In a game, its own module runs when it is imported, as in a browser. Elsewhere it runs at first use."""
        if Realm.current is not Realm.outside and not self.is_trusted:
            Border.running().ask("load", self.specifier)

    def value(self, name: str) -> Any:
        if name in self._values:
            return self._values[name]
        match self.statements[name][0]:
            case ast.ImportFrom() as node:
                stub, original = self._imported(name, node)
                value = stub.value(original) if stub and original else self._import_for_real(name, node)
            case ast.ClassDef() as node:
                value = self._make_class(node)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                member = Member(self, self.statements[name], is_in_class=False)
                value = function_of(self._export(name), lambda: member.signatures)
            case ast.AnnAssign() as node if last_name(node.annotation) != "TypeAlias":
                return self._variable(name, node)
            case ast.Assign(value=other) if (found := self.lookup(other)) and isinstance(found[1], ast.ClassDef):
                value = found[0].value(found[1].name)
            case _:
                value = type(name, (), {"__module__": self._public_module})
        self._values[name] = value
        return value

    def lookup(self, node: ast.expr) -> "tuple[Stub, ast.stmt] | None":
        """The stub and the statement that declare a name, such as `Mesh` or `dom.Record`."""
        stub: Stub | None = self
        name = last_name(node)
        if isinstance(node, ast.Attribute):
            match self.statements.get(last_name(node.value)):
                case [ast.ImportFrom() as imported]:
                    stub = self._imported(last_name(node.value), imported)[0]
                case _:
                    return None
        while stub and name in stub.statements:
            found = stub.statements[name][0]
            if not isinstance(found, ast.ImportFrom):
                return stub, found
            stub, name = stub._imported(name, found)
        return None

    def class_maker(self, node: ast.ClassDef) -> Callable[[], type]:
        return self._makers.setdefault(node.name, functools.partial(self.value, node.name))

    def _export(self, name: str) -> str:
        return ":".join(self._exports.get(name) or (self.specifier, foreign(name)))

    def name_of(self, export: str) -> str:
        """Python's name for an export such as "three:Mesh"."""
        return self._names.get(export) or export.rpartition(":")[2]

    def _is_exported(self, name: str) -> bool:
        node = self.statements[name][0]
        return not isinstance(node, ast.ImportFrom) or any(each.name == each.asname == name for each in node.names)

    def _source_of(self, name: str, node: ast.ImportFrom) -> tuple[str, str]:
        source = importlib.util.resolve_name("." * node.level + (node.module or ""), self._package)
        return source, next(alias.name for alias in node.names if (alias.asname or alias.name) == name)

    def _imported(self, name: str, node: ast.ImportFrom) -> "tuple[Stub | None, str]":
        """The stub that a name comes from, and its name there. That is empty for the stub itself."""
        source, original = self._source_of(name, node)
        root = (
            PACKAGE.parent
            if source.partition(".")[0] == "gridbuild"
            else self._path.parents[self._package.count(".") + bool(self._package)]
        )
        if inner := _stub_under(root, f"{source}.{original}"):
            return inner, ""
        return _stub_under(root, source), original

    def _import_for_real(self, name: str, node: ast.ImportFrom) -> object:
        source, original = self._source_of(name, node)
        if self._imported(name, node)[0]:
            return importlib.import_module(f"{source}.{original}")
        return getattr(importlib.import_module(source), original)

    def _variable(self, name: str, node: ast.AnnAssign) -> object:
        """An object is fetched when it is used, so that importing `document` starts nothing."""
        if (constant := _constant(node)) is not None:
            return constant
        shape = shape_of(self, node.annotation)
        if not _is_one_object(self, node):
            return Border.running().ask("value", export(self._export(name)), shape=shape)
        made = _with_form(shape.classes[0](), "object")
        variable = self._values[name] = made.__new__(made)
        variable.__dict__["__js__"] = self._export(name)
        variable.__arrive__({}, shape)
        return variable

    def _make_class(self, node: ast.ClassDef) -> Any:
        if (keys := typed_dict_fields(self, node)) is not None:
            return typing.cast(Any, typing.TypedDict)(node.name, dict.fromkeys(keys, Any))
        body = _by_name(node.body)
        own = {name: Member(self, statements) for name, statements in body.items()}
        bases: list[type] = []
        arguments: dict[str, Shape] = {}
        for base in node.bases:
            shape = shape_of(self, base)
            bases += [each() for each in shape.classes]
            arguments |= shape.arguments
        members = {name: member for base in reversed(bases) for name, member in _declared(base).members.items()}
        inherited = {name: shape for base in bases for name, shape in _declared(base).arguments.items()}
        kinds = [*map(last_name, node.decorator_list), *map(last_name, node.bases)]
        is_real = not {"Protocol", "type_check_only"} & set(kinds)
        own_variables = variables_of(node)
        declared = Declaration(
            self._export(node.name) if is_real else "",
            members | own,
            {name: shape for name, shape in (inherited | arguments).items() if name not in own_variables},
        )
        root = three.base_of(node.name) if self._module.startswith("gridbuild.three") else JsObject
        # `__getattr__` alone says only that the stub does not list all the members.
        marks = own.keys() - ({"__getattr__"} if "__getitem__" not in own else set())
        special = [base for name, base in _BY_SPECIAL_METHOD.items() if name in marks][:1]
        namespace = {"__module__": self._public_module, "__declared__": declared}
        for name, statements in body.items():
            if (constant := _constant(statements[0])) is not None:
                namespace[name] = constant
            elif own[name].is_function and not (own[name].is_static or name.startswith("__") or Record in special):
                namespace[name] = method = _method(name) if root is JsObject else three.method_of(node.name, name)
                method.__name__, method.__qualname__ = name, f"{node.name}.{name}"
        if Record in special:
            namespace["__declared__"] = Declaration("", {"__getitem__": own["__getitem__"]}, {})
        return JsClass(node.name, _most_derived([*bases, root, *special]), namespace)


def _declared(cls: Any) -> Declaration:
    declared: Declaration = cls.__declared__
    return declared


def _method(name: str) -> Callable[..., Any]:
    def method(self: JsObject, /, *given: object, **named: object) -> Any:
        return call_method(self, name, *given, **named)

    return method


def _most_derived(classes: list[type]) -> tuple[type, ...]:
    unique = list(dict.fromkeys(classes))
    return tuple(each for each in unique if not any(other is not each and issubclass(other, each) for other in unique))


def _constant(node: ast.stmt) -> object:
    """The value that a stub gives a `Final` name, which saves asking JavaScript. `...` gives none."""
    match node:
        case ast.AnnAssign(value=ast.expr() as value, annotation=kind) if last_name(kind) == "Final":
            constant = ast.literal_eval(value)
            return None if constant is ... else constant
    return None


def _by_name(body: list[ast.stmt]) -> dict[str, list[ast.stmt]]:
    found: dict[str, list[ast.stmt]] = {}
    for node in body:
        match node:
            case ast.ClassDef(name=name) | ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                found.setdefault(name, []).append(node)
            case ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]):
                found.setdefault(name, []).append(node)
            case ast.ImportFrom(names=aliases):
                found |= {alias.asname or alias.name: [node] for alias in aliases}
    return found


def load_stub(module: str, path: Path) -> Stub:
    """A game's own stub is read again if it has changed."""
    if path not in _stubs or not (_stubs[path].is_trusted or _stubs[path].content == path.read_bytes()):
        _stubs[path] = Stub(module, path)
        _class_for.cache_clear()
    return _stubs[path]


@functools.cache
def _library_stub(module: str) -> Stub | None:
    return _find_stub(PACKAGE.parent, module)


def _stub_under(root: Path, module: str) -> Stub | None:
    return _library_stub(module) if root == PACKAGE.parent else _find_stub(root, module)


def _find_stub(root: Path, module: str) -> Stub | None:
    base = root.joinpath(*module.split("."))
    found = [file for file in (base / "__init__.pyi", base.with_suffix(".pyi")) if file.is_file()]
    # A file system that ignores case would take the class `Capsule` for a module.
    return load_stub(module, found[0]) if found and found[0].name in _names_in(found[0].parent) else None


def _names_in(folder: Path) -> list[str]:
    return [path.name for path in folder.iterdir()]


def bindings(module: str) -> Callable[[str], object]:
    """The `__getattr__` for one of gridbuild's own modules of JavaScript."""

    def find(name: str) -> object:
        # The import system asks for these, and need not wait for the stub to be read.
        if name.startswith("__") and name != "__all__":
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        return typing.cast(Stub, _library_stub(module)).find(name)

    return find


def _declaration(full_name: str) -> tuple[Stub, ast.stmt] | None:
    specifier = full_name.rpartition(":")[0]
    match specifier.split("/"):
        case ["three", "addons", folder, *_]:
            stub = _library_stub(f"gridbuild.three.addons.{folder}")
        case _:
            stub = _library_stub(_DECLARED_IN[specifier]) if specifier in _DECLARED_IN else _by_specifier.get(specifier)
    return stub.lookup(ast.Name(stub.name_of(full_name))) if stub else None


def _exported_class(full_name: str) -> type | None:
    specifier, _, name = full_name.rpartition(":")
    if specifier == "python":
        return JsObject.__written__.get(int(name))
    match _declaration(full_name):
        case stub, ast.ClassDef() as node if issubclass(made := stub.value(node.name), JsObject):
            return typing.cast(type, made)
    return None


def _variable_of(full_name: str) -> Foreign | None:
    match _declaration(full_name):
        case stub, ast.AnnAssign() as node if _is_one_object(stub, node):
            return typing.cast(Foreign, stub.value(last_name(node.target)))
    return None


def _is_one_object(stub: Stub, variable: ast.AnnAssign) -> bool:
    return len(shape_of(stub, variable.annotation).classes) == 1 and not isinstance(variable.annotation, ast.BinOp)


@functools.cache
def _with_form(cls: Any, form: str, name: str = "") -> Any:
    """A class that a stub describes, or none does, with the manners of what the object has turned out to be."""
    if cls and (form != "record" or issubclass(cls, Record)):
        return cls
    bases = _most_derived([each for each in (cls, _BY_FORM[form]) if each])
    if len(bases) == 1 and not name:
        return bases[0]
    namespace = {"__declared__": _declared(bases[0]), "__module__": bases[0].__module__}
    return JsClass(cls.__name__ if cls else name, bases, namespace)


@functools.cache
def _class_for(kind: str, expected: tuple[Callable[[], type], ...]) -> Any:
    form, _, rest = kind.partition("\t")
    if form == "array":
        return JsArray
    if form == "function":
        return JsFunction
    name, *exports = rest.split("\t")
    actual = next(filter(None, map(_exported_class, exports)), None)
    # A stub may describe what has no class of its own in JavaScript.
    candidates = [each() for each in expected]
    described = [each for each in candidates if not _declared(each).export and issubclass(each, actual or object)]
    # What a package declares as a class may be plain objects.
    is_sure = len(candidates) == 1 and (form != "record" or candidates[0].__module__.startswith("npm."))
    found = described[0] if described else actual or (candidates[0] if is_sure else None)
    return _with_form(found, form, "" if found else name)


def _class_of(kind: str, shape: Shape) -> type[Foreign]:
    # Python's own subclasses come and go with each opening of a game.
    found: type[Foreign] = (_class_for.__wrapped__ if "\tpython:" in kind else _class_for)(kind, shape.classes)
    return found


Border.class_of, Border.variable_of = _class_of, _variable_of
