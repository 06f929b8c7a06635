"""A call's arguments, and how they meet the parameters.

A function takes each parameter in a slot of its own, keyword-only ones too, and `undefined` where one
is left out. So keywords are placed at build time. A function with `**kwargs`, or with parameters after
`*args`, is *open*: it takes its keywords in one last argument and places them itself.
"""

from collections.abc import Sequence
from dataclasses import field, replace
from itertools import chain, repeat

from mypy import nodes as n
from mypy import types as t
from mypy.argmap import map_actuals_to_formals

from gridbuild.compiler.analysis.features import ANY_KEYWORD, SIGNATURES, Features
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.js.effects import commute
from gridbuild.compiler.lower.calls.float_arguments import as_passed
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.names.resolve import find_scope
from gridbuild.compiler.lower.scope import FunctionScope
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.dict_records import can_be_record, new_record
from gridbuild.compiler.lower.values.float_boxes import stored
from gridbuild.compiler.lower.values.type_checks import coerce_spread, verified
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.static_type import ANYTHING, UNKNOWN, StaticType
from gridbuild.compiler.typecheck.walk import written_name
from gridbuild.support.dataclass import dataclass


@dataclass(frozen=True)
class Argument:
    value: Value
    name: str | None = None
    # 1 for `*items`, 2 for `**mapping`.
    stars: int = 0
    # The type of the parameter that mypy matched it to.
    formal: StaticType = UNKNOWN
    # Whether the callee may print the value's attributes, as `"{0.x}".format` does.
    shows_attributes: bool = False


@dataclass(frozen=True)
class Parameter:
    # None for one that is positional only.
    name: str | None
    kind: n.ArgKind
    declared: t.Type | None = field(default=None, compare=False)

    @property
    def is_generic(self) -> bool:
        """Whether its type is a type variable or `Any`."""
        options = t.flatten_nested_unions([self.declared]) if self.declared else []
        return any(isinstance(each, t.TypeVarType | t.AnyType) for each in t.get_proper_types(options))


@dataclass(frozen=True)
class Signature:
    parameters: tuple[Parameter, ...]

    @staticmethod
    def of(function: n.FuncItem | t.CallableType, *, skip: int = 0) -> "Signature":
        declared = function if isinstance(function, t.CallableType) else function.type
        types = declared.arg_types if isinstance(declared, t.CallableType) else []
        pairs = list(map(Parameter, function.arg_names, function.arg_kinds, chain(types, repeat(None))))
        return Signature(tuple(pairs[skip if pairs and pairs[0].kind.is_positional() else 0 :]))

    @property
    def is_open(self) -> bool:
        kinds = [parameter.kind for parameter in self.parameters]
        return n.ARG_STAR2 in kinds or n.ARG_STAR in kinds[:-1]

    @property
    def names(self) -> set[str]:
        return {each.name for each in self.parameters if each.name and not each.kind.is_star()}

    @property
    def text(self) -> str:
        """The form that the runtime reads: `/ x y= :key= * **`."""
        words = []
        for each in self.parameters:
            stars = {n.ARG_STAR: "*", n.ARG_STAR2: "**"}.get(each.kind)
            words.append(stars or ":" * each.kind.is_named() + (each.name or "/") + "=" * each.kind.is_optional())
        return " ".join(words)

    def bind(self, arguments: Sequence[Argument]) -> list[list[Argument]] | None:
        """The arguments for each parameter, or None where that shows only at run time or they do not fit."""
        slots: list[list[Argument]] = [[] for _ in self.parameters]
        kinds = [parameter.kind for parameter in self.parameters]
        position = 0
        for argument in arguments:
            if argument.name is None and argument.stars < 2:
                if position == len(kinds) or kinds[position].is_named(star=True):
                    return None
                if argument.stars and kinds[position] != n.ARG_STAR:
                    return None
                slots[position].append(argument)
                position += kinds[position] != n.ARG_STAR
            elif argument.name in self.names:
                slot = slots[[parameter.name for parameter in self.parameters].index(argument.name)]
                if slot:
                    return None
                slot.append(argument)
            elif n.ARG_STAR2 in kinds and not (argument.stars and self.names):
                slots[-1].append(argument)
            else:
                return None
        return slots if all(slot or not kind.is_required() for slot, kind in zip(slots, kinds, strict=True)) else None


