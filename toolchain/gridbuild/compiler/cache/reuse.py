"""Lets a process that builds again and again lower only the modules that an edit can have changed.

A module's JavaScript depends on its own text and on its *surroundings*: all that lowering may read of the
program's other modules. Whatever new thing lowering comes to read of them must be added here.
"""

import ast
import hashlib
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from gridbuild.compiler.analysis.facts import Facts
from gridbuild.compiler.source.files import REMEMBERED_FILES, Source
from gridbuild.compiler.typecheck.run import TypedProgram

_T = TypeVar("_T")


class Remembered(Generic[_T]):
    """The latest results, by all that they depend on."""

    def __init__(self) -> None:
        self._results: OrderedDict[Hashable, _T] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], _T], is_lasting: Callable[[_T], bool]) -> _T:
        result = self._results.pop(key, None) or make()
        if is_lasting(result):
            self._results[key] = result
        if len(self._results) > REMEMBERED_FILES:
            self._results.popitem(last=False)
        return result


def surroundings(sources: Sequence[Source], typed_program: TypedProgram, facts: Facts) -> str:
    """A digest of the modules' types, their outlines, and the facts that their function bodies add."""
    modules = [
        (each.name, each.path, typed_program.interfaces[each.name], each.syntax and _outline(each.syntax))
        for each in sources
    ]
    scripts = [each.path.with_suffix(".js").is_file() for each in sources if each.is_stub]
    sets = (facts.own, facts.rebound, facts.assigned_from_outside, facts.deleted, facts.bound_at, facts.unsure)
    flags = (
        sorted(facts.busy_getters),
        sorted(facts.sources),
        sorted(facts.record_keys),
        sorted(facts.class_constants),
        facts.calls_init_by_name,
        facts.tuples_compare,
        facts.packs_cells,
        facts.starts_by_call,
        facts.dynamism.summary(),
        sorted(facts.cyclic),
        [(each.is_main, each.dead_code, each.failing_imports, each.star_names) for each in sources],
    )
    return hashlib.sha256(repr((modules, scripts, [sorted(each) for each in sets], flags)).encode()).hexdigest()


@lru_cache(maxsize=REMEMBERED_FILES)
def _outline(module: ast.Module) -> list[str]:
    return _outline_of(module.body)


def _outline_of(body: list[ast.stmt]) -> list[str]:
    """The statements, less bare expressions and the bodies of ordinary functions. Special methods stay whole."""
    parts = []
    for node in body:
        if isinstance(node, ast.ClassDef):
            head = [*node.decorator_list, *node.bases, *node.keywords]
            parts += [f"class {node.name}", *map(ast.dump, head), *_outline_of(node.body), "end"]
        elif isinstance(node, ast.FunctionDef) and not node.name.endswith("__") and not _holds_a_class(node):
            parts += [f"def {node.name}", *map(ast.dump, [*node.decorator_list, node.args])]
        elif not isinstance(node, ast.Expr):
            parts.append(ast.dump(node))
    return parts


def _holds_a_class(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.ClassDef) for node in ast.walk(function))
