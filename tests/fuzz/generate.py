"""Makes a whole well-typed program from a seed, by filling the holes of the grammar's templates.

`main()` is written first, and then only the variables, functions and classes that it turns out to use. That keeps
programs small, and so quick to compile and to shrink.
"""

import ast
import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from random import Random

from tests.fuzz import definitions, grammar
from tests.fuzz.grammar import LITERALS, TYPES
from tests.fuzz.modules import into_modules

_HOLE = re.compile(r"([$@])(?!property|level|\w+method|dataclass|contextmanager)([A-Za-z]+)((?:~\w)*)")
_WORD = re.compile(r"\w+")
_WIDENED = ["maybe", "either", "seq", "fn", "stream", "unit"]
_ODD_NAMES = ["new", "this", "var", "arguments", "undefined", "Math", "length", "delete"]
_BODIES = {"body": (), "yields": (*grammar.YIELDS,), "exchanges": (*grammar.EXCHANGES,)}


@dataclass(frozen=True)
class Scope:
    variables: dict  # kind -> what may be assigned here. No other kind is used.
    own: tuple = ()  # the names that a closure must declare nonlocal
    bound: str = ""  # the loop variables and parameters in reach, a letter each
    functions: tuple = ()  # those that may be called
    leave: tuple = ("raise Oops(0)",)  # the statements that may leave the block
    yields: tuple = ()
    allows_walrus: bool = True


def _indent(text, by=" "):
    return "\n".join(by + line for line in text.splitlines())


def _guarded(statements):
    return f"try:\n{_indent(statements)}\nexcept Exception as error:\n failed(error)"


def _record(kinds):
    forms = {"float": "str({})", "bag": "sorted({})", "fn": "callable({})", "stream": "bool({})", "coro": "bool({})"}
    return f"out({', '.join(forms.get(kind, '{}').format(name) for name, kind in kinds.items())})"


@cache
def _kinds_in(template):
    named = {"unit"} if re.search("Unit|Boss|Rules", template) else set()
    return named | {kind for _, kind, _ in _HOLE.findall(template) if kind in TYPES}


