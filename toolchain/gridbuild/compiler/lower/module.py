"""Lowers one module: its imports, its statements and its exports."""

import ast

from mypy import nodes as n

from gridbuild.compiler.analysis.facts import Facts
from gridbuild.compiler.analysis.features import Features
from gridbuild.compiler.analysis.module_variables import may_run_own_code
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.ast import Stmt
from gridbuild.compiler.js.debugging import for_debugger
from gridbuild.compiler.lower.assertions import Assertions
from gridbuild.compiler.lower.context import Context, Input, module_file
from gridbuild.compiler.lower.debugging import show_library_imports
from gridbuild.compiler.lower.expressions.dispatch import EXPRESSIONS
from gridbuild.compiler.lower.names.variables import compared_variables, setter_name
from gridbuild.compiler.lower.output import Output
from gridbuild.compiler.lower.scope import ModuleScope
from gridbuild.compiler.lower.statements.dispatch import lower_statements
from gridbuild.compiler.lower.statements.imports import START
from gridbuild.compiler.lower.type_overlay import TypeOverlay
from gridbuild.compiler.patching.slots import make_patchable
from gridbuild.compiler.source.imports import TWINS, Modules, ancestors
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.walk import fullname, walk


def lower_module(
    name: str, modules: Modules, typed_program: TypedProgram, facts: Facts, features: Features, *, is_main: bool = False
) -> tuple[dict[str, js.Module], Output]:
    """By file name, the module and a small helper for each import that copies a variable; and what lowering found."""
    tree = typed_program.trees[name]
    started = frozenset(modules.closure(name, running=True)) - set(ancestors(name))
    if facts.starts_by_call:
        started = frozenset()
    shown_name = "__main__" if is_main else name.removeprefix("_entry.")
    assertions = Assertions()
    given = Input(
        modules.sources[name],
        tree,
        typed_program,
        facts,
        features,
        modules.edges[name],
        started,
        shown_name,
        compared=compared_variables(tree),
        type_only=frozenset(_imported(tree, is_mypy_only=True) - _imported(tree, is_mypy_only=False)),
        running=tuple(may_run_own_code(statement, facts) for statement in tree.defs),
        expressions=assertions.recording(EXPRESSIONS) if features.assertions else EXPRESSIONS,
        lower_statements=lower_statements,
    )
    scope = ModuleScope()
    cx = Context(given, TypeOverlay(typed_program), scope=scope)
    body: list[Stmt] = []
    for cx.position, statement in enumerate(tree.defs):
        body += lower_statements(cx, [statement])
    own = sorted(js_names.variable(variable) for module, variable in facts.own if module == name)
    variables = [*own, *scope.names, *scope.variables]
    exports = {variable: variable for variable in [*own, *scope.names]}
    if facts.starts_by_call:
        declared: list[Stmt] = [js.Declare(variable) for variable in dict.fromkeys(variables)]
        body, exports[START] = [js.Declare(START, cx.run("moduleStarter", js.Function([], body)))], START
    else:
        body, declared = _declared(body, variables, is_pure=name in TWINS.values())
    for module, variable in sorted(facts.assigned_from_outside):
        if module == name:
            value = js.name("$value")
            setter = js.arrow([value], js.Store(js.name(js_names.variable(variable)), value))
            body.append(js.Declare(setter_name(variable), setter))
            exports[setter_name(variable)] = setter_name(variable)
    if features.assertions:
        assertions.insert([*cx.output.hoisted, *body])
    lowered = js.Module(cx.output.imports, [*declared, *cx.output.hoisted, *body], exports)
    if features.debug:
        cx.output.outline = make_patchable(module_file(name), lowered, cx.output.hoisted, _cached_functions(tree))
        lowered.body[:0] = show_library_imports(cx)
        lowered = for_debugger(lowered)
    return {**cx.output.helper_modules, module_file(name): lowered}, cx.output


def _cached_functions(tree: n.MypyFile) -> set[str]:
    decorated = (node for node in walk(tree) if isinstance(node, n.Decorator))
    pairs = ((node.name, getattr(each, "callee", each)) for node in decorated for each in node.original_decorators)
    return {name for name, decorator in pairs if "cache" in fullname(decorator)}


def _imported(tree: n.MypyFile, *, is_mypy_only: bool) -> set[str]:
    statements = [each for each in tree.imports if each.is_mypy_only == is_mypy_only]
    pairs = [pair for each in statements for pair in getattr(each, "names", None) or getattr(each, "ids", ())]
    return {alias or name.partition(".")[0] for name, alias in pairs}


def _declared(body: list[Stmt], variables: list[str], *, is_pure: bool) -> tuple[list[Stmt], list[Stmt]]:
    """Turn each variable's first plain assignment into its declaration, which esbuild can drop if it is unused."""
    pending = dict.fromkeys(variables)
    result: list[Stmt] = []
    for statement in body:
        store = statement.value if isinstance(statement, ast.Expr) else None
        if isinstance(store, js.Store) and isinstance(store.target, ast.Name) and store.target.id in pending:
            del pending[store.target.id]
            result += js.at_line([js.Declare(store.target.id, store.value, is_pure=is_pure)], statement.lineno)
        else:
            result.append(statement)
    return result, [js.Declare(variable) for variable in pending]
