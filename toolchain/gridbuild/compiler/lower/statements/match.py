"""Lowers `match`. A pattern becomes one test; its names are bound only once all of it has matched."""

from mypy import nodes as n
from mypy import patterns as p
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.classes.class_objects import class_choices, instance_test
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.expressions.attributes import access_on, read_code
from gridbuild.compiler.lower.expressions.comparisons import compare
from gridbuild.compiler.lower.flow import FlowState
from gridbuild.compiler.lower.statements.assignment import store
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import represented, with_items_as
from gridbuild.compiler.lower.values.loaded_records import is_loaded
from gridbuild.compiler.lower.values.truth import condition, truth
from gridbuild.compiler.typecheck.static_type import ANYTHING, UNKNOWN, StaticType, atom_is
from gridbuild.compiler.typecheck.walk import plain_name

# Each captured name, with the temporary that holds its value.
Captures = dict[str, tuple[n.NameExpr, Expr]]
_MATCH_THEMSELVES = ("bool", "dict", "float", "frozenset", "int", "list", "set", "str", "tuple")


def lower_match(cx: Context, statement: n.MatchStmt) -> list[Stmt]:
    setup: list[Expr] = []
    subject = cx.value(statement.subject)
    # mypy has typed the captures for the narrowed subject alone.
    is_stale = subject.narrowed and subject.narrowed != subject.type.without_none
    captured = ANYTHING if is_stale or is_loaded(cx, subject.type) else UNKNOWN
    if is_loaded(cx, subject.type):
        subject = subject.with_code(represented(cx, subject, ANYTHING).code)
    subject = Value(cx.copy(subject.code, setup), subject.type)
    # A case whose guard fails has bound its names all the same.
    start, exits = cx.scope.flow.anywhere_in(*statement.patterns), list[FlowState]()
    cases = []
    for pattern, guard, block in zip(statement.patterns, statement.guards, statement.bodies, strict=True):
        with cx.branch(start, exits):
            captures: Captures = {}
            tests = []
            with cx.reporting(pattern):
                tests = _match(cx, pattern, subject, captures)
            binding = [step for name, code in captures.values() for step in store(cx, name, Value(code, captured))]
            if guard:
                tests, binding = [*tests, js.after(binding, condition(cx, guard))], []
            cases.append((tests, [*map(js.do, binding), *cx.block(block)]))
    may_match_none = bool(cases[-1][0])
    cx.scope.flow = FlowState.join(*exits, start) if may_match_none else FlowState.join(*exits)
    chain: list[Stmt] = []
    for tests, body in reversed(cases):
        chain = [js.when(js.all_of(tests), body, chain)] if tests else body
    return [*map(js.do, setup), *chain]


def _run(step: Expr) -> Expr:
    return js.after([step], js.const(True))


def _capture(cx: Context, name: n.NameExpr | None, value: Value, captures: Captures) -> list[Expr]:
    if not name:
        return []
    if plain_name(name) not in captures:
        captures[plain_name(name)] = (name, cx.temporary())
    code = represented(cx, value, cx.types.of_variable(name.node)).code
    return [_run(js.Store(captures[plain_name(name)][1], code))]


def _inner(cx: Context, pattern: p.Pattern, part: Value, captures: Captures) -> list[Expr]:
    """Match a part of the subject, reading it once."""
    if isinstance(pattern, p.AsPattern) and not pattern.pattern:
        return _capture(cx, pattern.name, part, captures)
    setup: list[Expr] = []
    part = cx.held(part, setup)
    return [*map(_run, setup), *_match(cx, pattern, part, captures)]


def _match(cx: Context, pattern: p.Pattern, subject: Value, captures: Captures) -> list[Expr]:
    """The tests that must all hold. None at all for a pattern that always matches and binds nothing."""
    match pattern:
        case p.AsPattern():
            tests = _match(cx, pattern.pattern, subject, captures) if pattern.pattern else []
            return [*tests, *_capture(cx, pattern.name, subject, captures)]
        case p.OrPattern():
            options = [_match(cx, each, subject, captures) for each in pattern.patterns]
            return [js.any_of([js.all_of(option) for option in options])]
        case p.ValuePattern():
            return [truth(cx, compare(cx, "==", subject, cx.value(pattern.expr)))]
        case p.SingletonPattern():
            return [js.op(subject.code, "===", js.const(pattern.value))]
        case p.SequencePattern():
            return _sequence(cx, pattern, subject, captures)
        case p.MappingPattern():
            return _mapping(cx, pattern, subject, captures)
    assert isinstance(pattern, p.ClassPattern)
    return _class(cx, pattern, subject, captures)


