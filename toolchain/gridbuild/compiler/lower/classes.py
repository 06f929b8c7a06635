"""Classes become native JavaScript classes, with their attributes on the prototype."""

import ast
from dataclasses import dataclass, field

from mypy import nodes as n

from gridbuild.compiler.analyse.tree import bound_names, fullname
from gridbuild.compiler.lower import core, documentation, enum_members, hierarchy, record_classes, spelling
from gridbuild.compiler.lower.arguments import Signature, described
from gridbuild.compiler.lower.calls import constructor_signature
from gridbuild.compiler.lower.context import Context, Refusal, Scope
from gridbuild.compiler.lower.core import Expr, Member, Stmt
from gridbuild.compiler.lower.decorators import decorate, wrappers
from gridbuild.compiler.lower.facts import implementation
from gridbuild.compiler.lower.functions import function_value, lower_defaults, lower_function
from gridbuild.compiler.lower.lookup import PLAIN_DECORATORS, is_wrapped
from gridbuild.compiler.lower.special import dataclass_option
from gridbuild.compiler.lower.symbols import (
    base_code,
    class_code,
    class_variable,
    is_local_class,
    is_property,
    origin,
)
from gridbuild.compiler.lower.variables import class_slot, function_scope, write

_REFUSED_METHODS = {
    **dict.fromkeys(("__getattr__", "__getattribute__"), "keep the values in a dict, or write a property for each"),
    **dict.fromkeys(("__setattr__", "__delattr__"), "write a property with a setter"),
    **dict.fromkeys(("__get__", "__set__", "__delete__", "__set_name__"), "write a property"),
    "__new__": "do the work in `__init__`, or in a class method that returns the instance",
    "__del__": "give the class a `close` method and call it",
    "__init_subclass__": "register subclasses with a class decorator",
    "__class_getitem__": "derive from `Generic`",
    "__instancecheck__": "use a base class",
    "__subclasshook__": "use a base class",
}
# Typed code takes these for granted in every tuple, and in every int and str.
_FIXED_IN_TUPLES = ("__len__", "__getitem__", "__iter__", "__reversed__", "__contains__", "__bool__", "count", "index")
_FREE_IN_PLAIN_ENUMS = ("__str__", "__repr__", "__format__", "__init__")
_STATIC_DECORATORS = ("dataclasses.dataclass", "typing.final", "typing.runtime_checkable", "enum.unique")
_IGNORED_ATTRIBUTES = ("__slots__", "__match_args__")


@dataclass
class _Parts:
    info: n.TypeInfo
    is_native: bool
    has_base: bool
    members: list[Member] = field(default_factory=list)
    # What runs once the class exists, in the order of its body.
    after: list[Stmt] = field(default_factory=list)


def lower_class(cx: Context, definition: n.ClassDef) -> list[Stmt]:
    info = definition.info
    if not info or info.typeddict_type or isinstance(definition.analyzed, n.TypedDictExpr):
        return []
    if cx.scope.loops or (cx.scope.role == "class" and is_local_class(info)):
        raise Refusal(
            definition, "a class cannot be defined here in game code", "move it to the top level of the module"
        )
    setup: list[Expr] = []
    decorators = [cx.copy(code, setup) for each in definition.decorators if (code := _decorator(cx, each))]
    base = _base_code(cx, info)
    is_native = not info.is_named_tuple and hierarchy.has_native_constructor(cx, info)
    parts = _Parts(info, is_native, base is not None, [Member("$name", core.const(definition.name), "static ")])
    if outer := documentation.enclosing_names(cx):
        parts.members.append(Member("$within", core.const(outer), "static "))
    variable = _bind(cx, definition)
    with cx.inside(Scope("class", info=info)):
        _lower_body(cx, definition, parts)
    code = with_signature(cx, info, core.Class(base, parts.members))
    applied = [core.do(cx.run("decorateClass", variable, each)) for each in reversed(decorators)]
    added = [class_code(cx, each) for other in hierarchy.added_bases(cx, info) for each in other.mro[:-1]]
    joined = [core.do(cx.run("alsoExtend", variable, each)) for each in added if each]
    notes = documentation.of_class(cx, definition, variable)
    return [*map(core.do, setup), core.assign(variable, code), *joined, *notes, *parts.after, *applied]


