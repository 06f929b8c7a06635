"""Canaries: each holds one thing that we assume of mypy past its plugin interface, and that an upgrade may change."""

import inspect

import pytest
from mypy import nodes as n
from mypy import patterns as p
from mypy import types as t
from mypy.modules_state import modules_state

from gridbuild.compiler.source.files import read_source
from gridbuild.compiler.typecheck import class_info, walk
from gridbuild.compiler.typecheck.mypy_internals import between_uses, is_from_typeshed
from gridbuild.compiler.typecheck.run import check_types


@pytest.fixture(scope="module")
def typed(tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")

    def typed(text):
        source = read_source("case", cache / "typeshed" / "case.py", "case.py", text)
        return source, check_types([source], {}, cache)

    yield typed
    walk.forget_trees()


def type_of_last(program, name):
    *_, last = (node for node in walk.walk(program.trees["case"]) if getattr(node, "name", "") == name)
    return str(program.types[last]).replace("builtins.", "")


LEAVES = {
    *("NameExpr", "IntExpr", "StrExpr", "BytesExpr", "FloatExpr", "ComplexExpr", "EllipsisExpr", "SingletonPattern"),
    *("Import", "ImportFrom", "ImportAll", "GlobalDecl", "NonlocalDecl", "BreakStmt", "ContinueStmt", "PassStmt"),
    # Its `call` is read where it is lowered.
    "SuperExpr",
    # These hold only types, or are refused.
    *("TypeAliasStmt", "TempNode", "TemplateStrExpr"),
}
# mypy hangs these on other nodes as their meaning, or derives its nodes from them.
NOT_IN_THE_TREE = {
    *("Expression", "Statement", "Pattern", "RefExpr", "ImportBase", "FakeExpression", "TypeVarLikeExpr"),
    *("CastExpr", "AssertTypeExpr", "RevealExpr", "TypeApplication", "TypeAliasExpr", "TypeFormExpr", "PromoteExpr"),
    *("TypeVarExpr", "ParamSpecExpr", "TypeVarTupleExpr", "NamedTupleExpr", "TypedDictExpr", "EnumCallExpr"),
    "NewTypeExpr",
}


def test_every_kind_of_node_is_walked_or_known_to_be_a_leaf():
    classes = [each for module in (n, p) for _, each in inspect.getmembers(module, inspect.isclass)]
    kinds = {each for each in classes if issubclass(each, n.Expression | n.Statement | p.Pattern)}
    assert {each.__name__ for each in kinds - set(walk._CHILDREN)} == LEAVES | NOT_IN_THE_TREE


def test_every_field_that_is_walked_exists():
    assert [(kind, name) for kind, names in walk._CHILDREN.items() for name in names if not hasattr(kind, name)] == []


def test_columns_after_wide_characters(typed):
    source, program = typed('label = "é😀"; wrong: int = "no"\n')
    fault = program.complaints["case"][0].diagnostic(source)
    assert fault.source[fault.column - 1 :][: fault.width] == '"no"'


NARROWED = """
class Ship:
    target: int | None = None
held: int | None = None
def aim() -> None: ...
def use(ship: Ship) -> None:
    if held is None and ship.target is None:
        {}
        print(held, ship.target)
"""


@pytest.mark.parametrize(("between", "expected"), [("pass", "None"), ("aim()", "int | None")])
def test_a_call_makes_mypy_forget_a_narrowing(typed, between, expected):
    _, program = typed(NARROWED.format(between))
    assert type_of_last(program, "held") == type_of_last(program, "target") == expected


def test_code_that_mypy_holds_unreachable_has_types(typed):
    _, program = typed("def f(x: int) -> None:\n    if isinstance(x, str):\n        y = [1.5]\n        print(y)\n")
    assert type_of_last(program, "y") == "list[float]"


def test_records_are_described_in_metadata(typed):
    _, program = typed(
        "from dataclasses import InitVar, dataclass, field\nfrom typing import NamedTuple\n"
        "class Cell(NamedTuple):\n    x: int\n    y: int\n"
        "@dataclass\nclass Ship:\n    a: int = field(kw_only=True)\n    b: InitVar[int] = 0\n"
        "    c: int = field(init=False)\n"
    )
    names = program.trees["case"].names
    assert class_info.named_tuple_fields(names["Cell"].node) == ["x", "y"]
    assert class_info.dataclass_fields(names["Ship"].node) == [
        class_info.FieldInfo("a"),
        class_info.FieldInfo("b", is_init_var=True, has_default=True),
        class_info.FieldInfo("c", is_in_init=False),
    ]


def test_a_function_can_be_checked_again_with_a_new_signature(typed):
    _, program = typed("def f(x):\n    return x + 1\n")
    tree = program.trees["case"]
    function, builtins = tree.defs[0], program.trees["builtins"].names

    def errors_with(name):
        given, fallback = (t.Instance(builtins[each].node, []) for each in (name, "function"))
        function.type = t.CallableType([given], [n.ARG_POS], ["x"], given, fallback)
        program.checker.forget(walk.walk(function))
        return [error.code for error in program.checker.check(tree, function, None)[1]]

    assert errors_with("str") == ["operator"]
    assert errors_with("float") == []
    assert type_of_last(program, "x") == "float"


def test_only_mypys_own_typeshed_counts_as_one(typed):
    _, program = typed("x = 1\n")
    assert is_from_typeshed(program.trees["builtins"]) and not is_from_typeshed(program.trees["case"])


def test_symbols_load_from_their_own_run_after_another(typed):
    typed("import fractions\n")
    _, program = typed("import fractions\n")
    with between_uses():
        typed("x = 1\n")
    assert modules_state.modules["fractions"] is program.trees["fractions"]
    assert program.trees["fractions"].names["Fraction"].node.mro[-1] is program.trees["builtins"].names["object"].node
