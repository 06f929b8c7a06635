"""What is known of a scope's variables at one point of its code, and how that passes through branches and loops.

x = 1           bound: x        ranges: x in 1..1
if ready:
    x = y = 5   bound: x, y     ranges: x in 5..5, y in 5..5
...             bound: x        ranges: x in 1..5
"""

from dataclasses import field

from mypy import nodes as n

from gridbuild.compiler.lower.value import Range, hull
from gridbuild.compiler.typecheck.walk import bound_names, walk_scope
from gridbuild.support.dataclass import dataclass


@dataclass
class FlowState:
    # The names that are sure to be bound, so that a read needs no check.
    bound: set[str] = field(default_factory=set)
    ranges: dict[str, Range] = field(default_factory=dict)
    is_reachable: bool = True

    def fork(self) -> "FlowState":
        return FlowState(set(self.bound), dict(self.ranges), self.is_reachable)

    @staticmethod
    def join(*states: "FlowState") -> "FlowState":
        """What holds where these paths meet."""
        first, *others = [state for state in states if state.is_reachable] or states[:1]
        ranges = {name: hull([state.ranges.get(name) for state in (first, *others)]) for name in first.ranges}
        return FlowState(
            first.bound.intersection(*(state.bound for state in others)),
            {name: known for name, known in ranges.items() if known},
            first.is_reachable,
        )

    def anywhere_in(self, *parts: n.Node | None) -> "FlowState":
        """What still holds at every point of this code, which a loop may repeat or an exception may cut short."""
        state = self.fork()
        for node in walk_scope(filter(None, parts)):
            for name in bound_names(node):
                state.ranges.pop(name, None)
                # An `except ... as name` block ends by deleting its name.
                if isinstance(node, n.DelStmt | n.TryStmt):
                    state.bound.discard(name)
        return state
