"""Every name that the operation tables and the library's own modules give to games."""

import ast
import importlib
from pathlib import Path

from gridbuild.compiler import stdlib
from gridbuild.compiler.primitives import FUNCTIONS, TABLES


def _is_public(node):
    return isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_")


def _library_names():
    for path in sorted(Path(stdlib.__file__).parent.glob("*/[a-z]*.py")):
        real = importlib.import_module(path.stem)
        for node in filter(_is_public, ast.parse(path.read_text(encoding="utf-8")).body):
            # Only typeshed names the classes of csv's reader and writer.
            if node.name not in ("Reader", "Writer"):
                # batched() came with Python 3.12.
                assert node.name == "batched" or hasattr(real, node.name), f"{path.stem}.{node.name} is not CPython's"
                yield f"{path.stem}.{node.name}"
            if isinstance(node, ast.ClassDef):
                yield from (f"{path.stem}.{node.name}.{member.name}" for member in filter(_is_public, node.body))


def all_names():
    """Such as "str.split", "str.__new__", "math.sqrt" and "random.Random.choice"."""
    primitives = {
        f"{fullname.rpartition('.')[2].lstrip('_')}.{primitive.name}"
        for fullname, table in TABLES.items()
        for primitive in (*table.primitives, *table.constructors, *table.statics)
    }
    return primitives | set(FUNCTIONS) | set(_library_names())