def as_stored(cx: Context, arguments: Sequence[Argument]) -> list[Argument]:
    """Arguments that go into a container, or to code that does not know their types."""
    return [each if each.stars else replace(each, value=stored(cx, each.value)) for each in arguments]


# `(*args, **kwargs)`
TAKES_ANYTHING = Signature((Parameter(None, n.ARG_STAR), Parameter(None, n.ARG_STAR2)))


def lower_arguments(cx: Context, call: n.CallExpr, *, start: int = 0) -> list[Argument]:
    arguments = []
    written = list(zip(call.args, call.arg_kinds, call.arg_names, _formals(cx, call), strict=True))
    for node, typ, name, formal in written[start:]:
        stars = 1 if typ is n.ARG_STAR else 2 if typ is n.ARG_STAR2 else 0
        value = cx.value(_gathered(cx, node) if stars == 1 else node)
        value = _as_gathered(cx, value, stars) if stars else value
        code = coerce_spread(cx, value, _places(cx, call, node)) if stars else verified(cx, value, formal)
        if code is not value.code:
            value = (
                value.with_code(code)
                if stars
                else Value(as_passed(cx, call, value.with_code(code), node, formal).code, formal, node)
            )
        else:
            value = as_passed(cx, call, value, node, formal)
        if stars == 1 and (items := value.type.fixed_items):
            setup: list[Expr] = []
            whole = cx.hold(value.code, setup)
            parts = [js.index(js.after(setup * (at == 0), whole), at) for at in range(len(items))]
            arguments += [Argument(Value(part, item)) for part, item in zip(parts, items, strict=True)]
        else:
            arguments.append(Argument(value, name, stars, formal))
    return arguments


def _gathered(cx: Context, node: n.Expression) -> n.Expression:
    """`tuple(node)` for an iterator that is made only to be spread, since a plain loop can fill that."""
    typ = cx.type_of(node)
    if not isinstance(node, n.GeneratorExpr | n.CallExpr) or not typ.is_a("typing.Iterator") or not typ.item.atoms:
        return node
    callee, info = n.NameExpr("tuple"), cx.builtin("tuple").infos[0]
    callee.node = info
    made = n.CallExpr(callee, [node], [n.ARG_POS], [None])
    made.set_line(node)
    cx.types.replaced[made] = t.Instance(info, [t.UnionType.make_union(typ.item.atoms)])
    return made


def _as_gathered(cx: Context, value: Value, stars: int) -> Value:
    """Without an annotation, mypy does not say that a function's own `*args` is a tuple and its `**kwargs` a dict."""
    name = value.node.name if isinstance(value.node, n.NameExpr) and value.type.is_open else ""
    scope = find_scope(cx, name) if name else None
    if not isinstance(scope, FunctionScope) or name not in scope.bound_once:
        return value
    kind, built_in = (n.ARG_STAR, "tuple") if stars == 1 else (n.ARG_STAR2, "dict")
    if not any(each.variable.name == name and each.kind == kind for each in scope.function.arguments):
        return value
    return replace(value, type=StaticType((t.Instance(cx.builtin(built_in).infos[0], [*ANYTHING.atoms] * stars),)))


def _places(cx: Context, call: n.CallExpr, spread: n.Expression) -> dict[str | int, StaticType]:
    """The parameters that `*spread` may fill, by the position of the item, or that `**spread` may, by name."""
    callee, at = t.get_proper_type(cx.types.get(call.callee)), call.args.index(spread)
    if not isinstance(callee, t.CallableType):
        return {}
    formals = list(zip(callee.arg_names, callee.arg_kinds, callee.arg_types, strict=True))
    if call.arg_kinds[at] == n.ARG_STAR2:
        return {name: StaticType.of(declared) for name, typ, declared in formals if name and not typ.is_star()}
    types = [StaticType.of(declared) for _, typ, declared in formals if typ.is_positional()]
    return dict(enumerate(types[at:])) if set(call.arg_kinds[:at]) <= {n.ARG_POS} else {}