def _bind(cx: Context, definition: n.ClassDef) -> Expr:
    if cx.scope.role != "class":
        store = write(cx, definition.name, core.NULL)
        assert isinstance(store, core.Store)
        return store.target
    cx.scope.frame.names[class_variable(definition.info)] = class_variable(definition.info)
    return core.name(class_variable(definition.info))


def _decorator(cx: Context, node: n.Expression) -> Expr | None:
    name = fullname(getattr(node, "callee", node))
    if name == "functools.total_ordering":
        return cx.runtime("totalOrdering")
    if name == "dataclasses.dataclass":
        record_classes.check_options(node)
    return None if name in _STATIC_DECORATORS else cx.code(node)


def _base_code(cx: Context, info: n.TypeInfo) -> Expr | None:
    if "namedtuple" in info.metadata:
        return cx.runtime("NamedTuple")
    base = hierarchy.real_base(cx, info)
    can_be_called = any("__call__" in heir.names for heir in cx.facts.family(info))
    if base:
        hierarchy.check_base(cx, info, base)
        if "__call__" in info.names and hierarchy.lineage(cx, info)[-1].module_name not in cx.facts.trees:
            raise Refusal(info.defn, f"a subclass of `{base.name}` cannot have `__call__`", "give the method a name")
        # A field is read by its position, and nothing runs as the tuple is made.
        fields = [name for each in info.mro[1:] for name in each.metadata.get("namedtuple", {}).get("fields", ())]
        for name in ("__init__", *fields) if fields else ():
            if name in info.names:
                message = f"a subclass of a named tuple cannot define `{name}` in game code"
                raise Refusal(info.defn, message, "use frozen dataclasses")
        return base_code(cx, base)
    return cx.runtime("Callable") if can_be_called else None


def with_signature(cx: Context, info: n.TypeInfo, code: Expr) -> Expr:
    signature = constructor_signature(cx, info.mro)
    return described(cx, code, info.name.partition("@")[0], signature) if signature and cx.granted.keywords else code


def _lower_body(cx: Context, definition: n.ClassDef, parts: _Parts) -> None:
    info = parts.info
    is_record = "namedtuple" in info.metadata or "dataclass" in info.metadata
    fields = record_classes.fields_of(cx, info) if is_record else []
    own_fields = {each.name: each for each in fields if each.owner is info}
    for statement in definition.defs.body:
        with cx.reporting(statement):
            _lower_member(cx, statement, parts, own_fields)
    _add_generated(cx, parts, fields)


def _lower_member(
    cx: Context, statement: n.Statement, parts: _Parts, own_fields: dict[str, record_classes.Field]
) -> None:
    info = parts.info
    name = getattr(statement.lvalues[0], "name", "") if isinstance(statement, n.AssignmentStmt) else ""
    if isinstance(statement, n.FuncDef | n.Decorator | n.OverloadedFuncDef):
        symbol = info.names.get(statement.name)
        if symbol and not (symbol.plugin_generated or statement.name.startswith("__mypy")):
            _lower_method(cx, statement, parts)
    elif isinstance(statement, n.AssignmentStmt) and enum_members.defines_members(info, statement):
        parts.after += core.at_line(enum_members.lower_members(cx, info, statement), statement.line)
    elif name in own_fields:
        _declare(cx, [name])
        parts.after += core.at_line(record_classes.lower_field(cx, info, own_fields[name]), statement.line)
    elif isinstance(statement, n.AssignmentStmt) and _is_method_alias(statement, info):
        source = statement.rvalue
        assert isinstance(source, n.NameExpr)
        parts.after.append(core.assign(class_slot(cx, cx.scope, name), class_slot(cx, cx.scope, source.name)))
    elif name == "__hash__" and fullname(getattr(statement, "rvalue", None)) == "builtins.None":
        parts.members.append(record_classes.unhashable())
    elif name not in _IGNORED_ATTRIBUTES:
        parts.after += _lower_attribute(cx, statement)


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


def _declare(cx: Context, names: list[str]) -> None:
    cx.scope.names.update({name: name for name in names})


