"""What a module of JavaScript bindings holds under CPython.

Everything is read from the module's stub, so the two cannot drift apart. Constants have their values, and classes
serve as annotations and base classes. Whatever needs JavaScript raises `BrowserOnlyError` when it is used.
"""

import ast
import importlib
import importlib.util
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import GenericAlias
from typing import NoReturn


class BrowserOnlyError(RuntimeError):
    """Code that runs under CPython used something that only a browser has."""

    def __init__(self, name: str) -> None:
        super().__init__(
            f"{name} exists only in the browser and cannot be used under CPython: "
            "keep it out of the game's rules, or test it in a browser with the `open_game` fixture"
        )


class _BrowserValue:
    """Stands for a function, an object or a member of a class."""

    def __init__(self, name: str) -> None:
        self.__dict__["_name"] = name

    def __repr__(self) -> str:
        return f"<browser-only {self._name}>"

    def __getattr__(self, attribute: str) -> NoReturn:
        # Tools such as pytest and inspect probe every global for private attributes.
        if attribute.startswith("_"):
            raise AttributeError(attribute)
        raise BrowserOnlyError(f"{self._name}.{attribute}")

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise BrowserOnlyError(self._name)

    __call__ = __setattr__ = __getitem__ = __setitem__ = __iter__ = __len__ = _refuse


class _BrowserClass:
    """The base of the stand-ins for classes."""

    _browser_name = ""

    def __new__(cls, *args: object, **kwargs: object) -> "_BrowserClass":
        raise BrowserOnlyError(cls._browser_name)

    def __class_getitem__(cls, arguments: object) -> GenericAlias:
        return GenericAlias(cls, arguments)


class _Stub:
    """The names of one .pyi file, each made when it is first asked for."""

    def __init__(self, module: str, public_module: str) -> None:
        path = Path(__file__).parents[2].joinpath(*module.split("."))
        self._module = module
        self._public_module = public_module
        self._package = module if path.is_dir() else module.rpartition(".")[0]
        file = path / "__init__.pyi" if path.is_dir() else path.with_suffix(".pyi")
        statements = ast.parse(file.read_bytes()).body
        self.declarations = {name: node for node in statements for name in _declared_names(node)}
        self._values: dict[str, object] = {}

    def value(self, name: str) -> object:
        if name not in self._values:
            self._values[name] = self._make(name, self.declarations[name])
        return self._values[name]

    def _make(self, name: str, node: ast.stmt) -> object:
        full_name = f"{self._public_module}.{name}"
        match node:
            case ast.ImportFrom():
                return self._imported(name, node)
            case ast.ClassDef():
                return self._make_class(node, full_name)
            case ast.AnnAssign(annotation=ast.Name("TypeAlias")):
                return type(name, (_BrowserClass,), {"_browser_name": full_name, "__module__": self._public_module})
        return _constant_or_stand_in(node, full_name)

    def _imported(self, name: str, node: ast.ImportFrom) -> object:
        source = importlib.util.resolve_name("." * node.level + (node.module or ""), self._package)
        original = next(alias.name for alias in node.names if (alias.asname or alias.name) == name)
        if source in (self._module, "gridbuild"):
            return importlib.import_module(f"{source}.{original}")
        return _stub(source).value(original)

    def _make_class(self, node: ast.ClassDef, full_name: str) -> type:
        members = {
            name: _constant_or_stand_in(member, f"{full_name}.{name}")
            for member in node.body
            for name in _declared_names(member)
            if _is_read_from_class(member) and not name.startswith("_")
        }
        bases = tuple(base for base in map(self._base_class, node.bases) if base is not None)
        identity = {"_browser_name": full_name, "__module__": self._public_module}
        return type(node.name, bases or (_BrowserClass,), members | identity)

    def _base_class(self, node: ast.expr) -> type | None:
        base = None
        match node:
            case ast.Subscript(value=generic):
                return self._base_class(generic)
            case ast.Name(name) if name in self.declarations:
                base = self.value(name)
            case ast.Attribute(value=ast.Name(module), attr=name):
                base = getattr(self.value(module), name)
        return base if isinstance(base, type) and issubclass(base, _BrowserClass) else None


def _declared_names(node: ast.stmt) -> list[str]:
    match node:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name) | ast.AnnAssign(target=ast.Name(name)):
            return [name]
        case ast.ImportFrom(module=module, names=aliases) if node.level or str(module).startswith("gridbuild"):
            return [alias.asname or alias.name for alias in aliases]
    return []


def _is_read_from_class(member: ast.stmt) -> bool:
    """Instance attributes are left out, or a dataclass would take their stand-ins for defaults."""
    if isinstance(member, ast.AnnAssign):
        return member.value is not None or ast.unparse(member.annotation).startswith("ClassVar")
    return isinstance(member, ast.FunctionDef) and all(
        ast.unparse(decorator) in ("staticmethod", "overload") for decorator in member.decorator_list
    )


def _constant_or_stand_in(node: ast.stmt, full_name: str) -> object:
    if isinstance(node, ast.AnnAssign) and node.value is not None:
        return ast.literal_eval(node.value)
    return _BrowserValue(full_name)


@cache
def _stub(module: str) -> _Stub:
    return _Stub(module, public_module=module.partition("._")[0])


def stand_ins(module: str) -> Callable[[str], object]:
    """Return the `__getattr__` for one of gridbuild's modules of bindings."""

    def find(name: str) -> object:
        if name == "__all__":
            return [declared for declared in _stub(module).declarations if not declared.startswith("_")]
        if name.startswith("_") or name not in _stub(module).declarations:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        return _stub(module).value(name)

    return find
