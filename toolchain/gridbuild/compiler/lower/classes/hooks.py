"""What runs once a class's body has: `__set_name__`, then the base's `__init_subclass__`."""

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.arguments import Argument, call_unknown
from gridbuild.compiler.lower.classes.class_objects import class_value
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.names.resolve import class_code, origin
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import represented
from gridbuild.compiler.typecheck.static_type import ANYTHING


def keyword_arguments(cx: Context, definition: n.ClassDef, setup: list[Expr]) -> list[Argument]:
    values = {
        name: represented(cx, cx.value(node), ANYTHING)
        for name, node in definition.keywords.items()
        if name != "metaclass"
    }
    return [Argument(value.with_code(cx.copy(value.code, setup)), name) for name, value in values.items()]


def finish_class(cx: Context, info: n.TypeInfo, code: Expr, active: list[str], keywords: list[Argument]) -> list[Expr]:
    steps = []
    if cx.facts.dynamism.reads_relatives:
        lists = ([base.type for base in info.bases], info.mro[1:])
        steps.append(cx.run("noteBases", code, *(js.array([_value(cx, each) for each in part]) for part in lists)))
    if active:
        names = [js_names.private(name, info) for name in dict.fromkeys(active)]
        pairs = [js.array([js.const(name), js.const(js_names.attribute(name, info))]) for name in names]
        steps.append(cx.run("settleAttributes", code, js.array(pairs)))
    holder = next(base for base in info.mro[1:] if "__init_subclass__" in base.names)
    if origin(cx, holder.module_name) == "dialect" and (base := class_code(cx, holder)):
        hook = cx.run("boundBase", js.attr(base, "prototype", "__init_subclass__"), js.attr(code, "prototype"))
        steps.append(call_unknown(cx, Value(hook), keywords))
    return steps


def _value(cx: Context, info: n.TypeInfo) -> Expr:
    try:
        return class_value(cx, info, n.NameExpr(info.name))
    except Refusal:
        return js.NULL
