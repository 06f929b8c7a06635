"""The methods that dataclasses and named tuples get without being written."""

import ast

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import ClassMember, Expr, Stmt
from gridbuild.compiler.lower.calls.constructors import constructor_signature
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.expressions.comparisons import ORDERS, compare
from gridbuild.compiler.lower.names.resolve import class_code
from gridbuild.compiler.lower.names.variables import write
from gridbuild.compiler.lower.scope import Frame
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.cells import cell_method
from gridbuild.compiler.lower.values.float_boxes import box_all_items
from gridbuild.compiler.lower.values.float_shapes import shape_code
from gridbuild.compiler.lower.values.truth import truth
from gridbuild.compiler.lower.values.type_checks import coerce
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.class_info import (
    FieldInfo,
    dataclass_fields,
    dataclass_option,
    is_dataclass,
    named_tuple_fields,
)
from gridbuild.compiler.typecheck.float_types import is_bare, loses_floats, result_of
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType
from gridbuild.compiler.typecheck.walk import fullname
from gridbuild.support.dataclass import dataclass

_OTHER = js.name("other")
_FREE_OPTIONS = ("default", "default_factory", "metadata", "doc")


@dataclass
class Field:
    name: str
    spelled: str
    type: StaticType
    owner: n.TypeInfo
    is_in_init: bool = True
    is_init_only: bool = False
    default: n.Expression | None = None
    factory: n.Expression | None = None
    options: n.CallExpr | None = None

    def option(self, name: str, default: bool) -> bool:
        given = _keyword(self.options, name)
        return default if not given or fullname(given) == "builtins.None" else fullname(given) == "builtins.True"

    @property
    def maker(self) -> str:
        """The prototype's function that gives a default which is not a plain constant."""
        return f"{self.spelled}$default"


def _keyword(call: n.CallExpr | None, name: str) -> n.Expression | None:
    return call.args[call.arg_names.index(name)] if call and name in call.arg_names else None


def check_options(cx: Context, call: n.Expression) -> None:
    """The options of `dataclass(...)` and `field(...)` decide what is compiled."""
    for name, given in zip(call.arg_names, call.args, strict=True) if isinstance(call, n.CallExpr) else ():
        if name not in _FREE_OPTIONS and fullname(given) not in js.NAMED_CONSTANTS:
            cx.report(
                Refusal(given, "this option must be known when the game is built", "write `True` or `False`"), call
            )


def _declaration(info: n.TypeInfo, name: str) -> n.AssignmentStmt | None:
    for statement in info.defn.defs.body:
        if isinstance(statement, n.AssignmentStmt) and getattr(statement.lvalues[0], "name", "") == name:
            return statement if statement.new_syntax else None
    return None


def fields_of(cx: Context, info: n.TypeInfo) -> list[Field]:
    rows = [FieldInfo(name) for name in named_tuple_fields(info)] if info.is_named_tuple else dataclass_fields(info)
    found = []
    for row in rows:
        name = row.name
        owners = [base for base in info.mro if base is info or is_dataclass(base)]
        owner = next((base for base in owners if _declaration(base, name)), info)
        declaration, symbol = _declaration(owner, name), owner.get(name)
        if not declaration and not info.is_named_tuple:
            message = "a dataclass cannot extend one of the engine's"
            cx.report(Refusal(info.defn, message, "keep it in a field instead"), info.defn)
        if js_names.private(name, owner) != name:
            message = "a field's name cannot start with two underscores in game code"
            cx.report(Refusal(declaration, message, "use one"), info.defn)
        spelled = js_names.attribute(name, info)
        field = Field(name, spelled, StaticType.of(symbol.type if symbol else None), owner)
        field.is_in_init, field.is_init_only = row.is_in_init, row.is_init_var
        value = declaration.rvalue if declaration and not isinstance(declaration.rvalue, n.TempNode) else None
        if isinstance(value, n.CallExpr) and fullname(value.callee) == "dataclasses.field":
            field.options, field.factory = value, _keyword(value, "default_factory")
            check_options(cx, value)
            value = _keyword(value, "default")
        field.default = value
        found.append(field)
    return found


def _literal(field: Field) -> Expr | None:
    node = field.default
    if isinstance(node, n.FloatExpr):
        return js.const(node.value) if is_bare(field.type) else None
    if isinstance(node, n.StrExpr) or (isinstance(node, n.IntExpr) and node.value < 2**53):
        return js.const(node.value)
    return js.NAMED_CONSTANTS.get(fullname(node))


