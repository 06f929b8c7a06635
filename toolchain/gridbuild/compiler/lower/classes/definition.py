"""Classes become native JavaScript classes, with their attributes on the prototype."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager

from mypy import nodes as n

from gridbuild.compiler.analysis.features import SIGNATURES
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import ClassMember, Expr, Stmt
from gridbuild.compiler.lower.calls.arguments import described
from gridbuild.compiler.lower.calls.constructors import constructor_signature, instance_signature
from gridbuild.compiler.lower.classes import enums, hierarchy, hooks, records
from gridbuild.compiler.lower.classes.methods import ClassParts, check_special, declare, lower_method
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.names.resolve import (
    base_code,
    class_code,
    class_variable,
    is_foreign,
    is_property,
    origin,
    real_mro,
)
from gridbuild.compiler.lower.names.variables import class_slot, write
from gridbuild.compiler.lower.scope import ClassScope
from gridbuild.compiler.lower.statements import docstrings
from gridbuild.compiler.typecheck.class_info import (
    dataclass_option,
    defines_named_tuple,
    is_dataclass,
    is_record,
    named_tuple_fields,
)
from gridbuild.compiler.typecheck.walk import bound_names, fullname, only, walk, walk_scope, written_name

_STATIC_DECORATORS = ("dataclasses.dataclass", "typing.final", "typing.runtime_checkable", "enum.unique")
_COPY_HOOKS = ("__getstate__", "__setstate__", "__reduce__", "__reduce_ex__", "__new__")
_WITH_FALLBACKS = ("__iter__", "__contains__", "__reversed__")
_IGNORED_ATTRIBUTES = ("__slots__", "__match_args__")


def lower_class(cx: Context, definition: n.ClassDef) -> list[Stmt]:
    info = definition.info
    if not info or info.typeddict_type or isinstance(definition.analyzed, n.TypedDictExpr):
        return []
    if cx.scope.loops and any(map(_depends_on_its_pass, walk(definition))):
        message = "a class in a loop cannot use `super` or work out a default in game code"
        cx.report(Refusal(definition, message, "define it in a function that the loop calls"), definition)
    setup: list[Expr] = []
    decorators, keywords = [], []
    parts = ClassParts(info, [ClassMember("$name", js.const(written_name(definition.name)), "static ")])
    # A fault in the class's head must not hide those in its body.
    with cx.reporting(definition):
        decorators = [cx.copy(code, setup) for each in definition.decorators if (code := _decorator(cx, each))]
    with cx.reporting(definition):
        keywords = hooks.keyword_arguments(cx, definition, setup)
        parts.base = _base_code(cx, info)
        parts.is_native = not info.is_named_tuple and hierarchy.has_native_constructor(cx, info)
    if outer := docstrings.enclosing_names(cx):
        parts.members.append(ClassMember("$within", js.const(outer), "static "))
    around = cx.scope
    variable = _bind(cx, definition)
    with cx.inside(ClassScope(info=info, own_names=_own_names(definition))):
        _lower_body(cx, definition, parts)
    code = with_signature(cx, info, js.Class(parts.base, parts.members))
    applied = [js.do(cx.run("decorateClass", variable, each)) for each in reversed(decorators)]
    added = [class_code(cx, each) for other in hierarchy.added_bases(cx, info) for each in other.mro[:-1]]
    joined = [js.do(cx.run("alsoExtend", variable, each)) for each in added if each]
    notes = docstrings.of_class(cx, definition, variable)
    finish = hooks.finish_class(cx, info, variable, parts.active, keywords)
    if isinstance(around, ClassScope) and cx.features.keywords:
        # For a read through `Any`.
        finish.append(js.Store(class_slot(cx, around, definition.name), cx.run("classObject", variable)))
    return [*map(js.do, setup), js.assign(variable, code), *joined, *notes, *parts.after, *map(js.do, finish), *applied]


def _depends_on_its_pass(node: n.Node) -> bool:
    """Each pass of a loop makes a class of its own, but they all keep these in one variable."""
    if isinstance(node, n.Argument) and node.initializer:
        is_literal = isinstance(node.initializer, n.IntExpr | n.FloatExpr | n.StrExpr)
        return not is_literal and fullname(node.initializer) not in js.NAMED_CONSTANTS
    return isinstance(node, n.SuperExpr)


def _own_names(definition: n.ClassDef) -> frozenset[str]:
    nodes = list(walk_scope([definition.defs]))
    annotated = [node.lvalues[0] for node in nodes if isinstance(node, n.AssignmentStmt)]
    return frozenset(name for node in nodes for name in bound_names(node)).union(
        target.name for target in annotated if isinstance(target, n.NameExpr)
    )


def _bind(cx: Context, definition: n.ClassDef) -> Expr:
    if not isinstance(cx.scope, ClassScope):
        store = write(cx, definition.name, js.NULL)
        assert isinstance(store, js.Store)
        return store.target
    variable, frame = class_variable(definition.info), cx.scope.frame
    frame.names[variable] = variable
    if cx.scope.functions:
        frame.variables.append(variable)
    return js.name(variable)


def _decorator(cx: Context, node: n.Expression) -> Expr | None:
    name = fullname(getattr(node, "callee", node))
    if name == "functools.total_ordering":
        return cx.runtime("totalOrdering")
    if name == "dataclasses.dataclass":
        records.check_options(cx, node)
    return None if name in _STATIC_DECORATORS else cx.code(node)


def _base_code(cx: Context, info: n.TypeInfo) -> Expr | None:
    if defines_named_tuple(info):
        return cx.runtime("NamedTuple")
    base = hierarchy.real_base(cx, info)
    can_be_called = any("__call__" in heir.names for heir in cx.facts.family(info))
    if base:
        hierarchy.check_bases(cx, info)
        if "__call__" in info.names and hierarchy.lineage(cx, info)[-1].module_name not in cx.facts.trees:
            raise Refusal(info.defn, f"a subclass of `{base.name}` cannot have `__call__`", "give the method a name")
        # A field is read by its position, and nothing runs as the tuple is made.
        fields = [name for each in info.mro[1:] for name in named_tuple_fields(each)]
        for name in ("__init__", *fields) if fields else ():
            if name in info.names:
                message = f"a subclass of a named tuple cannot define `{name}` in game code"
                raise Refusal(info.defn, message, "use frozen dataclasses")
        code = base_code(cx, base)
        code = cx.run("subclassable", code) if code and is_foreign(cx, base) else code
        if not code or len(hierarchy.code_bases(cx, info)) == 1:
            return code
        hierarchy.check_mixins(cx, info, base)
        others = [base_code(cx, each) for each in real_mro(cx, info)[1:-1]]
        return cx.run("mixed", code, js.array([each for each in others if each]))
    if hierarchy.is_open(cx, info):
        cx.require(SIGNATURES)
        return cx.runtime("OpenObject")
    return cx.runtime("Callable") if can_be_called else None


def with_signature(cx: Context, info: n.TypeInfo, code: Expr) -> Expr:
    signature = instance_signature(cx, info)
    return described(cx, code, info.name, signature) if signature and cx.features.keywords else code


def _lower_body(cx: Context, definition: n.ClassDef, parts: ClassParts) -> None:
    info = parts.info
    fields = records.fields_of(cx, info) if is_record(info) else []
    own_fields = {each.name: each for each in fields if each.owner is info}
    methods = [each for each in definition.defs.body if isinstance(each, n.FuncDef | n.Decorator)]
    for statement in definition.defs.body:
        cx.line = statement.line
        with cx.reporting(statement):
            _lower_member(cx, statement, parts, own_fields)
            _check_reads(statement, methods)
    _add_generated(cx, parts, fields)


def _lower_member(cx: Context, statement: n.Statement, parts: ClassParts, own_fields: dict[str, records.Field]) -> None:
    info = parts.info
    name = getattr(statement.lvalues[0], "name", "") if isinstance(statement, n.AssignmentStmt) else ""
    if isinstance(statement, n.FuncDef | n.Decorator | n.OverloadedFuncDef):
        symbol = info.names.get(statement.name)
        if symbol and not (symbol.plugin_generated or statement.name.startswith("__mypy")):
            lower_method(cx, statement, parts)
    elif isinstance(statement, n.AssignmentStmt) and enums.defines_members(info, statement):
        parts.after += js.at_line(enums.lower_members(cx, info, statement), statement.line)
    elif name in own_fields:
        default = own_fields[name].default
        if default and any(each.get("__get__") for each in cx.type_of(default).infos):
            raise Refusal(default, "a field's default cannot be a descriptor in game code", "leave out its annotation")
        with _defining(cx, statement):
            parts.after += js.at_line(records.lower_field(cx, info, own_fields[name]), statement.line)
    elif isinstance(statement, n.AssignmentStmt) and _is_method_alias(statement, info):
        source = statement.rvalue
        assert isinstance(source, n.NameExpr)
        parts.after.append(js.assign(class_slot(cx, cx.scope, name), class_slot(cx, cx.scope, source.name)))
    elif name == "__hash__" and fullname(getattr(statement, "rvalue", None)) == "builtins.None":
        parts.members.append(records.unhashable())
    elif name == "__hash__" and _names_of(statement) == ("builtins.object", name):
        parts.members.append(ClassMember(name, js.arrow([], cx.run("objectHash", js.THIS))))
    elif name in _WITH_FALLBACKS and fullname(getattr(statement, "rvalue", None)) == "builtins.None":
        # None forbids the operation, where a missing method would leave it to `__getitem__`.
        parts.members.append(ClassMember(name, js.arrow([], cx.run("expected", js.const(f"a {name}"), js.THIS))))
    elif name not in _IGNORED_ATTRIBUTES:
        if info.is_enum and isinstance(statement, n.AssignmentStmt):
            enums.check_left_out(cx, statement.rvalue)
        for each in bound_names(statement):
            check_special(statement, each, info)
            if (info.fullname, each) in cx.facts.dynamism.active:
                parts.active.append(each)
        parts.after += _lower_attribute(cx, statement)


def _check_reads(statement: n.Statement, methods: list[n.FuncDef | n.Decorator]) -> None:
    """All methods are defined at once, so no statement can see one that a later definition replaces."""
    if not isinstance(statement, n.AssignmentStmt):
        return
    for node in only(list(walk_scope([statement.rvalue])), n.NameExpr):
        lines = [each.line for each in methods if each.name == node.name]
        if lines and lines[0] < statement.line < lines[-1]:
            raise Refusal(node, f"this class defines `{node.name}` again later", "give the first one another name")


def _names_of(statement: n.Statement) -> tuple[str, str] | None:
    """The class and the member in `x = Class.member`."""
    source = statement.rvalue if isinstance(statement, n.AssignmentStmt) else None
    return (fullname(source.expr), source.name) if isinstance(source, n.MemberExpr) else None


def _is_method_alias(statement: n.AssignmentStmt, info: n.TypeInfo) -> bool:
    """`__rmul__ = __mul__`"""
    source = statement.rvalue
    is_special = getattr(statement.lvalues[0], "name", "").endswith("__")
    return (
        is_special
        and isinstance(source, n.NameExpr)
        and isinstance(source.node, n.FuncDef | n.OverloadedFuncDef)
        and not is_property(source.node)
        and source.node.info is info
    )


def _lower_attribute(cx: Context, statement: n.Statement) -> list[Stmt]:
    allowed = n.AssignmentStmt | n.OperatorAssignmentStmt | n.ExpressionStmt | n.PassStmt | n.ClassDef | n.TypeAliasStmt
    if not isinstance(statement, allowed):
        raise Refusal(statement, "a class body can only define attributes and methods", "move this out of the class")
    with _defining(cx, statement):
        return cx.statements([statement])


@contextmanager
def _defining(cx: Context, statement: n.Statement) -> Iterator[None]:
    """`speed = speed` reads the outer name, so a statement's new attributes exist only for its stores."""
    scope = cx.scope
    assert isinstance(scope, ClassScope)
    if isinstance(statement, n.AssignmentStmt):
        scope.pending = [name for name in bound_names(statement) if name not in scope.names]
    declare(cx, scope.pending)
    try:
        yield
    finally:
        scope.pending = []