def _lower_attribute(cx: Context, statement: n.Statement) -> list[Stmt]:
    allowed = n.AssignmentStmt | n.OperatorAssignmentStmt | n.ExpressionStmt | n.PassStmt | n.ClassDef | n.TypeAliasStmt
    if not isinstance(statement, allowed):
        raise Refusal(statement, "a class body can only define attributes and methods", "move this out of the class")
    if isinstance(statement, n.AssignmentStmt) and not isinstance(statement.rvalue, n.TempNode):
        # `speed = speed` reads the outer name, so the new one is declared only for the store.
        cx.scope.pending = [name for name in bound_names(statement) if name not in cx.scope.names]
    _declare(cx, cx.scope.pending)
    lowered = cx.lower_statements(cx, [statement])
    cx.scope.pending = []
    return lowered


def _lower_method(cx: Context, statement: n.FuncDef | n.Decorator | n.OverloadedFuncDef, parts: _Parts) -> None:
    info, name = parts.info, statement.name
    _check_method(statement, info)
    spelled = spelling.attribute(spelling.private(name, info), info)
    if is_property(statement):
        _lower_property(cx, statement, spelled, parts)
        return
    node = implementation(statement)
    if not isinstance(node, n.FuncDef | n.Decorator):
        return
    function = node.func if isinstance(node, n.Decorator) else node
    hierarchy.check_override(cx, info, function)
    setup: list[Expr] = []
    slot = class_slot(cx, cx.scope, name)
    if is_wrapped(node):
        is_outermost = isinstance(node, n.Decorator) and fullname(node.original_decorators[0]) in PLAIN_DECORATORS
        if name == "__init__" or ((function.is_class or function.is_static) and not is_outermost):
            raise Refusal(node, "this method cannot have a decorator of your own", "decorate a function that it calls")
        code = decorate(
            wrappers(cx, getattr(node, "original_decorators", []), setup), function_value(cx, function, info)
        )
        receiver = [cx.runtime("classObject")] * function.is_class
        setup.append(core.Store(slot, code if function.is_static else cx.run("asMethod", code, *receiver)))
    else:
        is_constructor = name == "__init__" and parts.is_native
        code = _method(cx, function, setup, parts, is_constructor=is_constructor)
        parts.members.append(Member("constructor" if is_constructor else spelled, code, line=function.line))
        signature = Signature.of(function, skip=0 if function.is_static else 1)
        if not is_constructor and (description := described(cx, slot, name, signature)) is not slot:
            setup.append(description)
        if cx.granted.docs and not is_constructor:
            setup.append(documentation.of_function(cx, function, cx.run("unbind", slot)))
    parts.after += core.at_line([core.do(step) for step in setup], statement.line)
    _declare(cx, [name])


def _method(
    cx: Context, function: n.FuncDef, setup: list[Expr], parts: _Parts, *, is_constructor: bool = False
) -> Expr:
    scope = function_scope(function)
    scope.info, scope.is_constructor, scope.has_base = parts.info, is_constructor, is_constructor and parts.has_base
    scope.is_member = parts.has_base
    return lower_function(cx, function, lower_defaults(cx, function, setup), scope, takes_this=not function.is_static)


def _check_method(statement: n.FuncDef | n.Decorator | n.OverloadedFuncDef, info: n.TypeInfo) -> None:
    name = statement.name
    is_plain_enum = info.is_enum and (info.has_base("builtins.int") or info.has_base("builtins.str"))
    is_inherited = any(name in base.names for base in info.mro if base.module_name == "builtins")
    hint = _REFUSED_METHODS.get(name)
    if name == "_generate_next_value_" and not (isinstance(statement, n.Decorator) and statement.func.is_static):
        hint = "make it a `@staticmethod`"
    elif info.has_base("builtins.tuple") and name in _FIXED_IN_TUPLES:
        hint = "give it another name, or use a frozen dataclass"
    elif is_plain_enum and is_inherited and name not in _FREE_IN_PLAIN_ENUMS:
        hint = "give it another name, or use a plain `Enum`"
    if hint:
        raise Refusal(statement, f"this class cannot define `{name}` in game code", hint)


