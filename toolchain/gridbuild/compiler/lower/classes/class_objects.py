"""Classes as values, and the tests of a value's class.

A class that is passed around is a *class object*: a plain function that makes instances, and shares
the JavaScript class's prototype. So any callable is called the same way.
"""

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.hints import name_hint
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.primitives import interned_function, primitive_function
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.interop import dynamic
from gridbuild.compiler.lower.names.resolve import class_code, exported, is_foreign, origin, public_name, referent, twin
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import box_all_items, boxed
from gridbuild.compiler.primitives import FUNCTIONS, STANDARD_MODULES, TABLES, standard_class
from gridbuild.compiler.typecheck.static_type import StaticType, info_of
from gridbuild.support.diagnostics import Code

_INT, _FLOAT = "builtins.int", "builtins.float"
# A class named in the code; None for `None` in a union; or an expression that gives classes at run time.
Choice = n.TypeInfo | None | n.Expression


def unavailable(node: n.Context | None, fullname: str) -> Refusal:
    name = public_name(fullname).removeprefix("builtins.")
    # Where the whole module is missing, its import has been refused.
    code = Code.UNSUPPORTED if public_name(fullname).partition(".")[0] in STANDARD_MODULES else Code.NO_VALUE
    return Refusal(node, f"`{name}` is not available in game code", name_hint(public_name(fullname)), code)


def class_value(cx: Context, info: n.TypeInfo, node: n.Expression) -> Expr:
    if info.fullname == "builtins.type":
        # It tells `2.0` from `2` wherever it is called.
        box_all_items(cx)
        return cx.constant(cx.run("builtinClass", js.const("type"), cx.runtime("isClass"), cx.runtime("classOf")))
    if table := TABLES.get(info.fullname):
        if table.constructors:
            make = primitive_function(cx, table.constructors[0], None)
            make = cx.run("boxing", make) if info.fullname == _FLOAT and cx.features.boxed_items else make
            return cx.constant(cx.run("builtinClass", js.const(info.name), cx.runtime(table.test), make))
    elif primitives := FUNCTIONS.get(public_name(info.fullname)):
        return interned_function(cx, public_name(info.fullname), primitives[0])
    if code := class_code(cx, info):
        if is_foreign(cx, info):
            form = dynamic.callable_form(
                cx, dynamic.signatures([symbol.node] if (symbol := info.get("__init__")) else [])
            )
            return cx.run("foreignClass", code, js.const(info.name), form)
        return cx.run("classObject", code)
    if origin(cx, info.module_name) == "standard" and (own := twin(cx, info.fullname)):
        # Such as `itertools.count`, which is a function here.
        return exported(cx, *own.fullname.rsplit(".", 1))
    if info.is_newtype:
        return js.arrow([js.name("$value")], js.name("$value"))
    if origin(cx, info.module_name) == "standard":
        raise unavailable(node, info.fullname)
    raise Refusal(
        node,
        f"`{info.name}` is only a type, and has no value in the browser",
        "use it in annotations alone",
        Code.NO_VALUE,
    )


def class_of_value(cx: Context, value: Value) -> Expr:
    """`type(value)`"""
    return cx.run("classOf", boxed(cx, value).code)


def class_choices(cx: Context, node: n.Expression) -> list[Choice]:
    """The classes in the second argument of `isinstance`, or after `except`."""
    if isinstance(node, n.TupleExpr) and not any(isinstance(item, n.StarExpr) for item in node.items):
        return [choice for item in node.items for choice in class_choices(cx, item)]
    if isinstance(node, n.OpExpr) and node.op == "|":
        return [*class_choices(cx, node.left), *class_choices(cx, node.right)]
    found = referent(cx, node)
    if isinstance(found, n.TypeAlias):
        atoms = StaticType.of(found.target).atoms
        if all(info_of(atom) or isinstance(atom, t.NoneType) for atom in atoms):
            return [info_of(atom) for atom in atoms]
    if found and found.fullname == "builtins.None":
        return [None]
    return [found if isinstance(found, n.TypeInfo) else node]


def instance_test(cx: Context, subject: Value, choices: list[Choice]) -> Expr:
    names = {choice.fullname for choice in choices if isinstance(choice, n.TypeInfo)}
    if {_INT, _FLOAT} <= names:
        # One test takes both.
        choices = [choice for choice in choices if not isinstance(choice, n.TypeInfo) or choice.fullname != _INT]
    elif names & {_INT, _FLOAT, "numbers.Integral", "numbers.Rational"} or any(
        isinstance(choice, n.Expression) for choice in choices
    ):
        subject = boxed(cx, subject)
    setup: list[Expr] = []
    code = cx.hold(subject.code, setup) if len(choices) > 1 else subject.code
    tests = [_one_test(cx, code, choice, names) for choice in choices]
    return js.after(setup, js.any_of(tests))


def _one_test(cx: Context, code: Expr, choice: Choice, names: set[str]) -> Expr:
    if choice is None:
        return js.op(code, "==", js.NULL)
    if not isinstance(choice, n.TypeInfo):
        if getattr(choice, "fullname", "") == "typing.Callable":
            return cx.run("isCallable", code)
        return cx.run("isInstance", code, cx.code(choice))
    if choice.fullname == _FLOAT and _INT not in names:
        return cx.run("isFloat", code)
    if test := standard_class(choice.fullname).test or (choice.fullname in TABLES and TABLES[choice.fullname].test):
        return cx.run(test, code)
    if choice.is_protocol and origin(cx, choice.module_name) == "dialect":
        return cx.run("hasMembers", code, js.array([js.const(name) for name in choice.protocol_members]))
    if found := class_code(cx, choice):
        if not choice.is_final or origin(cx, choice.module_name) != "dialect":
            return js.op(code, "instanceof", found)
        # Unlike `instanceof`, this lets the engine do without an object that goes nowhere else.
        setup: list[Expr] = []
        subject = cx.hold(code, setup)
        return js.after(
            setup, js.all_of([js.op(subject, "!=", js.NULL), js.op(js.attr(subject, "constructor"), "===", found)])
        )
    raise Refusal(None, f"`{choice.name}` cannot be tested for in game code", "test for the concrete classes instead")