def lower_field(cx: Context, info: n.TypeInfo, field: Field) -> list[Stmt]:
    """What the field's line in the class body does: work out its default."""
    owner = class_code(cx, info)
    assert owner
    maker = js.attr(owner, "prototype", field.maker)
    if field.factory:
        if loses_floats(result_of(cx.type_of(field.factory)), field.type if field.type.atoms else ANYTHING):
            box_all_items(cx)
        return [js.assign(maker, _factory(cx, field.factory))]
    if not field.default:
        return []
    setup: list[Expr] = []
    value = cx.copy(coerce(cx, cx.value(field.default), field.type), setup)
    if field.type.is_a("builtins.list", "builtins.dict", "builtins.set") and not info.is_named_tuple:
        raise Refusal(
            field.default, "a dataclass field cannot have a mutable default", "use `field(default_factory=...)`"
        )
    if not _literal(field):
        setup.append(js.Store(maker, js.arrow([], value)))
    if not info.is_named_tuple and not field.is_init_only:
        setup.append(write(cx, field.name, value))
    return [js.do(step) for step in setup]


def _factory(cx: Context, node: n.Expression) -> Expr:
    if fullname(node) == "builtins.dict":
        return js.arrow([], js.New(cx.runtime("Dict"), []))
    return js.arrow([], js.array([])) if fullname(node) == "builtins.list" else cx.code(node)


def _default(field: Field, prototype: Expr) -> Expr | None:
    if field.factory or (field.default and not _literal(field)):
        return js.method(prototype, field.maker)
    return _literal(field)


def _parameters(cx: Context, info: n.TypeInfo, fields: list[Field]) -> list[Expr]:
    signature, owner = constructor_signature(cx, info.mro), class_code(cx, info)
    assert signature and owner
    by_name = {field.name: field for field in fields}
    # mypy has put the keyword-only fields last.
    names = [each.name or fields[at].name for at, each in enumerate(signature.parameters)]
    defaults = [_default(by_name[name], js.attr(owner, "prototype")) for name in names]
    variables = [js.name(f"{name}$") for name in names]
    return [js.Store(name, default) if default else name for name, default in zip(variables, defaults, strict=True)]


def dataclass_init(cx: Context, info: n.TypeInfo, fields: list[Field]) -> js.Function:
    body: list[Stmt] = []
    for field in fields:
        value = js.name(f"{field.name}$") if field.is_in_init else _default(field, js.THIS)
        if value and not field.is_init_only:
            body.append(js.assign(js.attr(js.THIS, field.spelled), value))
    if info.get("__post_init__"):
        passed = [js.name(f"{field.name}$") for field in fields if field.is_init_only]
        body.append(js.do(js.method(js.THIS, "__post_init__", *passed)))
    return js.Function(_parameters(cx, info, fields), body)


def _is_written(info: n.TypeInfo, name: str) -> bool:
    return name in info.names and not info.names[name].plugin_generated


def _values(owner: Expr, fields: list[Field]) -> list[Expr]:
    return [js.attr(owner, field.spelled) for field in fields]


def _field_list(cx: Context, fields: list[Field]) -> ClassMember:
    return ClassMember("$fields", js.array([js.const(field.name) for field in fields]), "static ")


def _repr(cx: Context, fields: list[Field]) -> ClassMember:
    shapes = js.trimmed([shape_code(cx, field.type) for field in fields])
    names = js.const(" ".join(field.name for field in fields))
    given = js.name("shape")
    code = cx.run("showFields", js.THIS, names, given, *[js.array(shapes)] * bool(shapes))
    unset = [field.spelled for field in fields if not field.is_in_init and not field.default and not field.factory]
    checks = [cx.run("absent", js.THIS, js.const(name)) for name in unset]
    return ClassMember("__repr__", js.arrow([given], js.after(checks, code)))


