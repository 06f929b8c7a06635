"""Lowers the functions of `re` where the pattern is a constant, so that the game need not carry the translator.

re.findall(r"\\d+", text)    ->    $patternFindAll(pattern, text), with the pattern made once for the module
"""

import json
import re

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.arguments import lower_arguments
from gridbuild.compiler.lower.calls.primitives import call_primitive
from gridbuild.compiler.lower.calls.specializers import specializes
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.names.constants import constant_of, global_place, is_sure
from gridbuild.compiler.lower.names.resolve import standard_name
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.primitives import TABLES
from gridbuild.compiler.primitives.modules.text import REGEX_FLAGS
from gridbuild.compiler.stdlib.text._patterns import Translation
from gridbuild.support.diagnostics import Code

# Where each function takes its flags.
_FLAGS_AT = {"compile": 1, "split": 3, "sub": 4, "subn": 4} | dict.fromkeys(
    ("search", "match", "fullmatch", "findall", "finditer"), 2
)


@specializes(*(f"re.{name}" for name in _FLAGS_AT))
def _with_constant_pattern(cx: Context, call: n.CallExpr) -> Value | None:
    name = standard_name(cx, call.callee).removeprefix("re.")
    if call.arg_kinds[:1] != [n.ARG_POS] or any(kind.is_star() for kind in call.arg_kinds):
        return None
    if cx.type_of(call.args[0]).is_a("builtins.bytes"):
        raise Refusal(call.args[0], "a pattern of bytes is not available in game code", "decode the bytes first")
    places = [at for at, given in enumerate(call.arg_names) if (given == "flags" if given else at == _FLAGS_AT[name])]
    text, flags = _text(cx, call.args[0]), _flags(cx, call.args[places[0]]) if places else 0
    if text is None or flags is None:
        return None
    pattern = _pattern(cx, call.args[0], text, flags)
    if not pattern or name == "compile":
        return cx.typed(pattern, call) if pattern else None
    arguments = [each for at, each in enumerate(lower_arguments(cx, call, start=1), 1) if at not in places]
    method = next(each for each in TABLES["re.Pattern"].primitives if each.name == name)
    return cx.typed(call_primitive(cx, method, pattern, arguments), call)


def _text(cx: Context, node: n.Expression) -> str | None:
    """Also the text of a module's constant that is too long to be inlined."""
    place = global_place(cx, node)
    if place and place[0] == cx.module and is_sure(cx, place) and place not in cx.facts.rebound:
        written = cx.facts.values.get(place)
        return written.value if isinstance(written, n.StrExpr) else None
    value = constant_of(cx, node)
    return value if isinstance(value, str) else None


def _flags(cx: Context, node: n.Expression) -> int | None:
    if isinstance(node, n.OpExpr) and node.op == "|":
        left, right = _flags(cx, node.left), _flags(cx, node.right)
        return None if left is None or right is None else left | right
    module, _, name = standard_name(cx, node).partition(".")
    value = REGEX_FLAGS.get(name) if module == "re" else constant_of(cx, node)
    return int(value) if isinstance(value, int) else None


def _pattern(cx: Context, node: n.Expression, text: str, flags: int) -> Expr | None:
    """None for a pattern with a mistake, which raises when it is reached, as under CPython."""
    try:
        done = Translation(text, flags)
    except NotImplementedError as reason:
        raise Refusal(node, str(reason), "write the pattern without that, or match in two steps") from None
    except (re.error, ValueError) as mistake:
        cx.warn(node, Code.DIFFERENCE, f"this pattern raises an error: {mistake}", "mend the pattern")
        return None
    for number, group in enumerate(done.groups, 1):
        if group.doubt:
            message = (
                f"the browser cannot always tell what the repeated group {number} matched, and raises if it is read"
            )
            cx.warn(node, Code.DIFFERENCE, message, "write it as `(?:...)`, or find each repetition with `finditer`")
    rows = [js.array([js.const(cell) for cell in row]) for row in json.loads(done.group_table())]
    parts = [js.const(text), js.const(done.flags), js.const(done.source), js.array(rows), js.const(done.prefers_empty)]
    return cx.constant(js.New(cx.runtime("Pattern"), parts))
