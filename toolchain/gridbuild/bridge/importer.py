"""Lets Python import a JavaScript module by the .pyi beside it."""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType


class JavaScriptImporter:
    """It stands last among the finders, so a .py of the same name wins."""

    @classmethod
    def find_spec(cls, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        for folder in sys.path if path is None else path:
            base = os.path.abspath(os.path.join(folder, name.rpartition(".")[2]))
            if os.path.isfile(f"{base}.pyi") and os.path.isfile(f"{base}.js"):
                return ModuleSpec(name, cls, origin=f"{base}.pyi")  # type: ignore[arg-type]
        return None

    @staticmethod
    def create_module(spec: ModuleSpec) -> None:
        return None

    @staticmethod
    def exec_module(module: ModuleType) -> None:
        from pathlib import Path

        from gridbuild.bridge.stubs import load_stub

        assert module.__spec__ and module.__spec__.origin
        stub = load_stub(module.__name__, Path(module.__spec__.origin))
        vars(module)["__getattr__"] = stub.find
        stub.run_in_a_game()


def install() -> None:
    if JavaScriptImporter not in sys.meta_path:
        sys.meta_path.append(JavaScriptImporter)