def _lower_property(cx: Context, statement: n.Statement, spelled: str, parts: _Parts) -> None:
    for item in statement.items if isinstance(statement, n.OverloadedFuncDef) else [statement]:
        assert isinstance(item, n.Decorator)
        first, *others = item.original_decorators
        role = getattr(first, "name", "")
        if role not in ("property", "cached_property", "setter", "deleter"):
            raise Refusal(item, "a property cannot be passed to a decorator", "put `@property` above the others")
        if any(fullname(each) not in PLAIN_DECORATORS for each in others):
            code: Expr = _decorated_accessor(cx, item, f"{spelled}${role}", parts)
        else:
            code = _method(cx, item.func, [], parts)
        assert isinstance(code, core.Function)
        if role == "deleter":
            parts.members.append(Member(f"{spelled}$delete", code, line=item.line))
        elif role == "setter":
            parts.members.append(Member(spelled, code, "set ", item.line))
        elif role == "property" and not code.is_generator:
            parts.members.append(Member(spelled, code, "get ", item.line))
        else:
            result = core.method(core.THIS, f"{spelled}$get")
            if role == "cached_property":
                result = cx.run("define", core.THIS, core.const(spelled), result)
                value = core.name("value")
                setter = core.arrow([value], cx.run("define", core.THIS, core.const(spelled), value))
                parts.members.append(Member(spelled, setter, "set ", item.line))
            parts.members += [
                Member(f"{spelled}$get", code, line=item.line),
                Member(spelled, core.arrow([], result), "get ", item.line),
            ]


def _decorated_accessor(cx: Context, item: n.Decorator, hidden: str, parts: _Parts) -> Expr:
    """An accessor that calls the decorated function, which the prototype keeps under the name `hidden`."""
    setup: list[Expr] = []
    function = decorate(wrappers(cx, item.original_decorators[1:], setup), function_value(cx, item.func, parts.info))
    owner = class_code(cx, parts.info)
    assert owner
    slot = core.attr(owner, "prototype", hidden)
    parts.after += core.at_line([*map(core.do, setup), core.assign(slot, function)], item.line)
    given: list[Expr] = [core.name("value")] * (len(item.func.arguments) > 1)
    return core.arrow(given, core.call(slot, core.THIS, *given))


def _add_generated(cx: Context, parts: _Parts, fields: list[record_classes.Field]) -> None:
    info, members = parts.info, parts.members
    members += record_classes.tuple_comparisons(cx, info)
    if "namedtuple" in info.metadata:
        members += record_classes.named_tuple_members(cx, info, fields)
    elif "dataclass" in info.metadata:
        members += record_classes.dataclass_members(cx, info, fields)
        if (
            dataclass_option(info, "init", True)
            and info.names.get("__init__", n.SymbolTableNode(0, None)).plugin_generated
        ):
            init = record_classes.dataclass_init(cx, info, fields)
            init.body[:0] = [core.do(core.call(core.name("super")))] * (parts.is_native and parts.has_base)
            members.append(Member("constructor" if parts.is_native else "__init__", init))
    if info.metaclass_type and info.metaclass_type.type.fullname == "abc.ABCMeta":
        # mypy refuses a direct call of an abstract class. This is for one that is passed around.
        is_inherited = any(base.is_abstract for base in info.mro[1:])
        members += [Member("$isAbstract", core.const(info.is_abstract), "static ")] * (info.is_abstract or is_inherited)
    names = {member.name for member in members}
    # Python copies a named tuple's methods to a class that has a hash already.
    if "__eq__" in names and "__hash__" not in names and "namedtuple" not in info.metadata:
        members.append(record_classes.unhashable())
    if "__next__" in names and info.has_base("typing.Iterator") and "__iter__" not in names:
        members.append(Member("__iter__", core.arrow([], core.THIS)))
    is_root = len(hierarchy.lineage(cx, info)) == 1 and origin(cx, info.module_name) == "dialect"
    if is_root and not parts.is_native and not info.is_named_tuple:
        given = core.spread(core.name("args"))
        body = [core.do(core.call(core.name("super")))] * parts.has_base + [
            core.do(core.method(core.THIS, "__init__", given))
        ]
        members.append(Member("constructor", core.Function([given], body)))
        members += [Member("__init__", core.Function([], [ast.Return(core.NULL)]))] * ("__init__" not in names)
