"""All that reaches past mypy's plugin interface and its trees into its internals.

An upgrade of mypy can break these without an error, so each has a canary in tests/compiler/typecheck/.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import mypy
from mypy import nodes as n
from mypy import types as t
from mypy.binder import CurrentType
from mypy.checker import TypeChecker
from mypy.literals import extract_var_from_literal_hash, literal_hash
from mypy.modules_state import modules_state


def save_globals() -> Callable[[], None]:
    """Returns what puts them back. A TypedProgram's symbols load lazily through these, which each run sets."""
    fixer, modules = modules_state.node_fixer, modules_state.modules
    names = ("str_type", "function_type", "int_type", "bool_type", "object_type")
    instances = {name: getattr(t.instance_cache, name) for name in names}

    def restore() -> None:
        modules_state.node_fixer, modules_state.modules = fixer, modules
        for name, instance in instances.items():
            setattr(t.instance_cache, name, instance)

    return restore


@contextmanager
def between_uses() -> Iterator[None]:
    """Around a run of mypy while an earlier TypedProgram is in use."""
    restore = save_globals()
    try:
        yield
    finally:
        restore()


@contextmanager
def watching_bodies(note: Callable[[n.FuncDef], object]) -> Iterator[None]:
    """`note` is told of each function whose body our code reads. mypy's own is compiled, and goes unseen."""
    field = vars(n.FuncItem)["body"]

    def read(function: n.FuncDef) -> object:
        note(function)
        return field.__get__(function)

    setattr(n.FuncDef, "body", property(read, field.__set__))  # noqa: B010
    try:
        yield
    finally:
        delattr(n.FuncDef, "body")


@contextmanager
def watching_names(seen_as: Callable[[n.TypeInfo | n.MypyFile, n.SymbolTable], object]) -> Iterator[None]:
    """Where our code reads the symbols of a class or a module, it gets what `seen_as` makes of them."""
    fields = {kind: vars(kind)["names"] for kind in (n.TypeInfo, n.MypyFile)}

    def watched(field: Any) -> property:
        return property(lambda scope: seen_as(scope, field.__get__(scope)), field.__set__)

    for kind, field in fields.items():
        setattr(kind, "names", watched(field))  # noqa: B010
    try:
        yield
    finally:
        for kind, field in fields.items():
            setattr(kind, "names", field)  # noqa: B010


_TYPESHED = Path(mypy.__file__).absolute().with_name("typeshed")


def is_from_typeshed(tree: n.MypyFile) -> bool:
    """mypy's own test takes any folder of that name for its typeshed."""
    return _is_in_typeshed(tree.path)


@cache
def _is_in_typeshed(path: str) -> bool:
    return Path(os.path.abspath(path)).is_relative_to(_TYPESHED)


def narrowed_type(checker: TypeChecker, node: n.Expression) -> t.Type | None:
    return checker.binder.get(node) if literal_hash(node) else None


def forget_narrowing(checker: TypeChecker, node: n.Expression) -> None:
    checker.binder.cleanse(node)


def forget_narrowings(checker: TypeChecker, is_stale: Callable[[n.Var | None, t.Type], bool]) -> None:
    """`is_stale` is given each narrowed variable, or None for an item, with the type that it was narrowed to."""
    binder = checker.binder
    for key, current in {key: each for frame in binder.frames for key, each in frame.types.items()}.items():
        declared = binder.declarations.get(key)
        variable = extract_var_from_literal_hash(key)
        if declared and (variable or key[0] == "Index") and is_stale(variable, current.type):
            binder.frames[-1].types[key] = CurrentType(declared, True)
            binder.version += 1


def is_unreachable(checker: TypeChecker) -> bool:
    return checker.binder.is_unreachable()


def member_type(checker: TypeChecker, owner: t.Type, name: str, place: n.Context) -> t.Type:
    return checker.expr_checker.analyze_external_member_access(name, owner, place)


def report_missing(checker: TypeChecker, owner: t.Type, name: str, place: n.Context) -> None:
    """mypy's own error for a missing attribute, with its suggestions."""
    checker.msg.has_no_attr(owner, t.get_proper_types(t.flatten_nested_unions([owner]))[0], name, place)