def _sequence(cx: Context, pattern: p.SequencePattern, subject: Value, captures: Captures) -> list[Expr]:
    parts, count = pattern.patterns, len(pattern.patterns)
    star = next((at for at, part in enumerate(parts) if isinstance(part, p.StarredPattern)), None)
    tests: list[Expr] = []
    if star is not None:
        subject = with_items_as(cx, subject, subject.type.item)
    items = subject.code
    if not subject.type.is_array:
        items = cx.temporary()
        tests.append(js.op(js.Store(items, cx.run("sequenceItems", subject.code)), "!==", js.NULL))
    length = js.attr(items, "length")
    tests.append(js.op(length, "===", js.const(count)) if star is None else js.op(length, ">=", js.const(count - 1)))
    for at, part in enumerate(parts):
        if isinstance(part, p.StarredPattern):
            end = js.op(length, "-", js.const(count - at - 1))
            tests += _capture(cx, part.capture, Value(js.method(items, "slice", js.const(at), end)), captures)
        else:
            index = js.const(at) if star is None or at < star else js.op(length, "-", js.const(count - at))
            typ = _item_type(subject.type, at, count if star is None else None)
            tests += _inner(cx, part, Value(js.index(items, index), typ), captures)
    return tests


def _item_type(typ: StaticType, position: int, count: int | None) -> StaticType:
    if typ.is_open:
        return UNKNOWN
    found: list[t.ProperType] = []
    for atom in typ.atoms:
        one = StaticType((atom,))
        if one.fixed_items is not None and count is not None:
            found += one.fixed_items[position].atoms if len(one.fixed_items) == count else ()
        elif atom_is(atom, "typing.Sequence") and not atom_is(atom, "builtins.str"):
            if not one.item.atoms:
                return UNKNOWN
            found += one.item.atoms
    return StaticType.of(*found)


def _mapping(cx: Context, pattern: p.MappingPattern, subject: Value, captures: Captures) -> list[Expr]:
    is_dict = subject.type.is_a("builtins.dict")
    tests = [] if is_dict else [cx.run("isMapping", subject.code)]
    has, read = ("dictHas", "dictItem") if is_dict else ("contains", "getitem")
    mappings = StaticType(
        tuple(atom for atom in subject.type.atoms if atom_is(atom, "typing.Mapping", "builtins.dict"))
    )
    keys = [cx.code(key) for key in pattern.keys]
    for node, key, part in zip(pattern.keys, keys, pattern.values, strict=True):
        name = node.value if isinstance(node, n.StrExpr) else None
        types = [StaticType((atom,)).value_at(name) for atom in mappings.atoms]
        known = not subject.type.is_open and not is_loaded(cx, subject.type) and all(typ.atoms for typ in types)
        typ = StaticType.of(*(atom for typ in types for atom in typ.atoms)) if known else UNKNOWN
        tests += [
            cx.run(has, subject.code, key),
            *_inner(cx, part, Value(cx.run(read, subject.code, key), typ), captures),
        ]
    if pattern.rest:
        tests += _capture(cx, pattern.rest, Value(cx.run("withoutKeys", subject.code, js.array(keys))), captures)
    return tests


def _class(cx: Context, pattern: p.ClassPattern, subject: Value, captures: Captures) -> list[Expr]:
    (info,) = choices = class_choices(cx, pattern.class_ref)
    if not isinstance(info, n.TypeInfo):
        raise Refusal(pattern, "a class pattern must name a class", "write the class's own name")
    tests = [instance_test(cx, subject, choices)]
    if info.module_name == "builtins" and info.name in _MATCH_THEMSELVES and pattern.positionals:
        tests += _match(cx, pattern.positionals[0], subject, captures)
        names: list[str] = []
    else:
        names = _match_args(info)[: len(pattern.positionals)]
    instance = Value(subject.code, StaticType((t.Instance(info, [t.UninhabitedType() for _ in info.type_vars]),)))
    parts = [*pattern.positionals[: len(names)], *pattern.keyword_values]
    for name, part in zip([*names, *pattern.keyword_keys], parts, strict=True):
        symbol = info.get(name)
        typ = StaticType.of(symbol.type) if symbol and isinstance(symbol.node, n.Var) else UNKNOWN
        code = read_code(cx, access_on(cx, instance, name), pattern.class_ref, typ)
        tests += _inner(cx, part, Value(code, typ), captures)
    return tests


def _match_args(info: n.TypeInfo) -> list[str]:
    symbol = info.get("__match_args__")
    declared = t.get_proper_type(symbol.type) if symbol else None
    items = t.get_proper_types(declared.items) if isinstance(declared, t.TupleType) else []
    literals = [getattr(item, "last_known_value", None) or item for item in items]
    return [str(each.value) for each in literals if isinstance(each, t.LiteralType)]
