"""Types as lowering sees them: mypy's, under the corrections that lowering makes on its way.

The same trees are lowered again whenever a feature is turned on, so nothing here writes to mypy's own data.
"""

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.static_type import StaticType


class TypeOverlay:
    def __init__(self, program: TypedProgram) -> None:
        self._program = program
        # None hides mypy's type of an expression or a variable.
        self.replaced: dict[n.Node, t.Type | None] = {}
        # Variables whose inferred type came from a narrowing that may be out of date.
        self.widened: dict[n.Var, StaticType] = {}
        # Variables that may hold a bigint (numbers/wide_variables.py).
        self.wide: set[n.Var] = set()
        self._builtins: dict[str, StaticType] = {}
        self._resolved: dict[int, tuple[t.Type | None, StaticType]] = {}

    def get(self, node: n.Expression) -> t.Type | None:
        return self.replaced[node] if node in self.replaced else self._program.types.get(node)

    def of(self, node: n.Expression) -> StaticType:
        """In code that mypy has not checked, a variable still has its declared type."""
        found = self.get(node)
        if found is None and isinstance(node, n.NameExpr):
            return self.of_variable(node.node)
        return self._resolve(found)

    def of_variable(self, node: n.SymbolNode | None) -> StaticType:
        return self._resolve(self.replaced.get(node, node.type) if isinstance(node, n.Var) else None)

    def of_attribute(self, node: n.Expression) -> StaticType:
        """The type of an attribute read before any narrowing."""
        return StaticType.of(*self._program.declared.get(node, ()))

    def builtin(self, name: str) -> StaticType:
        if name not in self._builtins:
            info = self._program.trees["builtins"].names[name].node
            assert isinstance(info, n.TypeInfo)
            self._builtins[name] = StaticType((t.Instance(info, [t.UninhabitedType() for _ in info.type_vars]),))
        return self._builtins[name]

    def _resolve(self, found: t.Type | None) -> StaticType:
        # By identity, since mypy holds a type equal to one that differs in ways that matter here.
        if (known := self._resolved.get(id(found))) is None:
            known = self._resolved[id(found)] = (found, StaticType.of(found))
        return known[1]