def _add_generated(cx: Context, parts: ClassParts, fields: list[records.Field]) -> None:
    info, members = parts.info, parts.members
    members += records.tuple_comparisons(cx, info)
    if defines_named_tuple(info):
        members += records.named_tuple_members(cx, info, fields)
    elif is_dataclass(info):
        members += records.dataclass_members(cx, info, fields)
        if (
            dataclass_option(info, "init", True)
            and info.names.get("__init__", n.SymbolTableNode(0, None)).plugin_generated
        ):
            init = records.dataclass_init(cx, info, fields)
            init.body[:0] = [js.do(js.call(js.name("super")))] * (parts.is_native and parts.has_base)
            members.append(ClassMember("constructor" if parts.is_native else "__init__", init))
            if not parts.is_native and cx.features.keywords and (signature := constructor_signature(cx, info.mro)):
                slot = class_slot(cx, cx.scope, "__init__")
                parts.after.append(js.do(described(cx, slot, "__init__", signature, is_method=True)))
    if info.metaclass_type and info.metaclass_type.type.fullname == "abc.ABCMeta":
        # mypy refuses a direct call of an abstract class. This is for one that is passed around.
        is_inherited = any(base.is_abstract for base in info.mro[1:])
        members += [ClassMember("$isAbstract", js.const(info.is_abstract), "static ")] * (
            info.is_abstract or is_inherited
        )
    names = {member.name for member in members}
    # Python copies a named tuple's methods to a class that has a hash already.
    if "__eq__" in names and "__hash__" not in names and not defines_named_tuple(info):
        members.append(records.unhashable())
    if not names.isdisjoint(_COPY_HOOKS):
        steps: list[Expr] = [js.name("convert"), js.name("remember")]
        members.append(ClassMember("$rebuild", js.arrow(steps, cx.run("rebuildByHooks", js.THIS, *steps))))
    if "__next__" in names and info.has_base("typing.Iterator") and "__iter__" not in names:
        members.append(ClassMember("__iter__", js.arrow([], js.THIS)))
    is_root = len(hierarchy.lineage(cx, info)) == 1 and origin(cx, info.module_name) == "dialect"
    if is_root and not parts.is_native and not info.is_named_tuple and not hierarchy.is_open(cx, info):
        given = js.spread(js.name("args"))
        body = [js.do(js.call(js.name("super")))] * parts.has_base + [js.do(js.method(js.THIS, "__init__", given))]
        members.append(ClassMember("constructor", js.Function([given], body)))
        members += [ClassMember("__init__", js.Function([], [ast.Return(js.NULL)]))] * ("__init__" not in names)
