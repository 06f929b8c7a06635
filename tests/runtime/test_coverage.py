"""Nothing is offered to games without a case that compares it with CPython, and a line in the manual."""

import re
from pathlib import Path
from pydoc import locate

from gridbuild.compiler import stdlib
from gridbuild.compiler.primitives import CLASSES, STANDARD_MODULES
from tests.runtime.all_cases import CASES
from tests.runtime.case import PREAMBLE
from tests.runtime.catalogue import all_names

MANUAL = Path(__file__).parents[2] / "docs" / "library.md"
PROGRAMS = Path(__file__).parents[1] / "compiler" / "cases"

# How code reaches a primitive without naming it.
SYNTAX = {"__len__": "len(", "__contains__": " in ", "__getitem__": "[", "__add__": " + ", "__mul__": " * "}


def uses(case):
    owner, _, name = case.covers.rpartition(".")
    code = case.code + (PREAMBLE if name in ("contextmanager", "hash") else "")
    return SYNTAX.get(name, owner if name == "__new__" else name) in code


def is_in_a_program(name):
    """Whether a program that is named after the module or the type uses it. For a built-in, any program will do."""
    owner, *_, last = name.split(".")
    prefix = {"Pattern": "re", "Match": "re", "SystemExit": "sys"}.get(owner, owner)
    programs = PROGRAMS.glob("*/*.py" if owner in ("builtins", "BaseException") else f"modules/{prefix}_*.py")
    text = "".join(path.read_text(encoding="utf-8") for path in programs)
    return (
        SYNTAX[last] in text if last in SYNTAX else (owner if last == "__new__" else last) in re.findall(r"\w+", text)
    )


def test_every_name_has_a_case_that_uses_it():
    without_case = all_names() - {case.covers for case in CASES if uses(case)}
    assert sorted(name for name in without_case if not is_in_a_program(name)) == []


def listed_in_manual():
    """The names in table primitives of the form: | `owner` | `name` `name` ... |"""
    primitives = re.findall(r"^\| `([\w.]+)` +\|(.*)\|$", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
    return {f"{owner}.{name}" for owner, names in primitives for name in re.findall(r"`(\w+)`", names)}


def test_the_manual_lists_exactly_what_is_offered():
    """The methods of a module's class may go unlisted."""
    offered = {name for name in all_names() if name.rpartition(".")[2] not in (*SYNTAX, "__new__")}
    listed = listed_in_manual()
    assert listed == {name for name in offered if name.count(".") == 1 or name in listed}


def test_the_manual_lists_every_exception():
    section = MANUAL.read_text(encoding="utf-8").partition("## Exceptions")[2].partition("\n\n|")[0]
    classes = [name for name, each in CLASSES.items() if each.runtime]
    offered = {name.rpartition(".")[2] for name in classes if issubclass(locate(name), BaseException)}
    assert set(re.findall(r"`(?:\w+\.)?(\w+)`", section)) == offered


def test_the_records_name_exactly_the_twins():
    twins = {path.stem for path in Path(stdlib.__file__).parent.glob("*/[a-z]*.py")}
    assert twins == {name for name, module in STANDARD_MODULES.items() if module.has_twin}
