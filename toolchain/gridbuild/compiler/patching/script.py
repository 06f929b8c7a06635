"""Prints new versions of a module's functions and constants, as a script that slots.js links to the running game.

export default ($link) => {
  var score$cell = $link.cell("rules.js", "score");
  var $patched3 = ($this, $cells, dt) => { score$cell[1](score$cell[0]() + dt); };
  return { "/Car.drive#1": $patched3 };
};
"""

import ast
from collections.abc import Collection, Iterable
from typing import Any

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.js.debugging import SHARED
from gridbuild.compiler.js.sourcemap import with_source_map
from gridbuild.compiler.js.transcrypt import generate
from gridbuild.compiler.patching.outline import Constant, Function, Outline, own_names, parameter_names
from gridbuild.compiler.patching.slots import SLOTS, slot_keys
from gridbuild.compiler.program import KEEP_NAMES_LABEL
from gridbuild.support.tracebacks import PATCHED

_LINK, _THIS, _CELLS = js.name("$link"), js.name("$this"), js.name("$cells")


def patch_script(outline: Outline, parts: Iterable[Function | Constant], own_files: Collection[str]) -> str:
    printer = _Printer(outline, own_files)
    made = {
        part.key: printer.function(part) if isinstance(part, Function) else printer.constant(part) for part in parts
    }
    slots = js.Declare(SLOTS.id, js.method(_LINK, "slotsOf", js.const(outline.file), slot_keys(outline)))
    body = [slots, *printer.links.values(), *printer.definitions, ast.Return(js.Record([*made], [*made.values()]))]
    module = js.Module({}, [js.Declare("$patch", js.Function([_LINK], body))], {"default": "$patch"})
    return with_source_map(generate(module), *outline.source)


class _Printer:
    """Copies code, with each name that it does not bind itself taken from a cell or a library."""

    def __init__(self, outline: Outline, own_files: Collection[str]) -> None:
        self._outline, self._own_files = outline, own_files
        self.links: dict[str, Stmt] = {}
        self.definitions: list[Stmt] = []
        self._lifted: set[str] = set()
        # The function whose `this` and cells are in reach, if any, and the names that hide those.
        self._function: Function | None = None
        self._has_own_this = True
        self._locals: set[str] = set()

    def function(self, function: Function) -> Expr:
        node = function.node
        self._function, self._has_own_this, self._locals = function, False, own_names(node)
        body = self._copy([each for each in node.body if each is not function.detour])
        parameters: list[Expr] = [_THIS, _CELLS, *map(js.name, parameter_names(node))]
        name = f"{PATCHED}{function.index}"
        self.definitions.append(js.Declare(name, js.Function(parameters, body, node.is_generator, node.variables)))
        return js.name(name)

    def constant(self, constant: Constant) -> Expr:
        self._function, self._locals = None, set()
        cell = self._cell(self._outline.file, constant.key, constant.key.replace(".", "$$"))
        store = js.call(js.index(cell, 1), self._copy(constant.value))
        return js.Function([], js.at_line([ast.Return(store)], constant.line))

    def _copy(self, node: Any) -> Any:
        match node:
            case list():
                return [self._copy(each) for each in node if getattr(each, "label", "") != KEEP_NAMES_LABEL]
            case ast.Name():
                return self._read(node)
            case js.Store(target=ast.Name(id=name)) if name.endswith(SHARED):
                return self._copy(node.value)
            case js.Store(target=ast.Name(id=name)) if cell := self._cell_of(name):
                return js.call(js.index(cell, 1), self._copy(node.value))
            case ast.Call(func=ast.Name(id="super")) if not self._has_own_this:
                return js.Store(_THIS, js.call(self._super(-2), *self._copy(node.args)))
            case ast.Call(func=ast.Attribute(value=ast.Name(id="super")) as method) if not self._has_own_this:
                return js.method(self._copy(method), "call", _THIS, *self._copy(node.args))
            case ast.Attribute(value=ast.Name(id="super")) if not self._has_own_this:
                return js.call(self._super(-1), js.const(node.attr))
            case ast.AST():
                around = self._has_own_this, self._locals
                self._has_own_this |= isinstance(node, js.ClassMember) or getattr(node, "is_generator", False)
                if isinstance(node, js.Function):
                    self._locals = self._locals | own_names(node)
                made = type(node).__new__(type(node))
                vars(made).update(vars(node))
                for field in node._fields:
                    setattr(made, field, self._copy(getattr(node, field, None)))
                self._has_own_this, self._locals = around
                return made
        return node

    def _super(self, place: int) -> Expr:
        assert self._function
        count = len(self._function.captures) + (2 if self._function.super_use == "call" else 1)
        return js.index(_CELLS, count + place)

    def _read(self, node: ast.Name) -> Expr:
        name, outline = node.id, self._outline
        if name == "this":
            return node if self._has_own_this else _THIS
        if cell := self._cell_of(name):
            return js.call(js.index(cell, 0))
        if name in outline.imports and name not in self._locals:
            specifier, theirs = outline.imports[name]
            self.links[name] = js.Declare(name, js.method(_LINK, "library", js.const(specifier), js.const(theirs)))
            # A call must not get the library for its `this`.
            return js.Comma([js.const(0), js.attr(js.name(name), theirs)])
        if name in outline.hoisted and name not in self._lifted:
            self._lifted.add(name)
            around = self._function, self._has_own_this, self._locals
            self._function, self._has_own_this, self._locals = None, True, set()
            self.definitions.append(self._copy(outline.hoisted[name]))
            self._function, self._has_own_this, self._locals = around
        return node

    def _cell_of(self, name: str) -> Expr | None:
        outline = self._outline
        if name in self._locals:
            return None
        if self._function and name in self._function.captures:
            return js.index(_CELLS, self._function.captures.index(name))
        if name in outline.variables:
            return self._cell(outline.file, outline.variables[name], name)
        specifier, theirs = outline.imports.get(name, ("", ""))
        return self._cell(specifier[2:], theirs, name) if specifier[2:] in self._own_files else None

    def _cell(self, file: str, name: str, local: str) -> Expr:
        local += "$cell"
        self.links[local] = js.Declare(local, js.method(_LINK, "cell", js.const(file), js.const(name)))
        return js.name(local)
