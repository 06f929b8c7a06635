"""Lowers import statements.

An ES import runs before a module's first line. Where that is not Python's order, as with an import in a function or
a cycle, every module of the program keeps its statements in a function, which the import statement calls.
"""

from mypy import nodes as n

from gridbuild.compiler.analysis.facts import Global
from gridbuild.compiler.analysis.module_variables import ever_changes, imported_names, source_module
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.context import Context, module_file
from gridbuild.compiler.lower.debugging import show_own_imports
from gridbuild.compiler.lower.names.resolve import exported, script_of
from gridbuild.compiler.lower.names.variables import write
from gridbuild.compiler.lower.scope import FunctionScope, ModuleScope
from gridbuild.compiler.primitives import STANDARD_MODULES
from gridbuild.compiler.source.imports import ancestors, is_library
from gridbuild.support.diagnostics import Code

START = "$start"


def lower_import(cx: Context, statement: n.ImportBase) -> list[Stmt]:
    """Start the program's modules in CPython's order. The library's have no effects, so they come only when used."""
    steps: list[Expr] = []
    for edge in cx.input.edges:
        for module in (
            [*ancestors(edge.target), edge.target] if edge.runs and edge.node.lineno == statement.line else []
        ):
            if module in cx.facts.trees and not is_library(module) and module not in (cx.module, *ancestors(cx.module)):
                cx.output.imports.setdefault(f"./{module_file(module)}", {})
                if cx.facts.starts_by_call:
                    steps.append(js.call(exported(cx, module, START)))
            elif not is_library(module) and (script := script_of(cx, module)):
                # It runs, whether or not any of its names is used.
                cx.output.imports.setdefault(script, {})
    for module in _modules_named(statement):
        if module in STANDARD_MODULES and (warning := STANDARD_MODULES[module].warning):
            cx.warn(statement, Code.DIFFERENCE, *warning)
    if isinstance(statement, n.ImportFrom):
        steps += _checks(cx, statement)
    if isinstance(cx.scope, ModuleScope):
        for variable, source in imported_names(cx.input.tree, statement):
            cx.scope.flow.bound.add(variable)
            if (cx.module, variable) in cx.facts.own:
                steps.append(js.Store(js.name(js_names.variable(variable)), _value_now(cx, variable, source)))
        if cx.features.debug:
            steps += show_own_imports(cx, statement)
    elif isinstance(cx.scope, FunctionScope) and isinstance(statement, n.ImportFrom):
        steps += _local_copies(cx, cx.scope, statement)
    return [js.do(step) for step in steps]


def _modules_named(statement: n.ImportBase) -> list[str]:
    if isinstance(statement, n.ImportFrom | n.ImportAll):
        return [] if statement.relative else [statement.id]
    return [name for name, _ in statement.ids] if isinstance(statement, n.Import) else []


def _checks(cx: Context, statement: n.ImportFrom) -> list[Expr]:
    """In a cycle, the other module may not have got as far as these names."""
    module = source_module(cx.input.tree, statement)
    places = {name: cx.facts.owner(module, name) for name, _ in statement.names if module in cx.facts.cyclic}
    return [
        cx.run("checkImported", exported(cx, *place), js.const(name), js.const(module))
        for name, place in places.items()
        if place in cx.facts.own and not cx.facts.is_only_a_type(place)
    ]


def _value_now(cx: Context, variable: str, source: Global) -> Expr:
    module, theirs = cx.facts.owner(*source)
    if cx.facts.starts_by_call or module not in cx.facts.trees:
        return exported(cx, module, theirs)
    # Taken in a module of its own, since every import runs before this module's first line.
    file = module_file(f"{cx.module}.{cx.fresh(variable)}")
    imports = {f"./{module_file(module)}": {js_names.variable(theirs): "live"}}
    cx.output.helper_modules[file] = js.Module(imports, [js.Declare("value", js.name("live"))], {"value": "value"})
    return cx.output.imported(f"./{file}", "value")


def _local_copies(cx: Context, scope: FunctionScope, statement: n.ImportFrom) -> list[Expr]:
    """A name that never changes is read where it is kept. Any other becomes a variable of the function's."""
    copies = []
    for name, alias in statement.names:
        source, variable = (source_module(cx.input.tree, statement), name), alias or name
        if ever_changes(cx.facts, source):
            if variable not in scope.names:
                scope.names[variable] = js_names.variable(variable)
                scope.variables.append(scope.names[variable])
            copies.append(write(cx, variable, exported(cx, *cx.facts.owner(*source))))
    return copies