def _formals(cx: Context, call: n.CallExpr) -> list[StaticType]:
    found = [UNKNOWN] * len(call.args)
    callee = t.get_proper_type(cx.types.get(call.callee))
    if isinstance(callee, t.CallableType):
        anything = t.AnyType(t.TypeOfAny.special_form)
        mapping = map_actuals_to_formals(
            call.arg_kinds, call.arg_names, callee.arg_kinds, callee.arg_names, lambda _: anything
        )
        for formal, actuals in zip(callee.arg_types, mapping, strict=True):
            for actual in actuals:
                # After `*items`, only a name says where an argument goes.
                is_placed = call.arg_names[actual] or call.arg_kinds[: actual + 1].count(n.ARG_POS) > actual
                found[actual] = StaticType.of(formal) if is_placed else UNKNOWN
    return found


def settle(cx: Context, arguments: Sequence[Argument], setup: list[Expr]) -> list[Argument]:
    """The arguments, run now and in order, so that their code can be moved or repeated."""
    return [replace(argument, value=cx.held(argument.value, setup)) for argument in arguments]


def is_in_order(arguments: Sequence[Argument], slots: list[list[Argument]]) -> bool:
    """Whether running the arguments slot by slot is the same as running them as written."""
    placed = [argument for slot in slots for argument in slot]
    if all(a is b for a, b in zip(arguments, placed, strict=True)):
        return True
    return commute(argument.value.code for argument in arguments)


def positional(cx: Context, arguments: Sequence[Argument]) -> list[Expr]:
    return [item_code(cx, each.value, each.stars) for each in arguments if each.name is None and each.stars < 2]


def item_code(cx: Context, value: Value, stars: int) -> Expr:
    if not stars:
        return value.code
    return js.spread(value.code if value.type.is_array else cx.run("toList", value.code))


def keywords(cx: Context, arguments: Sequence[Argument]) -> Expr:
    """The keyword arguments as a new Dict, or `undefined` for none."""
    names = [each.name for each in arguments if each.name]
    if cx.scope.functions and not any(each.stars == 2 for each in arguments) and can_be_record(cx, names):
        return new_record(cx, names, [each.value.code for each in arguments if each.name])
    parts: list[Expr] = []
    for each in arguments:
        if each.name:
            parts += [js.const(each.name), each.value.code]
        elif each.stars == 2:
            parts += [js.NULL, each.value.code]
    return cx.run("gatherKeywords", js.array(parts)) if parts else js.UNDEFINED


def announce_keywords(cx: Context, arguments: Sequence[Argument]) -> None:
    """These keywords may reach any function, which must then know its parameters' names."""
    names = {each.name for each in arguments if each.name}
    # The library only ever passes on keywords that a game has announced.
    if any(each.stars == 2 for each in arguments) and not is_library(cx.module):
        names.add(ANY_KEYWORD)
    cx.require(Features(keywords=frozenset(names)))


def for_slots(cx: Context, signature: Signature, arguments: Sequence[Argument]) -> list[Expr]:
    """The JavaScript arguments for a function written in Python whose signature is known."""
    if cx.features.boxed_items and any(each.is_generic or each.kind.is_star() for each in signature.parameters):
        arguments = as_stored(cx, arguments)
    if signature.is_open:
        announce_keywords(cx, [each for each in arguments if each.name not in signature.names])
        named = keywords(cx, arguments)
        tail = [] if named is js.UNDEFINED else [js.New(cx.runtime("Keywords"), [named])]
        return [*positional(cx, arguments), *tail]
    slots = signature.bind(arguments)
    if slots is None and not any(each.stars for each in arguments):
        names = ", ".join(each.name or "a value" for each in signature.parameters)
        raise Refusal(None, "this form of the call is not available in game code", f"it takes ({names})")
    if slots is None and (spread := _spread_over(cx, signature, arguments)):
        return spread
    if slots is None:
        given = js.array(positional(cx, arguments))
        return [js.spread(cx.run("arrange", js.const(signature.text), given, keywords(cx, arguments)))]
    setup: list[Expr] = []
    if not is_in_order(arguments, slots):
        slots = signature.bind(settle(cx, arguments, setup)) or []
    codes: list[Expr] = []
    for parameter, slot in zip(signature.parameters, slots, strict=True):
        if parameter.kind == n.ARG_STAR:
            codes += positional(cx, slot)
        else:
            codes.append(slot[0].value.code if slot else js.UNDEFINED)
    codes = js.trimmed(codes)
    # The setup goes inside the first argument, after the function and its receiver have been worked out.
    return [js.after(setup, codes[0]), *codes[1:]] if setup else codes


