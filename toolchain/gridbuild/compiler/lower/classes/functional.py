"""Classes that a call makes: `namedtuple("Point", "x y")` and `Enum("Suit", "CLUBS HEARTS")`."""

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import ClassMember, Expr, Stmt
from gridbuild.compiler.lower.classes import records
from gridbuild.compiler.lower.classes.definition import with_signature
from gridbuild.compiler.lower.classes.enums import enum_member, written_value
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.names.resolve import class_code
from gridbuild.compiler.lower.names.variables import write
from gridbuild.compiler.lower.scope import ClassScope
from gridbuild.compiler.typecheck.walk import written_name


def _variable(
    cx: Context, statement: n.AssignmentStmt, info: n.TypeInfo, keywords: list[str]
) -> tuple[Expr, ClassMember]:
    """Where the class is kept, and its name."""
    call, target = statement.rvalue, statement.lvalues[0]
    name = info.name.partition("@")[0]
    is_plain = isinstance(call, n.CallExpr) and call.arg_names in ([None, None], [None, None, *keywords])
    if not is_plain or getattr(target, "name", "") != name or isinstance(cx.scope, ClassScope) or cx.scope.loops:
        raise Refusal(statement, "this way to make a class is not available in game code", "write it as a class")
    store = write(cx, name, js.NULL)
    assert isinstance(store, js.Store)
    return store.target, ClassMember("$name", js.const(written_name(name)), "static ")


def lower_named_tuple_call(cx: Context, statement: n.AssignmentStmt, info: n.TypeInfo) -> list[Stmt]:
    variable, name = _variable(cx, statement, info, ["defaults"])
    fields = records.fields_of(cx, info)
    assert isinstance(statement.rvalue, n.CallExpr)
    defaults = [item for given in statement.rvalue.args[2:] for item in getattr(given, "items", ())]
    for field, default in zip(fields[len(fields) - len(defaults) :], defaults, strict=True):
        field.default = default
    code = js.Class(cx.runtime("NamedTuple"), [name, *records.named_tuple_members(cx, info, fields)])
    made = [step for field in fields for step in records.lower_field(cx, info, field)]
    return [js.assign(variable, with_signature(cx, info, code)), *made]


def lower_enum_call(cx: Context, statement: n.AssignmentStmt, call: n.EnumCallExpr) -> list[Stmt]:
    variable, name = _variable(cx, statement, call.info, [])
    made = js.assign(variable, js.Class(class_code(cx, call.info.bases[0].type), [name]))
    with cx.inside(ClassScope(info=call.info)):
        members = zip(call.items, call.values, strict=True)
        return [made, *(enum_member(cx, call.info, name, written_value(cx, value)) for name, value in members)]
