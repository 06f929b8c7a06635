"""A lowered expression: its JavaScript, with what is known of the value that it gives."""

from collections.abc import Sequence

from mypy import nodes as n

from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.typecheck.float_types import is_bare, is_loose
from gridbuild.compiler.typecheck.static_type import UNKNOWN, StaticType
from gridbuild.support.dataclass import dataclass

# The least and the greatest number that a value can be.
Range = tuple[float, float]


def hull(ranges: Sequence[Range | None]) -> Range | None:
    """The range of a value that lies in one of these. None if one of them is not known."""
    known = [each for each in ranges if each]
    return (min(low for low, _ in known), max(high for _, high in known)) if len(known) == len(ranges) else None


@dataclass(frozen=True)
class Value:
    code: Expr
    # What the value is sure to be.
    type: StaticType = UNKNOWN
    node: n.Expression | None = None
    # What mypy narrowed it to, where a call may have changed it since.
    narrowed: StaticType | None = None
    # For a JavaScript number, as against a bool or an IntEnum member: its least and greatest value.
    range: Range | None = None

    @property
    def shown(self) -> StaticType:
        """The type that decides whether a whole number prints as a float."""
        is_narrowed = (
            self.narrowed and self.narrowed.without_none.atoms and not is_loose(self.type) and not is_bare(self.type)
        )
        return self.narrowed if self.narrowed and is_narrowed else self.type

    def with_code(self, code: Expr) -> "Value":
        return Value(code, self.type, self.node, self.narrowed, self.range)
