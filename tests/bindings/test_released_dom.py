"""Whatever a program could do with the first `gridbuild.dom`, it can do with the generated one."""

import ast
import re
from pathlib import Path

from mypy import api

import gridbuild.dom

RELEASED = ast.parse(Path(__file__).with_name("released_dom.txt").read_bytes())
IMPORTS = """\
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypeAlias
from gridbuild.dom import *
"""


def calls(owner, method):
    """With the arguments that it needs, and with all that it takes."""
    arguments = method.args
    slots = [*arguments.posonlyargs, *arguments.args][1:]
    needed = [each for each, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True) if not default]
    rest = [arguments.vararg] if arguments.vararg else []
    is_new = method.name == "__init__"
    for given, named in [(slots[: len(slots) - len(arguments.defaults)], needed), (slots + rest, arguments.kwonlyargs)]:
        declared = ", ".join([f"it: {owner}", *map(ast.unparse, given + named)])
        passed = ", ".join([*(each.arg for each in given), *(f"{each.arg}={each.arg}" for each in named)])
        call = f"{owner if is_new else f'it.{method.name}'}({passed})"
        result = ast.unparse(method.returns)
        yield f"({declared}) -> {result}: {'' if result == 'None' else 'return '}{call}"


def uses(node):
    """The signature and body of a function for each thing that could be done with a class."""
    for base in node.bases:
        yield f"(it: {node.name}) -> {base.id}: return it"
    for member in node.body:
        if isinstance(member, ast.FunctionDef):
            yield from calls(node.name, member)
            continue
        name, kind = member.target.id, ast.unparse(member.annotation)
        read = re.sub(r"^Final\[(.*)]$", r"\1", kind)
        yield f"(it: {node.name}) -> {read}: return it.{name}"
        if read == kind:
            yield f"(it: {node.name}, value: {kind}) -> None: it.{name} = value"


def test_every_use_has_the_types_that_it_had(tmp_path):
    classes = [node for node in RELEASED.body if isinstance(node, ast.ClassDef)]
    lines = [*IMPORTS.splitlines(), *(ast.unparse(node) for node in RELEASED.body if node not in classes)]
    lines += [f"def use{at}{use}" for at, use in enumerate(use for node in classes for use in uses(node))]
    assert len(lines) > 500
    (tmp_path / "uses.py").write_text("\n".join(lines), encoding="utf-8")
    report = api.run(["--strict", "--config-file=", f"--cache-dir={tmp_path}", str(tmp_path / "uses.py")])[0]
    errors = re.findall(r"uses\.py:(\d+): error: (.*)", report)
    # Each can now hold one more kind of value. The build checks such a value where it goes into a narrower type.
    widened = ["return it.type", "return it.fillStyle", "return it.strokeStyle"]
    assert [lines[int(line) - 1].rpartition(": ")[2] for line, _ in errors] == widened, report


def test_a_star_import_binds_no_new_name():
    assert len(gridbuild.dom.__all__) == 70
    assert {"WebSocket", "Image", "location", "screen"}.isdisjoint(gridbuild.dom.__all__)
