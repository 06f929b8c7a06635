"""Dicts that are used as records keep their values in properties (runtime/containers/dict_records.js).

    {"x": 0, "life": 3}    ->    new $1(0, 3), where $1 is a class for these keys
    unit["life"]           ->    unit.$$life ?? $dictItem(unit, "life")

Any other dict lacks the property, and so takes the second way. A development build has no records, so that a debugger
shows every dict as a Map.
"""

import ast
from collections.abc import Sequence

from mypy import nodes as n

from gridbuild.compiler.analysis.dict_records import is_record, written_keys
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.source.imports import is_library


def keys_of_record(cx: Context, node: n.Expression) -> list[str]:
    """Empty unless the dict that this makes is to be a record."""
    keys = written_keys(node)
    return keys if is_record(keys, cx.facts.record_keys) and not cx.features.debug else []


def can_be_record(cx: Context, keywords: Sequence[str]) -> bool:
    """For the keyword arguments of a call. A Map takes several times as long to make."""
    return bool(keywords) and all(map(str.isascii, keywords)) and not cx.features.debug and not is_library(cx.module)


def new_record(cx: Context, keys: Sequence[str], values: Sequence[Expr]) -> Expr:
    names: list[Expr] = [js.name(f"$${key}") for key in keys]
    stores = [js.assign(js.attr(js.THIS, f"$${key}"), name) for key, name in zip(keys, names, strict=True)]
    shape = js.Class(None, [js.ClassMember("constructor", js.Function(names, stores))])
    return js.New(cx.constant(cx.run("recordShape", js.array([js.const(key) for key in keys]), shape)), list(values))


def property_for(cx: Context, key: Expr) -> str | None:
    """Where a record would keep the value for this key, if the program has such a record."""
    is_kept = isinstance(key, ast.Constant) and key.value in cx.facts.record_keys and not cx.features.debug
    return f"$${key.value!s}" if is_kept and isinstance(key, ast.Constant) else None
