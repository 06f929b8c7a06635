"""Turns a test file into a module of the dialect, in which every line keeps its number.

Only the chosen tests and what they use are kept, so the file may hold other tests that the dialect would refuse.
"""

import ast
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from gridbuild.support.diagnostics import GridbuildError
from gridbuild.testing.javascript.asserts import TWIN, record_values
from gridbuild.testing.javascript.edits import Edits

_TWIN_PACKAGE, _TWIN_MODULE = "gridbuild.compiler.stdlib", "_pytest"
_ANY = "_gridbuild_Any"
_IMPORTS = f"from {_TWIN_PACKAGE} import {_TWIN_MODULE} as {TWIN}; from typing import Any as {_ANY}"


@dataclass(frozen=True)
class Table:
    """One `parametrize` decorator."""

    names: tuple[str, ...]
    rows: ast.expr


@dataclass
class Test:
    function: ast.FunctionDef
    owner: ast.ClassDef | None
    tables: list[Table]

    @property
    def entry(self) -> str:
        """The exported function that runs it. It takes a row's index and whether it is bare, for each table."""
        return f"gridbuild_test_{self.function.lineno}"


@dataclass
class Rewritten:
    text: str
    # For each line added after the file's end, the line of the file that it stands for.
    origins: dict[int, int] = field(default_factory=dict)

    def append(self, line: str, origin: int) -> None:
        self.text += line + "\n"
        self.origins[self.text.count("\n")] = origin


def find_test(tree: ast.Module, name: str, class_name: str | None) -> Test:
    owner = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}.get(class_name or "")
    function = {node.name: node for node in (owner or tree).body if isinstance(node, ast.FunctionDef)}.get(name)
    if function is None or (class_name and not owner):
        raise GridbuildError(
            f"{name} cannot be compiled, because it is not a plain function of this file\n"
            "hint: define it with `def` at the top level of the file, or in a test class there"
        )
    decorators = [*function.decorator_list, *(owner.decorator_list if owner else [])]
    return Test(function, owner, [table for decorator in decorators if (table := _table(decorator))])


def rewrite(text: str, tree: ast.Module, tests: Collection[Test]) -> Rewritten:
    edits = Edits(text)
    kept = _needed_statements(tree, tests)
    imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom) and not _is_future(node)]
    if not imports:
        raise GridbuildError("a test file that is compiled needs an import\nhint: add `import pytest` at its top")
    edits.insert(edits.start(imports[0]), f"{_IMPORTS}; ")

    used = _names_used(kept, tests)
    for statement in tree.body:
        if statement not in kept:
            edits.remove(statement)
        elif isinstance(statement, ast.Import | ast.ImportFrom):
            _redirect_import(edits, statement, used, tree)
        else:
            _rewrite_statement(edits, statement, tests)

    module = Rewritten(edits.result())
    for test in tests:
        _append_entry(module, test)
    module.append(f"def gridbuild_compared(line: int) -> str: return {TWIN}.compared(line)", 1)
    module.append(f"def gridbuild_matches() -> str: return {TWIN}.matches()", 1)
    return module


def _table(decorator: ast.expr) -> Table | None:
    if not isinstance(decorator, ast.Call) or not ast.unparse(decorator.func).endswith("parametrize"):
        return None
    arguments = dict(zip(("argnames", "argvalues"), decorator.args, strict=False))
    arguments |= {keyword.arg: keyword.value for keyword in decorator.keywords if keyword.arg}
    try:
        return Table(parameter_names(ast.literal_eval(arguments["argnames"])), arguments["argvalues"])
    except (KeyError, ValueError):
        return None


def parameter_names(names: str | Collection[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, names.split(",") if isinstance(names, str) else names)))


