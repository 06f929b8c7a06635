"""Deals one module's statements out to up to three modules of a package, and writes the imports between them.

    total = 0                   first.py:  total = 0
    def run(): return total     main.py:   from . import first
                                           def run(): return first.total

`from .first import total` copies the variable instead. That is another program, but as good a test.
"""

import ast
import re
from itertools import pairwise

from tests.fuzz.definitions import IMPORTS

_WORD = re.compile(r"\w+")


def defined_name(statement):
    """The name that a definition or a plain assignment binds, or None."""
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
            return name
    return None


def into_modules(statements, random):
    texts = [ast.unparse(statement) for statement in statements]
    names = [defined_name(statement) for statement in statements]
    # A cut must leave nothing before it that names something after it.
    cuts, words = [], set()
    for at, text in enumerate(texts):
        if at and words.isdisjoint(names[at:]) and None not in names[:at] and names[at]:
            cuts.append(at)
        words.update(_WORD.findall(text))
    cuts = sorted(random.sample(cuts, min(random.choice([0, 0, 1, 2]), len(cuts))))
    modules, homes = {}, {}
    order = [*["first", "second"][: len(cuts)], "main"]
    for module, (start, end) in zip(order, pairwise([0, *cuts, len(texts)]), strict=True):
        modules[module] = _with_imports("\n".join(texts[start:end]), homes, random)
        homes |= dict.fromkeys(filter(None, names[start:end]), module)
    return modules


def _with_imports(text, homes, random):
    words = set(_WORD.findall(text))
    lines = ["import math"] if "math" in words else []
    for module, names in IMPORTS.items():
        if used := [name for name in names if name in words]:
            lines.append(f"from {module} import {', '.join(used)}")
    # mypy misses a name from `import *` if the module's own statements go on to assign it.
    starred = random.choice([None, None, None, None if "\ntry:" in text else "first"])
    for name, home in homes.items():
        if name not in words:
            continue
        # These forms need a plain name.
        is_bare = re.search(rf"\b{name} :=|del {name}\b|^ +{name} = 2\n +size", text, re.MULTILINE)
        if home == starred:
            lines.append(f"from .{home} import *")
        elif is_bare or random.random() < 0.6:
            lines.append(f"from .{home} import {name}")
        else:
            lines.append(f"from . import {home}")
            text = _through_module(text, name, home)
    return "\n".join([*dict.fromkeys(lines), text]) + "\n"


def _through_module(text, name, home):
    def undeclared(line):
        others = [each for each in line[2].split(", ") if each != name]
        return f"{line[1]}global {', '.join(others)}\n" if others else ""

    text = re.sub(r"(?m)^( +)global (.*)\n", undeclared, text)
    return re.sub(rf"(?<![\w.]){name}\b(?!')", f"{home}.{name}", text)
