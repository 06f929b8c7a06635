"""Puts each function of a development build behind a slot, which a patch can fill.

    drive(dt) {      ->    drive(dt) {
                             if ($slots[3].ran = true, $slots[3].code) return $slots[3].code(this, [], dt);

The function itself stays, so whatever holds it gets the new code too. A closure hands on a *cell* for each variable
that it shares: a getter and a setter. The module offers cells for its own, and a generator counts its suspended runs.
"""

import ast
import json
from collections.abc import Collection
from pathlib import Path

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.patching.outline import Function, Outline, outline_of, parameter_names, starter_of
from gridbuild.compiler.program import RUNTIME_SPECIFIER

SLOTS_SCRIPT = Path(__file__).with_name("slots.js").absolute().as_posix()
SLOTS = js.name("$slots")
_VALUE, _GIVEN = js.name("$value"), js.name("$given")


def make_patchable(file: str, module: js.Module, hoisted: Collection[Stmt], cached: Collection[str]) -> Outline:
    outline = outline_of(file, module, hoisted, cached)
    if not outline.functions and not outline.variables:
        return outline
    for function in outline.functions.values():
        _add_slot(function)
    targets: dict[str, Expr] = {steady: js.name(name) for name, steady in outline.variables.items()}
    targets |= {key: constant.target for key, constant in outline.constants.items()}
    cells = js.Record([*targets], [_cell(target) for target in targets.values()])
    constants = js.array([js.const(key) for key in outline.constants])
    offer = js.call(js.name("$offerCells"), js.const(file), cells, constants)
    (starter_of(module) or module).body.append(js.do(offer))
    module.body.insert(0, js.Declare(SLOTS.id, js.call(js.name("$slotsOf"), js.const(file), slot_keys(outline))))
    module.imports[SLOTS_SCRIPT] = {"slotsOf": "$slotsOf", "offerCells": "$offerCells"}
    return outline


def libraries_module(outlines: Collection[Outline], files: Collection[str]) -> str:
    """Keeps each library whole, since the next edit may use any part of it."""
    imported = {specifier for outline in outlines for specifier, _ in outline.imports.values()}
    offered = {RUNTIME_SPECIFIER, *imported, *(f"./{file}" for file in files if file.startswith("gridbuild."))}
    specifiers = [json.dumps(each) for each in sorted(offered - {f"./{outline.file}" for outline in outlines})]
    lines = [f"import * as library{at} from {specifier};" for at, specifier in enumerate(specifiers)]
    listed = ", ".join(f"{specifier}: library{at}" for at, specifier in enumerate(specifiers))
    lines += [f"import {{ offerLibraries }} from {json.dumps(SLOTS_SCRIPT)};", f"offerLibraries({{ {listed} }});"]
    return "\n".join(lines) + "\n"


def slot_keys(outline: Outline) -> Expr:
    return js.array([js.const(key) for key in outline.functions])


def _cell(target: Expr) -> Expr:
    return js.array(
        [js.Accessor([], [ast.Return(target)]), js.Accessor([_VALUE], [ast.Return(js.Store(target, _VALUE))])]
    )


def _add_slot(function: Function) -> None:
    node, slot = function.node, js.index(SLOTS, function.index)
    shared = [_cell(js.name(name)) for name in function.captures]
    if function.super_use == "call":
        shared.append(js.Accessor([js.spread(_GIVEN)], [ast.Return(js.call(js.name("super"), js.spread(_GIVEN)))]))
    if function.super_use:
        shared.append(js.Accessor([_GIVEN], [ast.Return(js.index(js.name("super"), _GIVEN))]))
    # There is no `this` before the base's constructor has run.
    this = js.THIS if function.has_this and function.super_use != "call" else js.NULL
    patched = js.call(js.attr(slot, "code"), this, js.array(shared), *map(js.name, parameter_names(node)))
    is_patched = js.after([js.Store(js.attr(slot, "ran"), js.const(True))], js.attr(slot, "code"))
    function.detour = js.when(is_patched, [ast.Return(ast.YieldFrom(patched) if node.is_generator else patched)])
    if node.is_generator:
        count = js.attr(slot, "suspended")
        more, fewer = (js.assign(count, js.op(count, sign, js.const(1))) for sign in "+-")
        node.body = [more, js.Try(node.body, final=[fewer])]
    node.body = [function.detour, *node.body]