def _is_future(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"


def _needed_statements(tree: ast.Module, tests: Collection[Test]) -> set[ast.stmt]:
    kept: set[ast.stmt] = {test.owner or test.function for test in tests} | set(filter(_is_future, tree.body))
    while True:
        used = _names_used(kept, tests)
        more = {statement for statement in tree.body if used & set(_names_affected(statement))} - kept
        if not more:
            return kept
        kept |= more


def _names_used(statements: Collection[ast.stmt], tests: Collection[Test]) -> set[str]:
    """`import *` may bind any name, so it counts as used."""
    return {"*", *(name for statement in statements for name in _names_read(statement, tests))}


def _names_affected(statement: ast.stmt) -> Iterator[str]:
    """The names that a top-level statement defines or may change."""
    match statement:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            yield statement.name
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            yield from map(_bound_name, aliases)
        case ast.Assign(targets=targets):
            yield from (name for target in targets for name in _names_in(target))
        case ast.AnnAssign(target=target) | ast.AugAssign(target=target) | ast.Expr(ast.Call(func=target)):
            yield from (name for name in _names_in(target) if name != "pytest")
        case ast.If(test=ast.Compare(left=ast.Name("__name__"))):
            pass
        case _:
            for child in ast.iter_child_nodes(statement):
                if isinstance(child, ast.stmt):
                    yield from _names_affected(child)
                elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
                    yield child.id
                elif isinstance(child, ast.match_case | ast.ExceptHandler):
                    yield from (name for inner in child.body for name in _names_affected(inner))


def _bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _names_in(node: ast.AST) -> Iterator[str]:
    for child in ast.walk(node):
        if isinstance(child, ast.Name):
            yield child.id
        # An annotation in quotes.
        for annotation in (getattr(child, "annotation", None), getattr(child, "returns", None)):
            if isinstance(annotation, ast.Constant) and isinstance(annotation.value, str):
                yield from "".join(char if char.isalnum() or char == "_" else " " for char in annotation.value).split()


def _names_read(statement: ast.stmt, tests: Collection[Test]) -> Iterator[str]:
    for test in tests:
        if statement is test.function:
            parts = [test.function.args, *test.function.body, *(table.rows for table in test.tables)]
            yield from (name for part in parts for name in _names_in(part))
            return
    if isinstance(statement, ast.ClassDef) and any(test.owner is statement for test in tests):
        yield from (name for base in statement.bases for name in _names_in(base))
        for member in statement.body:
            if not _is_left_out(member, tests):
                yield from _names_read(member, tests)
    else:
        yield from _names_in(statement)


def _is_left_out(member: ast.stmt, tests: Collection[Test]) -> bool:
    """Whether a member of a test class is another test, or something else that only pytest uses."""
    if any(member is test.function for test in tests):
        return False
    if isinstance(member, ast.FunctionDef):
        return member.name.startswith("test") or any("fixture" in ast.unparse(one) for one in member.decorator_list)
    return "pytestmark" in _names_affected(member)


def _redirect_import(edits: Edits, node: ast.Import | ast.ImportFrom, used: set[str], tree: ast.Module) -> None:
    aliases = [alias for alias in node.names if _bound_name(alias) in used]
    if isinstance(node, ast.ImportFrom):
        if node.module == "pytest":
            edits.replace(node, ast.unparse(ast.ImportFrom(f"{_TWIN_PACKAGE}.{_TWIN_MODULE}", aliases, 0)))
        return
    imports = []
    for alias in aliases:
        has_twin = alias.name == "pytest" or (
            alias.name == "re" and _attributes(tree, _bound_name(alias)) == {"escape"}
        )
        twin = f"from {_TWIN_PACKAGE} import {_TWIN_MODULE} as {_bound_name(alias)}"
        imports.append(twin if has_twin else f"import {ast.unparse(alias)}")
    edits.replace(node, "; ".join(imports))


def _attributes(tree: ast.Module, name: str) -> set[str]:
    attributes = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
    return {node.attr for node in attributes if isinstance(node.value, ast.Name) and node.value.id == name}


def _rewrite_statement(edits: Edits, statement: ast.stmt, tests: Collection[Test]) -> None:
    if isinstance(statement, ast.ClassDef) and any(test.owner is statement for test in tests):
        for decorator in statement.decorator_list:
            edits.remove_decorator(decorator)
        for member in statement.body:
            if _is_left_out(member, tests):
                edits.remove(member)
            else:
                _rewrite_statement(edits, member, tests)
        return

    parts: list[ast.AST] = [statement]
    for test in tests:
        if statement is test.function:
            for decorator in test.function.decorator_list:
                edits.remove_decorator(decorator)
            _annotate(edits, test.function)
            parts = [*test.function.body]
    for node in (node for part in parts for node in ast.walk(part)):
        if isinstance(node, ast.Assert):
            record_values(edits, node)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            _annotate(edits, node)
        elif isinstance(node, ast.Call) and _is_param(node) and node.keywords:
            edits.replace_span(edits.start(node.keywords[0]), edits.end(node) - 1, "")


def _is_param(call: ast.Call) -> bool:
    """`pytest.param`, whose `id` and `marks` mean nothing to the compiled test."""
    return ast.unparse(call.func) in ("pytest.param", "param")


def _annotate(edits: Edits, function: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    """Add the annotations that a test file may leave out."""
    for parameter in ast.iter_child_nodes(function.args):
        if isinstance(parameter, ast.arg) and parameter.annotation is None and parameter.arg not in ("self", "cls"):
            edits.insert(edits.end(parameter), f": {_ANY}")
    if function.returns is None:
        result = "None" if function.name == "__init__" else _ANY
        edits.insert(edits.end_of_parameters(function), f" -> {result}")


def _append_entry(module: Rewritten, test: Test) -> None:
    line = test.function.lineno
    module.append(f"def {test.entry}(_rows: list[int], _bare: list[bool]) -> None:", line)
    arguments = []
    for number, table in enumerate(test.tables):
        for call in ast.walk(table.rows):
            if isinstance(call, ast.Call) and _is_param(call):
                call.keywords = []
        row = f"{TWIN}.row({ast.unparse(table.rows)}, _rows[{number}], _bare[{number}])"
        module.append(f"    _row{number} = {row}", table.rows.lineno)
        arguments += [f"{name}=_row{number}[{index}]" for index, name in enumerate(table.names)]
    owner = f"{test.owner.name}()." if test.owner else ""
    module.append(f"    {owner}{test.function.name}({', '.join(arguments)})", line)