def _spread_over(cx: Context, signature: Signature, arguments: Sequence[Argument]) -> list[Expr]:
    """`f(a, *items)` with an argument for each parameter, which the engine can inline. Empty, with keywords or `*`."""
    kinds = [each.kind for each in signature.parameters]
    if any(each.name or each.stars == 2 for each in arguments) or not all(kind.is_positional() for kind in kinds):
        return []
    *first, last = arguments
    if any(each.stars for each in first) or len(first) >= len(kinds):
        return []
    items = last.value.code if last.value.type.is_array else cx.run("toList", last.value.code)
    least, most, setup = kinds.count(n.ARG_POS) - len(first), len(kinds) - len(first), list[Expr]()
    rules = js.const(least), js.const(most), js.const(signature.text), js.const(len(first))
    items = cx.copy(cx.run("spreadOver", items, *rules), setup)
    return [*positional(cx, first), *(js.index(js.after(setup * (at == 0), items), at) for at in range(most))]


def call_unknown(cx: Context, function: Value, arguments: Sequence[Argument]) -> Expr:
    """Call a value that may be any callable."""
    arguments = as_stored(cx, arguments)
    if function.type.has_any and cx.features.stubs and not is_library(cx.module):
        function = function.with_code(cx.run("callableAtBorder", function.code))
    if passing := _passed_on(cx, function, arguments):
        return passing
    if any(each.name or each.stars == 2 for each in arguments):
        announce_keywords(cx, arguments)
        if not is_library(cx.module):
            return cx.run("callCounted", function.code, js.array(positional(cx, arguments)), keywords(cx, arguments))
        return cx.run("callWith", function.code, js.array(positional(cx, arguments)), keywords(cx, arguments))
    declared = function.type.only
    if isinstance(declared, t.CallableType) and not declared.is_var_arg and not declared.is_kw_arg:
        return js.call(function.code, *for_slots(cx, Signature.of(declared), arguments))
    if any(each.stars for each in arguments) and not is_library(cx.module):
        # The data decides how many there are, and a game may rely on the TypeError for a wrong number.
        cx.require(SIGNATURES)
        return cx.run("callCounted", function.code, js.array(positional(cx, arguments)))
    is_loose = function.type.has_any or (isinstance(declared, t.CallableType) and declared.is_ellipsis_args)
    if is_loose and not is_library(cx.module):
        cx.require(SIGNATURES)
        return js.call(cx.run("counted", function.code, js.const(len(arguments))), *positional(cx, arguments))
    return js.call(function.code, *positional(cx, arguments))


def _passed_on(cx: Context, function: Value, arguments: Sequence[Argument]) -> Expr | None:
    """`function(self, *args, **kwargs)`, in a form that the engine can inline for as long as there are no keywords."""
    named = [each for each in arguments if each.name or each.stars == 2]
    spread = [each for each in arguments if each.stars == 1]
    if len(spread) != 1 or not all(js.is_steady(each.value.code) for each in arguments):
        return None
    if not spread[0].value.type.is_array or not all(
        each.stars and each.value.type.is_a("builtins.dict") for each in named
    ):
        return None
    setup: list[Expr] = []
    callee, given = cx.hold(function.code, setup), positional(cx, arguments)
    if is_library(cx.module):
        code = js.call(callee, *given)
        general = cx.run("callWith", callee, js.array(given), keywords(cx, arguments)) if named else code
    else:
        cx.require(SIGNATURES)
        count = js.op(js.attr(spread[0].value.code, "length"), "+", js.const(len(given) - 1))
        code = js.call(cx.run("counted", callee, count), *given)
        general = cx.run("callSpread", callee, keywords(cx, arguments), *given) if named else code
    if named:
        has_any = js.any_of([js.op(js.attr(each.value.code, "size"), ">", js.const(0)) for each in named])
        code = js.choose(has_any, general, code)
    return js.after(setup, code)


def described(cx: Context, function: Expr, name: str, signature: Signature, *, is_method: bool = False) -> Expr:
    """A function with its name and parameters attached, if the program ever asks for those."""
    asked = cx.features.keywords
    wants_parameters = bool(asked) and (ANY_KEYWORD in asked or signature.is_open or bool(asked & signature.names))
    if not wants_parameters and not cx.features.names:
        return function
    return cx.run(
        "describeMethod" if is_method else "describe", function, js.const(written_name(name)), js.const(signature.text)
    )