class Writer:
    def __init__(self, seed):
        self.random = Random(seed)
        self.ids = count(1)
        # Variables of unknown type take the compiler's generic paths.
        self.share_of_any = self.random.choice([0, 0, 0.5])
        kinds = grammar.BASIC + self.random.sample(grammar.OPTIONAL, self.random.randint(2, 6))
        self.globals = {kind: [f"g_{kind}"] for kind in kinds}
        self.templates = set()

    def pick(self, templates, scope):
        return self.random.choice([each for each in templates if _kinds_in(each) <= scope.variables.keys()] or [None])

    def fill(self, template, scope, depth, wanted=None):
        self.templates.add(template)
        choice = self.random.choice
        among = {"T": TYPES, "P": grammar.PRINTABLE, "O": grammar.ORDERED}
        kinds = {"K": wanted} | {sign: choice([k for k in scope.variables if k in among[sign]]) for sign in among}
        variables = {}
        number = next(self.ids)
        if re.search(r" for |lambda|^def |^class ", template):
            scope = replace(scope, allows_walrus=False)

        def fill_hole(hole):
            sign, kind, names = hole.groups()
            kind = kinds.get(kind, kind)
            if sign == "@":
                places = [each for each in scope.variables[kind] if "." not in each or ":=" not in template]
                return variables.setdefault(kind, choice(places))
            inner = replace(scope, bound=scope.bound + names.replace("~", "")) if names else scope
            if kind == "id":
                return str(number)
            if kind in ("block", "loop", "closure", "leave", *_BODIES):
                margin = template[: hole.start()].rpartition("\n")[2]
                return _indent(self.nested(kind, inner, depth), margin).lstrip()
            return self.expression(kind, inner, min(depth, 2))

        return _HOLE.sub(fill_hole, template)

    def expression(self, kind, scope, depth):
        if kind == "test":
            kind = self.random.choice(["bool"] * 6 + [kind for kind in scope.variables if kind != "fn"])
        if kind in ("small", "ranged"):
            return self.fill(self.pick(grammar.SMALL if kind == "small" else grammar.RANGED, scope), scope, depth - 1)
        if kind in definitions.CALLS:
            function, kind, templates = definitions.CALLS[kind]
            template = self.pick(templates, scope) if function in scope.functions else None
        elif depth <= 0 or self.random.random() < 0.25:
            template = None
        else:
            template = self.pick(grammar.ANY_KIND if self.random.random() < 0.2 else grammar.EXPRESSIONS[kind], scope)
        if not template or (":=" in template and not scope.allows_walrus):
            return self.leaf(kind, scope)
        # mypy refuses to test the truth of a function.
        if kind == "fn" and re.search(" or | and ", template):
            return self.leaf(kind, scope)
        return self.fill(template, scope, depth - 1, kind)

    def leaf(self, kind, scope):
        if self.random.random() < 0.3:
            return self.random.choice(LITERALS[kind])
        bound = [name for name in scope.bound if grammar.BOUND_NAMES[name] == kind]
        name = self.random.choice(scope.variables[kind] + bound * 2)
        # An assignment narrows a variable, and the templates count on the declared type.
        return f"as_{kind}({name})" if kind in ("maybe", "either", "seq", "fn") else name

    def nested(self, kind, scope, depth):
        if kind == "leave":
            return self.fill(self.random.choice(scope.leave), scope, depth)
        if kind in _BODIES:
            ending = "return" if kind == "yields" else "return $int"
            return self.body(replace(scope, yields=_BODIES[kind], leave=(ending,)), 1)
        if kind == "closure":
            scope = replace(scope, bound="ij", leave=("return $int",), yields=(), allows_walrus=True)
            text = f"{self.block(scope, depth - 1)}\n{self.fill('return $int', scope, 2)}"
            return "\n".join([*self.reaching(text, "nonlocal", scope.own), *self.reaching_globals(text), text])
        if kind == "loop":
            scope = replace(scope, leave=(*scope.leave, "break", "continue"))
        return self.block(scope, depth - 1)

    def block(self, scope, depth):
        return "\n".join(self.statement(scope, depth) for _ in range(self.random.choice([1, 1, 2])))

    def statement(self, scope, depth):
        roll = self.random.random()
        if depth > 0 and roll < 0.2 * depth:
            template = self.pick(grammar.COMPOUND_STATEMENTS, scope)
            is_class_in_loop = template.startswith("class") and "break" in scope.leave
            if not is_class_in_loop and ("managed" not in template or "managed" in scope.functions):
                return self.fill(template, scope, depth)
        if scope.yields and roll > 0.6:
            return self.fill(self.pick(scope.yields, scope), scope, 1)
        return self.fill(self.pick(grammar.SIMPLE_STATEMENTS, scope), scope, self.random.randint(1, 2))

    def reaching(self, text, keyword, names):
        words = _WORD.findall(text)
        used = [name for name in names if name in words]
        return [f"{keyword} {', '.join(used)}"] if used else []

    def reaching_globals(self, text):
        return self.reaching(text, "global", [name for (name,) in self.globals.values()])

    def declare(self, kind, name):
        is_any = kind != "float" and self.random.random() < self.share_of_any
        return f"{name}: {'Any' if is_any else TYPES[kind]} = {self.random.choice(LITERALS[kind])}"

    def steps(self, scope, length):
        """Runs of statements that each survive an exception. Each ends by recording the variables that it names."""
        visible = {name: kind for kind, names in scope.variables.items() for name in names}
        for step in range(length):
            # An early return would waste the rest of a long body.
            here = scope if step == length - 1 else replace(scope, leave=Scope.leave)
            statements = f"{self.statement(here, 2)}\n{self.statement(here, 1)}"
            words = _WORD.findall(statements)
            yield _guarded(f"{statements}\n{_record({name: visible[name] for name in visible if name in words})}")

    def body(self, scope, length):
        odd = self.random.sample(_ODD_NAMES, 2)
        own = {odd.pop() if odd else f"{kind}{next(self.ids)}": kind for kind in ["int", *scope.variables]}
        variables = {kind: [n for n in own if own[n] == kind] * 3 + outer for kind, outer in scope.variables.items()}
        scope = replace(scope, variables=variables, own=tuple(own), allows_walrus=True)
        lines = [self.fill("yield $int", scope, 0)] if scope.yields else []
        text = "\n".join([*lines, *self.steps(scope, length), self.fill(scope.leave[0], scope, 1)])
        declared = [self.declare(own[name], name) for name in own if name in _WORD.findall(text)]
        return "\n".join([*self.reaching_globals(text), *declared, text])

    def wanted(self):
        """Each definition that a program can have, in order: its name, its shapes, and the scope to fill it in."""
        plain = Scope({kind: names for kind, names in self.globals.items() if kind != "unit"}, allows_walrus=False)
        widen = {kind: f"def as_{kind}(value: {TYPES[kind]}) -> {TYPES[kind]}:\n return value" for kind in _WIDENED}

        def variables(kinds):
            yield from ((f"as_{kind}", [widen[kind]], plain) for kind in kinds if kind in widen)
            yield from ((f"g_{kind}", [self.declare(kind, f"g_{kind}")], plain) for kind in kinds)

        yield from ((name, shapes, plain) for name, shapes in definitions.SUPPORT.items())
        yield from variables([kind for kind in TYPES if kind != "unit"])
        yield from ((name, shapes, plain) for name, shapes in definitions.CLASSES.items())
        yield from variables(["unit"])
        for at, (name, shapes) in enumerate(definitions.FUNCTIONS.items()):
            yield name, shapes, Scope(self.globals, functions=(*definitions.FUNCTIONS,)[:at], allows_walrus=False)

    def defined(self, text):
        """The definitions that `text` needs, and those that they need."""
        wanted, made = list(self.wanted()), {}
        members = definitions.MEMBERS + [each for each in definitions.OVERRIDES if self.random.random() < 0.3]
        variables = {kind: names for kind, names in self.globals.items() if kind != "unit"}
        method = Scope(variables | {"int": ["g_int", "self.hp", "self.count"]}, allows_walrus=False)
        before = None
        while made != before:
            before, words = dict(made), set(_WORD.findall("\n".join([text, *made.values()])))
            for name, shapes, scope in wanted:
                if name in words and name not in made:
                    made[name] = self.fill(self.random.choice(shapes), scope, 1)
            templates = "\n".join(self.templates)
            for member in [each for each in members if each[0] in made and re.search(each[1], templates)]:
                members.remove(member)
                made[member[0]] += "\n" + _indent(self.fill(member[2], method, 1))
        return [made[name] for name, _, _ in wanted if name in made]

    def program(self):
        scope = Scope(self.globals, functions=(*definitions.FUNCTIONS,))
        parts = [*self.steps(scope, 1)] if self.random.random() < 0.2 else []
        parts += ["def main() -> int:", _indent(self.body(replace(scope, leave=("return $int",)), 3))]
        twice = f"for _ in range(2):\n{_indent(_guarded('out(main())'))}"
        parts += ["def run() -> str:", _indent(twice), " return '\\n'.join(log)"]
        text = "\n".join(parts)
        return into_modules(ast.parse("\n".join([*self.defined(text), text])).body, self.random)


def generate(seed):
    """The text of each module by its name, in the order that they start. The last is `main`, which has `run()`."""
    return Writer(seed).program()
