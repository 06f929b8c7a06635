"""Gives one opening of a game modules of its own, so that it starts fresh and leaves nothing behind.

Its own are those that the compiler would put in its bundle: the project's, the engine's, and pure-Python packages.
"""

import builtins
import importlib.util
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, ClassVar

import gridbuild
from gridbuild.bridge.importer import JavaScriptImporter
from gridbuild.compiler.source.installed import installed_in, is_native

__tracebackhide__ = True

# The packages of ours that are written in the dialect, and so hold a game's state.
_LIBRARIES = ("gridbuild.engine", "gridbuild.kit", "gridbuild.physics")
# Their stand-ins are for use outside a game.
_HOSTS_JAVASCRIPT = "gridbuild.engine._host.js"
_SHARED = frozenset([*sys.stdlib_module_names, "gridbuild", "pytest", "_pytest"])
# It must find the game's own `sys.stdout`.
_PRINTS = "pprint"


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, own_builtins: dict[str, object], *, may_change: bool) -> None:
        super().__init__(name, path)
        self._builtins, self._may_change = own_builtins, may_change

    def get_code(self, fullname: str) -> CodeType | None:
        # A cached file misses an edit that keeps the length and falls in the same second.
        return (
            self.source_to_code(self.get_data(self.path), self.path) if self._may_change else super().get_code(fullname)
        )

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._builtins
        super().exec_module(module)


class Modules:
    """While it is in front, its modules are in `sys.modules` in place of any others of their names."""

    _front: ClassVar["Modules | None"] = None

    def __init__(self, root: Path, replacements: Mapping[str, ModuleType]) -> None:
        self._root = root
        self._replacements = replacements
        # The usual `quit` closes the standard input, which a debugger needs.
        self._builtins = vars(builtins) | {"__import__": self._import, "quit": sys.exit, "exit": sys.exit}
        self._builtins["print"] = self._print
        self._packages = {"__main__"}
        self._is_own: dict[str, bool] = {}
        # The modules that are out of `sys.modules`: its own, or while it is in front the others.
        self._aside: dict[str, ModuleType] = {"__main__": sys.modules["__main__"]}

    def come_to_front(self) -> None:
        if Modules._front is not self:
            if Modules._front:
                Modules._front.step_back()
            Modules._front = self
            sys.meta_path.insert(0, self)
            self._swap()

    def step_back(self) -> None:
        if Modules._front is self:
            Modules._front = None
            sys.meta_path.remove(self)
            self._swap()

    def load(self, name: str) -> ModuleType:
        self._import(name)
        return sys.modules[name]

    def new_main(self, path: Path) -> ModuleType:
        """The module for `run`. As in the browser, it is `__main__` and a part of its package too."""
        name = ".".join(path.relative_to(self._root).with_suffix("").parts)
        loader = _Loader("__main__", str(path), self._builtins, may_change=True)
        main = ModuleType("__main__")
        vars(main).update(__file__=str(path), __package__=name.rpartition(".")[0], __loader__=loader)
        return main

    def run(self, main: ModuleType) -> None:
        package = self.load(str(main.__package__))
        sys.modules["__main__"] = sys.modules[f"{main.__package__}.main"] = vars(package)["main"] = main
        vars(main)["__loader__"].exec_module(main)

    def is_the_games(self, frame: FrameType) -> bool:
        return frame.f_builtins is self._builtins and not str(frame.f_globals.get("__name__")).startswith("gridbuild.")

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not self._has(name):
            return None
        if name.rpartition(".")[0] == _HOSTS_JAVASCRIPT:
            return JavaScriptImporter.find_spec(name, path)
        if path is None and self._is_in_project(name):
            path = [str(self._root)]
        spec = PathFinder.find_spec(name, path) or JavaScriptImporter.find_spec(name, path)
        if spec and isinstance(spec.loader, SourceFileLoader):
            may_change = self._is_in_project(name.partition(".")[0]) and not name.startswith(_LIBRARIES)
            spec.loader = _Loader(name, spec.loader.path, self._builtins, may_change=may_change)
        elif spec and spec.submodule_search_locations is not None:
            # A folder with no __init__.py would take in every other of its name on `sys.path`.
            spec.submodule_search_locations = [*vars(spec.submodule_search_locations)["_path"]]
        return spec

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
    ) -> ModuleType:
        if not level and name in self._replacements:
            return self._replacements[name]
        self.come_to_front()
        top = name.partition(".")[0]
        if not level and top not in self._packages and self._should_own(top):
            self._aside |= {each: sys.modules.pop(each) for each in list(sys.modules) if each.partition(".")[0] == top}
            self._packages.add(top)
            importlib.invalidate_caches()
        return builtins.__import__(name, globals, locals, fromlist, level)

    def _print(self, *values: object, file: Any = None, **options: Any) -> None:
        print(*values, file=self._replacements["sys"].stdout if file is None else file, **options)

    def _should_own(self, top: str) -> bool:
        if top in _SHARED:
            return top == _PRINTS
        if top not in self._is_own:
            self._is_own[top] = self._is_in_project(top) or bool(
                (home := installed_in(top)) and not is_native(home, top)
            )
        return self._is_own[top]

    def _is_in_project(self, top: str) -> bool:
        return any((self._root / (top + ending)).exists() for ending in ("", ".py", ".pyi"))

    def _has(self, name: str) -> bool:
        return name.partition(".")[0] in self._packages or ".".join(name.split(".")[:2]) in _LIBRARIES

    def _swap(self) -> None:
        taken = {name: sys.modules.pop(name) for name in list(sys.modules) if self._has(name)}
        sys.modules.update(self._aside)
        self._aside = taken
        for library in _LIBRARIES:
            attribute = library.removeprefix("gridbuild.")
            vars(gridbuild).pop(attribute, None)
            if library in sys.modules:
                vars(gridbuild)[attribute] = sys.modules[library]
