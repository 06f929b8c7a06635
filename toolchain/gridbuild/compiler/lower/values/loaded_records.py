"""Lets loaded data be looked at and migrated before it has to fit its TypedDict.

    slot: Slot = json.loads(text)       only has to be a dict
    slot["coins"]                       is `Any` until it is used as the int that `Slot` declares

A program that loads nothing into a TypedDict reads its values as typed.
"""

from dataclasses import replace

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analysis.features import Features
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import represented
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType


def _records(typ: StaticType) -> list[n.TypeInfo]:
    return [atom.fallback.type for atom in typ.atoms if isinstance(atom, t.TypedDictType)]


def is_loaded(cx: Context, typ: StaticType) -> bool:
    return any(info.fullname in cx.features.loaded_records for info in _records(typ))


def enters_unchecked(cx: Context, record: StaticType) -> bool:
    """Ask that the record's values be checked as they are read. Only the program's own code can do that."""
    own = [
        info.fullname for info in _records(record) if info.module_name in cx.facts.trees and not is_library(cx.module)
    ]
    cx.require(Features(loaded_records=frozenset(own)))
    return bool(own)


def unproven(cx: Context, value: Value) -> Value:
    """A value read from a loaded record."""
    loose = represented(cx, value, ANYTHING)
    return replace(loose, type=ANYTHING, narrowed=value.type if value.type.atoms else None, range=None)
