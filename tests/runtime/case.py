"""A case is a few lines of game code that CPython and Node both run on the same generated operands."""

import ast
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

from tests.runtime.operands import OPERANDS

PREAMBLE = Path(__file__).with_name("preamble.txt").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Case:
    """`code` is statements, then an expression. Its value is compared, and so is each operand afterwards."""

    # The row or library name that this tests, such as "str.split" or "math.sqrt"; else a topic.
    covers: str
    code: str
    # Floats may differ in their last digits.
    roughly: bool = False
    # The oldest Python whose result is that of 3.14.
    since: tuple[int, int] = (3, 11)

    @property
    def operands(self):
        names = {node.id for node in ast.walk(ast.parse(textwrap.dedent(self.code))) if isinstance(node, ast.Name)}
        return sorted(names & OPERANDS.keys())

    def function(self, name):
        *statements, last = ast.parse(textwrap.dedent(self.code)).body
        parameters, lines = [], []
        for operand in self.operands:
            kind = OPERANDS[operand]
            given = f"{operand}_data" if kind.build else operand
            parameters.append(f"{given}: {kind.annotation}")
            if kind.build:
                lines.append(f"{operand} = " + re.sub(r"\bdata\b", given, kind.build))
        lines += [ast.unparse(statement) for statement in statements]
        # What a generator draws next shows how far it has gone.
        after = ["rng.random()" if operand == "rng" else operand for operand in self.operands]
        lines += [f"answer = {ast.unparse(last)}", f"return [{', '.join(['answer', *after])}]"]
        return f"def {name}({', '.join(parameters)}) -> list[object]:\n" + textwrap.indent("\n".join(lines), "    ")


def cases(prefix, table, **options):
    """Cases from {name: code, or a list of code}."""
    listed = {name: [code] if isinstance(code, str) else code for name, code in table.items()}
    return [Case(prefix + name, code, **options) for name, codes in listed.items() for code in codes]


def module_of(all_cases):
    functions = [case.function(f"case_{number}") for number, case in enumerate(all_cases)]
    return "\n\n\n".join([PREAMBLE, *functions]) + "\n"
