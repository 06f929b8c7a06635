"""Refusals that the syntax alone decides."""

import ast
import re
from collections.abc import Iterator

from gridbuild.compiler.source.files import Source, levels_of
from gridbuild.support.diagnostics import Code, Diagnostic
from gridbuild.support.latest import for_life

_SURROGATE = re.compile("[\ud800-\udfff]")
_Fault = tuple[ast.AST, str, str]

# By name, as some exist only in a newer Python.
_REFUSED_NODES = {
    "TryStar": ("`except*`", "use a plain `except`"),
    "TemplateStr": ("a t-string", "use an f-string"),
}
# Half of all nodes are of these kinds.
_HARMLESS = frozenset((ast.Attribute, ast.Call, ast.BinOp, ast.Assign, ast.Expr, ast.Tuple, ast.arg, ast.keyword))


def check_syntax(source: Source) -> list[Diagnostic]:
    if not source.syntax or source.is_stub:
        return []
    faults = [source.at(node, Code.UNSUPPORTED, message, hint) for node, message, hint in _all_faults(source.syntax)]
    return [fault for fault in faults if not source.is_dead(fault.line, fault.column)]


@for_life
def _all_faults(module: ast.Module) -> list[_Fault]:
    nodes = (node for level in levels_of(module) for node in level if type(node) not in _HARMLESS)
    return [fault for node in nodes for fault in _faults(node)]


def _faults(node: ast.AST) -> Iterator[_Fault]:
    if refused := _REFUSED_NODES.get(type(node).__name__):
        yield node, f"{refused[0]} is not available in game code", refused[1]
    match node:
        case ast.Constant(value=complex()):
            yield node, "complex numbers are not available in game code", "use a tuple of two floats"
        case ast.Constant(value=str(text)) if _SURROGATE.search(text):
            yield node, "this string holds half of a surrogate pair", "write the character itself, or its \\U escape"
        case ast.Name(id="__pragma__"):
            yield node, "`__pragma__` has no meaning in Python", "put JavaScript in a .js file beside a .pyi stub"
        case ast.Import() | ast.ImportFrom() if getattr(node, "is_lazy", False):
            yield node, "a lazy import is not available in game code", "remove `lazy`"
        case ast.ListComp(elt=ast.Starred()) | ast.SetComp(elt=ast.Starred()) | ast.GeneratorExp(elt=ast.Starred()):
            yield node, "`*` in a comprehension is not available in game code", "add a second `for` clause"
        case ast.DictComp() if getattr(node, "value", None) is None:
            yield node, "`**` in a comprehension is not available in game code", "add a second `for` clause"
        case ast.ClassDef():
            for keyword in node.keywords:
                if keyword.arg == "metaclass" and not ast.unparse(keyword.value).endswith("ABCMeta"):
                    yield keyword, "a metaclass is not available in game code", "use a base class or a decorator"
                elif keyword.arg == "boundary":
                    yield keyword, "`boundary` is not available in game code", "mask the value with `&` first"