def dataclass_members(cx: Context, info: n.TypeInfo, all_fields: list[Field]) -> list[ClassMember]:
    fields = [field for field in all_fields if not field.is_init_only]
    compared = [field for field in fields if field.option("compare", True)]
    signature = constructor_signature(cx, info.mro)
    members = [_field_list(cx, fields), ClassMember("$init", js.const(signature.text if signature else ""), "static ")]
    members += cell_method(cx, info)
    if dataclass_option(info, "frozen"):
        members.append(ClassMember("$frozen", js.const(True), "static "))
    if dataclass_option(info, "repr", True) and not _is_written(info, "__repr__"):
        members.append(_repr(cx, [field for field in fields if field.option("repr", True)]))
    is_alike = js.op(
        js.op(_OTHER, "!==", js.NULL),
        "&&",
        js.op(js.attr(_OTHER, "constructor"), "===", js.attr(js.THIS, "constructor")),
    )

    def comparing(name: str, result: Expr, variables: list[str]) -> ClassMember:
        code = js.choose(is_alike, result, cx.runtime("NotImplemented"))
        return ClassMember(name, js.Function([_OTHER], [ast.Return(code)], variables=variables))

    has_eq = dataclass_option(info, "eq", True)
    if has_eq and not _is_written(info, "__eq__"):
        with cx.inside(Frame()) as scope:
            pairs = zip(compared, _values(js.THIS, compared), _values(_OTHER, compared), strict=True)
            # Field by field, and not as two tuples: NaN differs from itself, unless the two objects are one.
            tests = [truth(cx, compare(cx, "==", Value(a, field.type), Value(b, field.type))) for field, a, b in pairs]
        equal = js.op(js.op(js.THIS, "===", _OTHER), "||", js.all_of(tests))
        members.append(comparing("__eq__", equal, scope.variables))
    for operator, name in ORDERS.items() if dataclass_option(info, "order") else ():
        with cx.inside(Frame()) as scope:
            members.append(comparing(f"__{name}__", _ordered(cx, operator, compared), scope.variables))
    if not _is_written(info, "__hash__"):
        if dataclass_option(info, "unsafe_hash") or (has_eq and dataclass_option(info, "frozen")):
            code: Expr = js.const(0)
            hashed = _values(js.THIS, [field for field in fields if field.option("hash", field in compared)])
            for value in hashed:
                code = cx.run("mixHash", code, value)
            # The order of a set asks for the fields themselves. The library is lowered once for all games.
            asked = [js.name("wantsFields")] if cx.features.set_order or is_library(cx.module) else []
            code = js.choose(asked[0], js.array(hashed), code) if asked else code
            members.append(ClassMember("__hash__", js.arrow([*asked], code)))
        elif has_eq and not _is_written(info, "__eq__"):
            members.append(unhashable())
    return members


def _same(cx: Context, ours: Value, theirs: Value) -> Expr:
    if ours.type.is_int or cx.is_text(ours) or ours.type.is_a("enum.Enum"):
        return truth(cx, compare(cx, "==", ours, theirs))
    return cx.run("same", ours.code, theirs.code)


def _ordered(cx: Context, operator: str, fields: list[Field]) -> Expr:
    """As two tuples of the fields compare: the first pair that differs decides."""
    code: Expr = js.const(operator.endswith("="))
    for field in reversed(fields):
        ours, theirs = (Value(js.attr(side, field.spelled), field.type) for side in (js.THIS, _OTHER))
        is_typed = field.type.is_number or cx.is_text(ours)
        order = (
            compare(cx, operator, ours, theirs).code if is_typed else cx.run(ORDERS[operator], ours.code, theirs.code)
        )
        code = js.choose(_same(cx, ours, theirs), code, order)
    return code


def tuple_comparisons(cx: Context, info: n.TypeInfo) -> list[ClassMember]:
    """Without these, `a > b` would fall back on a written `b.__lt__(a)`, and `!=` on a written `__eq__`."""
    own = [base for base in info.mro if base.has_base("builtins.tuple") and base.module_name in cx.facts.trees]
    written = {name for base in own for name, symbol in base.names.items() if not symbol.plugin_generated}
    answers = {"__ne__": cx.run("tuplesDiffer", js.THIS, _OTHER)} if "__eq__" in written else {}
    for name in ORDERS.values() if any(f"__{name}__" in written for name in ORDERS.values()) else ():
        answers[f"__{name}__"] = cx.run("orderTuples", js.THIS, _OTHER, cx.runtime(name))
    return [ClassMember(name, js.arrow([_OTHER], code)) for name, code in answers.items() if name not in written]


def unhashable() -> ClassMember:
    return ClassMember("__hash__", js.arrow([], js.NULL), "get ")


def named_tuple_members(cx: Context, info: n.TypeInfo, fields: list[Field]) -> list[ClassMember]:
    values: list[Expr] = [js.name(f"{field.name}$") for field in fields]
    # V8 builds an array twenty times as fast where it knows what its constructor is given.
    body = [js.do(js.call(js.name("super"), *[js.NULL] * len(values)))]
    body += [js.assign(js.index(js.THIS, at), value) for at, value in enumerate(values)]
    members = [_field_list(cx, fields), ClassMember("constructor", js.Function(_parameters(cx, info, fields), body))]
    members += [
        ClassMember(field.spelled, js.arrow([], js.index(js.THIS, at)), "get ") for at, field in enumerate(fields)
    ]
    return members if _is_written(info, "__repr__") else [*members, _repr(cx, fields)]
