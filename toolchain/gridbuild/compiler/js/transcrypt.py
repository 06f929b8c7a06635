"""All that touches Transcrypt's internals.

Its generator writes the operators, conditions, lists, returns and line numbers. The subclass adds
native classes, functions, loops and `try`, with names left as they are, and no use of Transcrypt's runtime.
"""

import ast
import importlib
import importlib.util
import json
import sys
import warnings
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from gridbuild.compiler.js import ast as js
from gridbuild.support.dataclass import dataclass

_LINE_DIGITS = 6
_LINTER = "org.transcrypt.static_check"
_LOOSELY_BOUND = (ast.BinOp, ast.BoolOp, ast.Compare, ast.UnaryOp, js.Function)
_COMPOUND = (ast.If, js.Loop, js.Block, js.Labelled, js.Try)
_OPTIONS = "kwargs opov iconv tconv keycheck anno docat xglobs jscall jskeys fcall dextex"


@dataclass
class EmitFault(Exception):
    """The core tree could not be written out: a fault of the compiler's."""

    line: int


def _load_transcrypt() -> Any:
    """Import its compiler alone: its `__main__` deletes a file in the current folder."""
    spec = importlib.util.find_spec("transcrypt")
    assert spec and spec.submodule_search_locations
    folder = str(Path(spec.submodule_search_locations[0], "modules"))
    # Last, because the folder also holds its own `math`, `datetime` and more.
    sys.path.append(folder)
    # Its linter, which we never run, would load pyflakes, doctest and unittest.
    sys.modules.setdefault(_LINTER, ModuleType(_LINTER))
    try:
        # Its source has escapes that Python warns of wherever it was installed without bytecode.
        with warnings.catch_warnings(action="ignore"):
            compiler = importlib.import_module("org.transcrypt.compiler")
    finally:
        sys.path.remove(folder)
    compiler.utils.commandArgs = SimpleNamespace(**dict.fromkeys(_OPTIONS.split(), False), jsmod=True, map=True)
    # Without this, a NameError hides its own errors.
    compiler.utils.nrOfExtraLines = 0
    return compiler.Generator


_Transcrypt: Any = _load_transcrypt()


