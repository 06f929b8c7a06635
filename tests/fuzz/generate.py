"""Makes a whole well-typed program from a seed, by filling the holes of the grammar's templates."""

import ast
import re
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from tests.fuzz import grammar
from tests.fuzz.grammar import LITERALS, TYPES

_HOLE = re.compile(r"([$@])(?!property|level|classmethod)([A-Za-z]+)((?:~\w)*)")
_WIDENED = ["maybe", "either", "seq", "unit", "fn", "stream"]
_ODD_NAMES = ["new", "this", "var", "arguments", "undefined", "Math", "length", "delete"]


@dataclass(frozen=True)
class Scope:
    variables: dict  # kind -> names that may be assigned here
    own: tuple = ()  # the names that a closure must declare nonlocal
    bound: str = ""  # the loop variables and parameters in reach, a letter each
    calls: tuple = ()  # templates of calls to earlier functions, so that none recurses
    walks: tuple = ()  # the same for generators
    leave: tuple = ()  # the statements that may leave the block
    is_generator: bool = False
    allows_walrus: bool = True
    in_class: bool = False


def _indent(text, by=" "):
    return "\n".join(by + line for line in text.splitlines())


class Writer:
    def __init__(self, seed):
        self.random = Random(seed)
        self.ids = count(1)
        # Variables of unknown type take the compiler's generic paths.
        self.share_of_any = self.random.choice([0, 0, 0.5])
        self.globals = {kind: [f"g_{kind}"] for kind in TYPES}

    def fill(self, template, scope, depth, wanted=None):
        choice = self.random.choice
        kinds = {"K": wanted, "T": choice([*TYPES]), "P": choice(grammar.PRINTABLE), "O": choice(grammar.ORDERED)}
        variables = {kind: choice(names) for kind, names in scope.variables.items()}
        number = next(self.ids)
        if re.search(r" for |lambda|^def ", template):
            scope = replace(scope, allows_walrus=False)

        def fill_hole(hole):
            sign, kind, names = hole.groups()
            kind = kinds.get(kind, kind)
            if sign == "@":
                return variables[kind]
            inner = replace(scope, bound=scope.bound + names.replace("~", ""))
            if kind == "id":
                return str(number)
            if kind in ("block", "loop", "closure", "body", "leave"):
                margin = template[: hole.start()].rpartition("\n")[2]
                return _indent(self.nested(kind, inner, depth), margin).lstrip()
            return self.expression(kind, inner, min(depth, 2))

        return _HOLE.sub(fill_hole, template)

    def expression(self, kind, scope, depth):
        choice = self.random.choice
        if kind == "test":
            return self.expression(choice(["bool"] * 12 + [kind for kind in TYPES if kind != "fn"]), scope, depth)
        if kind == "small":
            return self.fill(choice(grammar.SMALL), scope, depth - 1)
        if kind in ("call", "walk"):
            templates, otherwise = (scope.calls, "int") if kind == "call" else (scope.walks, "stream")
            return self.fill(choice(templates), scope, depth - 1) if templates else self.leaf(otherwise, scope)
        if depth <= 0 or self.random.random() < 0.25:
            return self.leaf(kind, scope)
        template = choice(grammar.ANY_KIND if self.random.random() < 0.25 else grammar.EXPRESSIONS[kind])
        # mypy refuses to test the truth of a function.
        if (":=" in template and not scope.allows_walrus) or (kind == "fn" and re.search(" or | and ", template)):
            return self.leaf(kind, scope)
        if scope.in_class and re.search(r"\.act|\.level", template):
            return "self.hp" if kind == "int" else self.leaf(kind, scope)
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
        if kind == "body":
            return self.body(scope, 2)
        if kind == "closure":
            scope = replace(scope, bound="ij", leave=("return $int",), is_generator=False, allows_walrus=True)
            lines = [f"nonlocal {', '.join(scope.own)}", self.declare_globals(), self.block(scope, depth - 1)]
            return "\n".join([*lines, self.fill("return $int", scope, 2)])
        if kind == "loop":
            scope = replace(scope, leave=(*scope.leave, "break", "continue"))
        return self.block(scope, depth - 1)

    def block(self, scope, depth):
        return "\n".join(self.statement(scope, depth) for _ in range(self.random.randint(1, 2)))

    def statement(self, scope, depth):
        choice, roll = self.random.choice, self.random.random()
        if scope.is_generator and roll > 0.6:
            template = choice(["yield $int", "yield $int", "yield from $seq", "yield from $stream"])
        elif depth > 0 and roll < 0.4:
            return self.fill(choice(grammar.COMPOUND_STATEMENTS), scope, depth)
        else:
            template = choice(grammar.SIMPLE_STATEMENTS)
        return self.fill(template, scope, self.random.randint(1, 2))

    def declare_globals(self):
        return f"global {', '.join(name for (name,) in self.globals.values())}"

    def declare(self, kind, name):
        is_any = kind != "float" and self.random.random() < self.share_of_any
        return f"{name}: {'Any' if is_any else TYPES[kind]} = {self.random.choice(LITERALS[kind])}"

    def body(self, scope, length):
        """Statements that each survive an exception, each followed by a record of the variables that it names."""
        kinds = ["int", *self.random.sample([*TYPES], min(length * 2, len(TYPES)))]
        odd = self.random.sample(_ODD_NAMES, 2)
        own = {odd.pop() if odd else f"{kind}{next(self.ids)}": kind for kind in kinds}
        variables = {kind: [name for name in own if own[name] == kind] * 2 + self.globals[kind] for kind in TYPES}
        leave = ("return",) if scope.is_generator else ("return $int",)
        scope = replace(scope, variables=variables, own=tuple(own), leave=leave, allows_walrus=True)
        lines = [self.declare_globals(), *(self.declare(kind, name) for name, kind in own.items())]
        visible = {name: kind for kind, names in variables.items() for name in names}
        for step in range(length):
            # An early return would waste the rest of a long body.
            statement = self.statement(scope if step >= length - 3 else replace(scope, leave=("raise Oops(0)",)), 2)
            words = set(re.findall(r"\w+", statement))
            lines += [_guarded(statement), _record({name: kind for name, kind in visible.items() if name in words})]
        return "\n".join([*lines, self.fill("yield $int" if scope.is_generator else "return $int", scope, 1)])

    def classes(self):
        scope = Scope(self.globals, allows_walrus=False, in_class=True)
        extras = self.random.sample(grammar.BOSS_EXTRAS, self.random.randint(0, 3))
        for header, members in ("class Unit(Thing):", grammar.UNIT), ("class Boss(Unit):", grammar.BOSS + extras):
            yield header
            yield from (_indent(self.fill(member, scope, 1)) for member in members)

    def program(self):
        parts = [grammar.PRELUDE, *self.classes()]
        parts += [f"def as_{kind}(value: {TYPES[kind]}) -> {TYPES[kind]}:\n return value" for kind in _WIDENED]
        parts += [self.declare(kind, name) for kind, (name,) in self.globals.items()]
        scope = Scope(self.globals)
        parts += ["def walk(j: int) -> Iterator[int]:", _indent(self.body(replace(scope, is_generator=True), 3))]
        scope = replace(scope, walks=("walk($int)",))
        parts += ["def helper(i: int, w: str = 'd', *, j: int = 2) -> int:"]
        parts += [_indent(self.body(replace(scope, bound="ijw"), 3))]
        scope = replace(scope, calls=("helper($int)", "helper(j=$int, i=$int)", "helper(*$pair, j=$int)"))
        parts += ["def main() -> int:", _indent(self.body(scope, 24))]
        steps = ["out(main())", "out(helper(1), list(walk(2)))", "out(Boss(3).act(2))", "out(main())"]
        ending = [_record({name: kind for kind, (name,) in self.globals.items()}), "return '\\n'.join(log)"]
        parts += ["def run() -> str:", *map(_indent, [*map(_guarded, steps), *ending])]
        return ast.unparse(ast.parse("\n".join(parts))) + "\n"


def _guarded(statement):
    return f"try:\n{_indent(statement)}\nexcept Exception as error:\n out(type(error).__name__)"


def _record(kinds):
    forms = {"float": "str({})", "bag": "sorted({})", "fn": "callable({})", "stream": "bool({})"}
    return f"out({', '.join(forms.get(kind, '{}').format(name) for name, kind in kinds.items())})"


def generate(seed):
    return Writer(seed).program()
