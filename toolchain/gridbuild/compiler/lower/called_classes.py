"""Classes that a call makes: `namedtuple("Point", "x y")` and `Enum("Suit", "CLUBS HEARTS")`."""

from mypy import nodes as n

from gridbuild.compiler.lower import core, record_classes
from gridbuild.compiler.lower.classes import with_signature
from gridbuild.compiler.lower.context import Context, Refusal, Scope
from gridbuild.compiler.lower.core import Expr, Member, Stmt
from gridbuild.compiler.lower.enum_members import enum_member, written_value
from gridbuild.compiler.lower.symbols import class_code
from gridbuild.compiler.lower.variables import write


def _variable(cx: Context, statement: n.AssignmentStmt, info: n.TypeInfo, keywords: list[str]) -> tuple[Expr, Member]:
    """Where the class is kept, and its name."""
    call, target = statement.rvalue, statement.lvalues[0]
    name = info.name.partition("@")[0]
    is_plain = isinstance(call, n.CallExpr) and call.arg_names in ([None, None], [None, None, *keywords])
    if not is_plain or getattr(target, "name", "") != name or cx.scope.role == "class" or cx.scope.loops:
        raise Refusal(statement, "this way to make a class is not available in game code", "write it as a class")
    store = write(cx, name, core.NULL)
    assert isinstance(store, core.Store)
    return store.target, Member("$name", core.const(name), "static ")


def lower_named_tuple_call(cx: Context, statement: n.AssignmentStmt, info: n.TypeInfo) -> list[Stmt]:
    variable, name = _variable(cx, statement, info, ["defaults"])
    fields = record_classes.fields_of(cx, info)
    assert isinstance(statement.rvalue, n.CallExpr)
    defaults = [item for given in statement.rvalue.args[2:] for item in getattr(given, "items", ())]
    for field, default in zip(fields[len(fields) - len(defaults) :], defaults, strict=True):
        field.default = default
    code = core.Class(cx.runtime("NamedTuple"), [name, *record_classes.named_tuple_members(cx, info, fields)])
    made = [step for field in fields for step in record_classes.lower_field(cx, info, field)]
    return [core.assign(variable, with_signature(cx, info, code)), *made]


def lower_enum_call(cx: Context, statement: n.AssignmentStmt, call: n.EnumCallExpr) -> list[Stmt]:
    variable, name = _variable(cx, statement, call.info, [])
    made = core.assign(variable, core.Class(class_code(cx, call.info.bases[0].type), [name]))
    with cx.inside(Scope("class", info=call.info)):
        members = zip(call.items, call.values, strict=True)
        return [made, *(enum_member(cx, call.info, name, written_value(cx, value)) for name, value in members)]
