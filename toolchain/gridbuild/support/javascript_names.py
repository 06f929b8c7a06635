"""How JavaScript's members are named in Python. The compiler and the bridge must agree on it."""

import keyword
import re
from collections.abc import Iterable

# three.js marks each class with a flag such as `isMesh`, which is false for the rest.
FLAG = re.compile(r"is[A-Z]\w+")


def foreign(name: str) -> str:
    """Stubs write `from_` for JavaScript's `from`."""
    return name[:-1] if name.endswith("_") and keyword.iskeyword(name[:-1]) else name


def read_exports(entries: Iterable[str]) -> dict[str, tuple[str, str]]:
    """The `__js_exports__` of a stub that spans modules. An entry is "Stats = three/addons/libs/stats.js:default"."""
    parts = (re.split(" = |:", entry) for entry in entries)
    return {name: (specifier, export) for name, specifier, export in parts}
