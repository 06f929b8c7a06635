"""For `gridbuild build --report`: the loops that work on values of unknown type, and the annotation that mends each.

for ship in fleet:      `fleet` is `Any`, and only a `Ship` has `hull`
    ship.hull -= 1      ->    annotate the parameter: `fleet: list[Ship]`
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analysis.facts import Facts
from gridbuild.compiler.source.files import Source
from gridbuild.compiler.typecheck.plugin.casts import cast_of
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import children, walk, written_name
from gridbuild.support.diagnostics import Code, Diagnostic

_LOOPS = n.ForStmt | n.WhileStmt | n.GeneratorExpr | n.DictionaryComprehension
_DEEPEST = 3
_ORDERS = ("<", "<=", ">", ">=")


def slow_loops(source: Source, facts: Facts, types: Mapping[n.Expression, t.Type]) -> list[Diagnostic]:
    search = _Search(facts.trees[source.name], facts, types)
    notes: dict[tuple[str, n.Context], Diagnostic] = {}
    for loop in _outermost_loops(facts.trees[source.name]):
        uses: dict[n.Node | str, list[tuple[n.Expression, n.Node]]] = defaultdict(list)
        for node in walk(loop):
            for operand in filter(search.is_unknown, _operands(node)):
                if key := search.key(operand):
                    uses[key].append((operand, node))
        advice = [search.advice(used[0][0], search.guess([node for _, node in used])) for used in uses.values()]
        # Of two for one variable, the longer says more: `list[Ship]`, and not `list[...]`.
        for subject, annotation in sorted(advice, key=lambda each: (len(each[1]), each[1])):
            name = written_name(subject.name)
            message = f"this loop runs on `{name}`, whose type is not known, so each use of it is looked up as it runs"
            hint = _hint(subject, f"{name}: {annotation}")
            notes[name, loop] = source.at(subject, Code.SPEED, message, hint, "note")
    return sorted(notes.values())


def _hint(subject: n.NameExpr | n.MemberExpr, annotation: str) -> str:
    if isinstance(subject, n.MemberExpr):
        return f"annotate the attribute in its class: `{annotation}`"
    if isinstance(subject.node, n.Var) and subject.node.is_argument:
        return f"annotate the parameter: `{annotation}`"
    return f"annotate the variable where it is first set: `{annotation}`"


def _outermost_loops(node: n.Node) -> Iterator[n.Node]:
    for child in children(node):
        yield from [child] if isinstance(child, _LOOPS) else _outermost_loops(child)


def _operands(node: n.Node) -> list[n.Expression]:
    """Those on which the operation takes its generic form, if their type is not known."""
    match node:
        case n.MemberExpr():
            return [node.expr]
        case n.IndexExpr():
            return [node.base]
        case n.OpExpr() if node.op not in ("and", "or"):
            return [node.left, node.right]
        case n.OperatorAssignmentStmt():
            return [node.lvalue, node.rvalue]
        case n.ComparisonExpr() if any(operator in _ORDERS for operator in node.operators):
            return node.operands
    return []


def _uncast(node: n.Expression) -> n.Expression:
    return _uncast(node.args[0]) if isinstance(node, n.CallExpr) and cast_of(node) else node


class _Search:
    def __init__(self, tree: n.MypyFile, facts: Facts, types: Mapping[n.Expression, t.Type]) -> None:
        self._types = types
        self._classes = [
            node.info
            for each in facts.trees.values()
            for node in walk(each)
            if isinstance(node, n.ClassDef) and node.info
        ]
        # For a loop's variable, what the loop walks.
        self._walked: dict[n.SymbolNode | None, n.Expression] = {}
        for node in walk(tree):
            if isinstance(node, n.ForStmt | n.GeneratorExpr | n.DictionaryComprehension):
                pairs = (
                    [(node.index, node.expr)]
                    if isinstance(node, n.ForStmt)
                    else zip(node.indices, node.sequences, strict=True)
                )
                self._walked |= {
                    target.node: _uncast(source) for target, source in pairs if isinstance(target, n.NameExpr)
                }

    def _type(self, node: n.Expression) -> StaticType:
        return StaticType.of(self._types.get(node))

    def is_unknown(self, node: n.Expression) -> bool:
        return self._type(node).has_any

    def key(self, node: n.Expression) -> n.Node | str | None:
        """What tells one variable or attribute from another. None for a value that only follows from an unknown one."""
        if isinstance(node, n.NameExpr):
            return node.node if isinstance(node.node, n.Var) else None
        if (
            isinstance(node, n.MemberExpr)
            and (owners := self._type(node.expr).infos)
            and not self.is_unknown(node.expr)
        ):
            return f"{owners[0].fullname}.{node.name}" if owners[0] in self._classes else None
        if isinstance(node, n.IndexExpr) and not self.is_unknown(node.base) and (base := self.key(node.base)):
            return f"{base}[]"
        return None

    def advice(self, node: n.Expression, annotation: str, depth: int = 0) -> tuple[n.NameExpr | n.MemberExpr, str]:
        """What to annotate, and as what. For an item, that is the list or the dict that it is from."""
        source = node.base if isinstance(node, n.IndexExpr) else self._walked.get(getattr(node, "node", None))
        is_dict = source is not None and self._type(source).is_a("builtins.dict")
        # A loop may walk a variable that it binds itself.
        if source and self.key(source) and (isinstance(node, n.IndexExpr) or (not is_dict and depth < _DEEPEST)):
            whole = f"dict[{self._type(source).item}, {annotation}]" if is_dict else f"list[{annotation}]"
            return self.advice(source, whole, depth + 1)
        assert isinstance(node, n.NameExpr | n.MemberExpr)
        return node, annotation

    def guess(self, uses: list[n.Node]) -> str:
        """The type that these uses suggest, with `...` for what they leave open."""
        if names := {use.name for use in uses if isinstance(use, n.MemberExpr)}:
            fitting = [info for info in self._classes if all(map(info.get, names))]
            bases = [info.name for info in fitting if not any(base in fitting for base in info.mro[1:])]
            return " | ".join(bases) if 0 < len(bases) <= 3 else "..."
        keys = [self._type(use.index) for use in uses if isinstance(use, n.IndexExpr)]
        if keys:
            return "dict[str, ...]" if any(key.is_a("builtins.str") for key in keys) else "list[...]"
        others = [self._type(each) for use in uses for each in _operands(use) if not self.is_unknown(each)]
        if any(other.is_a("builtins.str") for other in others):
            return "str"
        return "int" if others and all(other.is_int for other in others) else "float"
