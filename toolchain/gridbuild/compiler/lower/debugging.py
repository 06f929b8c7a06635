"""Lowers `breakpoint()`, and gives a development build variables for the imported names that its code does without."""

from mypy import nodes as n

from gridbuild.compiler.analysis.module_variables import imported_names
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.calls.specializers import specializes
from gridbuild.compiler.lower.context import Context, module_file
from gridbuild.compiler.lower.names.resolve import exported
from gridbuild.compiler.lower.value import Value
from gridbuild.support.diagnostics import Code


@specializes("builtins.breakpoint")
def _breakpoint(cx: Context, call: n.CallExpr) -> Value:
    if not cx.features.debug:
        hint = "remove it, or run `gridbuild serve --watch` and open the browser's developer tools"
        cx.warn(call, Code.DIFFERENCE, "`breakpoint()` stops only in a development build, and is left out here", hint)
    # Its arguments are for pdb, so only their effects are kept.
    arguments = [cx.code(each) for each in call.args]
    return cx.typed(js.after(arguments, js.Pause() if cx.features.debug else js.NULL), call)


def show_own_imports(cx: Context, statement: n.ImportBase) -> list[Expr]:
    """Binds what a top-level import takes from the program's modules, and those modules themselves."""
    values: dict[str, Expr] = {}
    for variable, source in imported_names(cx.input.tree, statement):
        place = cx.facts.owner(*source)
        if (cx.module, variable) not in cx.facts.own and place in cx.facts.own:
            values[variable] = exported(cx, *place)
    for name, alias in getattr(statement, "names", None) or getattr(statement, "ids", ()):
        module = getattr(cx.input.tree.names.get(variable := alias or name), "node", None)
        if isinstance(module, n.MypyFile) and module.fullname in cx.facts.trees:
            specifier = f"./{module_file(module.fullname)}"
            if (cx.module, variable) not in cx.facts.own and specifier in cx.output.imports:
                values[variable] = cx.output.imported(specifier, js.NAMESPACE)
    cx.scope.frame.variables += map(js_names.variable, values)
    return [js.Store(js.name(js_names.variable(variable)), value) for variable, value in values.items()]


def show_library_imports(cx: Context) -> list[Stmt]:
    """Declares those imported names of the library and of stubs that the lowered code has brought in anyway."""
    found: list[Stmt] = []
    for variable, symbol in cx.input.tree.names.items():
        module, _, name = (symbol.fullname or "").rpartition(".")
        specifier, export = cx.output.foreign_exports.get((module, name)) or (f"./{module_file(module)}", name)
        local = cx.output.imports.get(specifier, {}).get(export)
        if local and module not in cx.facts.trees and (cx.module, variable) not in cx.facts.own:
            found.append(js.Declare(js_names.variable(variable), js.name(local)))
    return found