class _Generator(_Transcrypt):  # type: ignore[misc]
    def filterId(self, identifier: str) -> str:
        # Lowering has renamed what JavaScript reserves; Transcrypt would rename words that three.js uses.
        return identifier

    def visit(self, node: ast.AST) -> None:
        # Passes over the search for `__pragma__`, which runs Python at build time.
        _visitor_of(type(node))(self, node)

    def adaptLineNrString(self, node: ast.AST | None = None, offset: int = 0) -> None:
        self.lineNr: int = getattr(node, "lineno", self.lineNr)
        self.lineNrString = f"{self.lineNr:0{_LINE_DIGITS}}"

    def emitBody(self, body: Sequence[ast.stmt]) -> None:
        outer = self.lineNr
        for statement in body:
            self.go_to(getattr(statement, "lineno", outer))
            self.visit(statement)
            if not isinstance(statement, _COMPOUND):
                self.emit(";\n")
        self.go_to(outer)

    def emit(self, fragment: str, *values: object) -> None:
        # Transcrypt's own also indents, which takes most of its time and which esbuild undoes.
        self.write(fragment.format(*values))

    def visitSubExpr(self, node: ast.AST, child: ast.expr) -> None:
        # Always in brackets, which esbuild removes: `??` and `- -x` need them where priorities say no.
        self.operand(child)

    def go_to(self, line: int) -> None:
        self.lineNr = line
        self.adaptLineNrString()

    def write(self, *parts: str | ast.AST | Sequence[ast.AST]) -> None:
        for part in parts:
            if isinstance(part, str):
                self.targetFragments.append(part.replace("\n", f"{self.lineNrString}\n") if "\n" in part else part)
            elif isinstance(part, ast.AST):
                _visitor_of(type(part))(self, part)
            else:
                for position, item in enumerate(part):
                    self.targetFragments.append(", " if position else "")
                    self.write(item)

    def operand(self, node: ast.expr) -> None:
        is_number = isinstance(node, ast.Constant) and type(node.value) in (int, float)
        if is_number or isinstance(node, _LOOSELY_BOUND):
            self.write("(", node, ")")
        else:
            _visitor_of(type(node))(self, node)

    def block(self, body: Sequence[ast.stmt], end: str = "}\n", variables: Sequence[str] = ()) -> None:
        self.write(" {\n")
        if variables:
            self.write(f"var {', '.join(variables)};\n")
        self.emitBody(body)
        self.write(end)

    def visit_Module(self, node: ast.Module) -> None:
        self.operators.update(
            {
                js.Nullish: ("??", 4),
                js.UnsignedShift: (">>>", 12),
                js.InstanceOf: ("instanceof", 11),
                js.TypeOf: ("typeof ", 16),
            }
        )
        module: js.Module = self.module.lowered
        self.inscope(ast.FunctionDef.__new__(ast.FunctionDef))
        self.go_to(1)
        for specifier, names in module.imports.items():
            listed = ", ".join(f"{theirs} as {ours}" for theirs, ours in names.items() if theirs != js.NAMESPACE)
            self.write(f"import {{ {listed} }} from " if listed else "import ", f"{json.dumps(specifier)};\n")
            if js.NAMESPACE in names:
                self.write(f"import * as {names[js.NAMESPACE]} from {json.dumps(specifier)};\n")
        self.emitBody(module.body)
        listed = ", ".join(f"{ours} as {theirs}" for theirs, ours in module.exports.items())
        self.write(f"export {{ {listed} }};\n")

    def visit_Constant(self, node: ast.Constant) -> None:
        # Transcrypt writes Python's escapes and `inf`. An int past 2**53 is a bigint.
        if isinstance(node.value, int) and abs(node.value) > 2**53:
            self.write(f"({node.value:#x}n)")
        else:
            self.write(json.dumps(node.value))

    def visit_Attribute(self, node: ast.Attribute) -> None:
        self.operand(node.value)
        self.targetFragments.append(f".{node.attr}")

    def visit_Subscript(self, node: ast.Subscript) -> None:
        self.operand(node.value)
        self.write("[", node.slice, "]")

    def visit_Call(self, node: ast.Call | js.RuntimeCall) -> None:
        self.operand(node.func)
        self.write("(", node.args, ")")

    visit_RuntimeCall = visit_MathCall = visit_Call

    def visit_Starred(self, node: ast.Starred) -> None:
        self.write("...", node.value)

    def visit_Yield(self, node: ast.Yield) -> None:
        self.write("(")
        super().visit_Yield(node)
        self.write(")")

    def visit_YieldFrom(self, node: ast.YieldFrom) -> None:
        self.write("(")
        super().visit_YieldFrom(node)
        self.write(")")

    def visit_Computed(self, node: js.Computed) -> None:
        self.visit_Attribute(node)

    def visit_Name(self, node: ast.Name) -> None:
        self.targetFragments.append(node.id)

    visit_Volatile = visit_Temporary = visit_Name

    def visit_New(self, node: js.New) -> None:
        self.write("new (", node.func, ")(", node.args, ")")

    def visit_Store(self, node: js.Store) -> None:
        self.write("(", node.target, " = ", node.value, ")")

    def visit_Comma(self, node: js.Comma) -> None:
        self.write("(", node.items, ")")

    def visit_AtLine(self, node: js.AtLine) -> None:
        outer = self.lineNr
        self.write("(\n")
        self.go_to(node.line)
        self.write(node.value, "\n")
        self.go_to(outer)
        self.write(")")

    def visit_Record(self, node: js.Record) -> None:
        self.write("({")
        for key, value in zip(node.keys, node.values, strict=True):
            self.write("..." if key is None else f"{json.dumps(key)}: ", value, ", ")
        self.write("})")

    def signature_and_body(self, node: js.Function, arrow: str = "") -> None:
        self.write("(")
        for position, param in enumerate(node.params):
            self.emitComma(position)
            if isinstance(param, js.Store):
                self.write(param.target, " = ", param.value)
            else:
                self.visit(param)
        self.write(f"){arrow}")
        self.block(node.body, "}", node.variables)

    def visit_Function(self, node: js.Function) -> None:
        if node.is_generator:
            self.write("function* ")
        self.signature_and_body(node, "" if node.is_generator else " =>")

    visit_Accessor = visit_Function

    def visit_Class(self, node: js.Class) -> None:
        self.write("class ")
        if node.base:
            self.write("extends (", node.base, ") ")
        self.write("{\n")
        outer = self.lineNr
        for member in node.members:
            self.go_to(member.line or outer)
            if isinstance(member.value, js.Function):
                self.write(f"{member.prefix}{'*' * member.value.is_generator}{member.name}")
                self.signature_and_body(member.value)
                self.write("\n")
            else:
                self.write(f"{member.prefix}{member.name} = ", member.value, ";\n")
        self.go_to(outer)
        self.write("}")

    def visit_Declare(self, node: js.Declare) -> None:
        self.write(f"var {node.name}")
        if node.value:
            self.write(" = /* @__PURE__ */ " if node.is_pure else " = ", node.value)

    def visit_Loop(self, node: js.Loop) -> None:
        self.write("for (", node.start, "; ", node.test, "; ", node.step, ")")
        self.block(node.body)

    def visit_Block(self, node: js.Block) -> None:
        self.write("{\n", f"let {', '.join(node.variables)};\n" if node.variables else "")
        self.emitBody(node.body)
        self.write("}\n")

    def visit_Debugger(self, node: js.Debugger) -> None:
        self.write("debugger")

    def visit_Labelled(self, node: js.Labelled) -> None:
        self.write(f"{node.label}:")
        self.block(node.body)

    def visit_Leave(self, node: js.Leave) -> None:
        self.write(f"break {node.label}")

    def visit_Throw(self, node: js.Throw) -> None:
        self.write("throw ", node.value)

    def visit_Try(self, node: js.Try) -> None:
        self.write("try")
        self.block(node.body)
        if node.caught:
            self.write(f"catch ({node.caught})")
            self.block(node.handler)
        if node.final or not node.caught:
            self.write("finally")
            self.block(node.final)


_visitor_of: Callable[[type], Any] = cache(lambda kind: getattr(_Generator, f"visit_{kind.__name__}"))


def generate(module: js.Module) -> list[tuple[str, int]]:
    """Each line of JavaScript, with the line of Python that it comes from."""
    program = SimpleNamespace(envir=SimpleNamespace(transpiler_name="transcrypt"))
    stand_in = SimpleNamespace(program=program, parseTree=ast.Module([], []), lowered=module)
    try:
        lines = "".join(_Generator(stand_in).targetFragments).split("\n")[:-1]
    except Exception as error:
        # Transcrypt wraps what went wrong in an error of its own, which cannot be printed.
        raise EmitFault(getattr(error, "lineNr", 0) or 1) from error.__context__
    return [(line[:-_LINE_DIGITS], int(line[-_LINE_DIGITS:])) for line in lines]
