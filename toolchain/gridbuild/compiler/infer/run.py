"""Infers the types of one program, and judges mypy's errors by them.

1. If mypy found no error and every flow fits its types, they stand.
2. Otherwise slots are widened until every flow fits (solver.py), and counters until their counts do (counters.py).
   Functions that are values are followed on the way (function_values.py), and helpers are copied (copies.py).
3. Each error that is left is refused, or turned into a check at run time (mistakes.py).
4. Where an int can be seen in a `float`, that becomes `int | float` (floats/).

Steps 2 to 4 repeat until none of them changes anything.
"""

from collections.abc import Callable, Mapping, Sequence

from gridbuild.compiler.analysis.reachability import Reachability
from gridbuild.compiler.infer.counters import misfit_counts, open_counters
from gridbuild.compiler.infer.floats.whole_floats import WholeFloats
from gridbuild.compiler.infer.mistakes import Triage
from gridbuild.compiler.infer.slots import Slots
from gridbuild.compiler.infer.solver import Solver
from gridbuild.compiler.infer.units import units_of
from gridbuild.compiler.infer.values import Values
from gridbuild.compiler.infer.verdicts import is_expected
from gridbuild.compiler.source.files import Source
from gridbuild.compiler.typecheck.complaints import Complaint
from gridbuild.compiler.typecheck.plugin.casts import cast_of
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Diagnostic, has_errors

# mypy finds these before it looks at types, so they do not come back when it checks again.
_OF_NAMES = ("name-defined", "used-before-def", "attr-defined", "misc", "syntax", "metaclass", "no-overload-impl")
# It has one of those codes, but says only that mypy had not got to an attribute yet.
_OF_ORDER = "Cannot determine type of"
# An annotation that is no type says nothing.
_OF_ANNOTATIONS = ("valid-type", "type-arg", "name-match")


@dataclass
class Inference:
    diagnostics: list[Diagnostic]
    solver: Solver
    floats: WholeFloats
    # Whether a development build may refuse what this one does not, or the reverse.
    has_doubts: bool = False

    def changes(self) -> str:
        """All that has been changed in the trees, as text."""
        solver = self.solver
        if solver.is_untouched:
            return ""
        slots = [(slot.names, str(solver.slots.told(slot))) for slot in solver.slots]
        casts = [(unit.source.name, cast.line, cast.column, cast_of(cast)) for unit, cast in solver.casts.made]
        return repr((slots, casts))


def infer(sources: Sequence[Source], typed: TypedProgram, reach: Reachability, *, is_final: bool) -> Inference:
    stubs = [source for source in sources if source.is_stub]
    in_stubs = [each.diagnostic(source) for source in stubs for each in typed.complaints.get(source.name, ())]
    inference = _infer([source for source in sources if source.syntax and not source.is_stub], typed, reach, is_final)
    inference.diagnostics += in_stubs
    return inference


def _infer(sources: Sequence[Source], typed: TypedProgram, reach: Reachability, is_final: bool) -> Inference:
    slots = Slots(typed.trees["builtins"], typed.trees["typing"])
    for source in sources:
        slots.collect(typed.trees[source.name], are_hints=source.is_third_party)
    units = [unit for source in sources for unit in units_of(source, typed.trees[source.name])]
    solver = Solver(units, Values(slots, typed.types), typed.checker, reach, is_final=is_final)
    return solve(solver, sources, typed.complaints)


def solve(
    solver: Solver,
    sources: Sequence[Source],
    complaints: Mapping[str, list[Complaint]],
    find_floats: Callable[[Solver], WholeFloats] = WholeFloats,
) -> Inference:
    first = [each for source in sources for each in complaints.get(source.name, ())]
    if not first and solver.is_settled() and not open_counters(solver):
        floats = find_floats(solver)
        if not floats.keep_ints():
            return Inference(floats.warnings, solver, floats)
    diagnostics = _before_types(solver, sources, complaints)
    triage, units = Triage(solver, first), solver.units
    solver.start()
    while True:
        solver.settle(triage.prepare)
        if solver.guess_less() or solver.functions.give_up_lost(units, solver.all_flows()):
            continue
        if solver.check_without_probes() or open_counters(solver) or any([triage.dissolve(unit) for unit in units]):
            continue
        if any([triage.undo_narrowings(unit) for unit in units]):
            continue
        floats = find_floats(solver)
        if not floats.keep_ints():
            # An error that is met in several rounds is worded best in the last.
            latest = {(each.path, each.line, each.column, each.severity): each for each in triage.diagnostics}
            diagnostics += [*latest.values(), *triage.possible_nones(), *misfit_counts(solver), *floats.warnings]
            has_doubts = triage.has_doubts or (solver.has_specialized and has_errors(diagnostics))
            return Inference(diagnostics, solver, floats, has_doubts)


def _before_types(
    solver: Solver, sources: Sequence[Source], complaints: Mapping[str, list[Complaint]]
) -> list[Diagnostic]:
    found = []
    for source in sources:
        first = complaints.get(source.name, [])
        doubtful = [each for each in first if each.code in _OF_NAMES and not each.message.startswith(_OF_ORDER)]
        units = [unit for unit in solver.units if unit.source is source] if doubtful else []
        for unit in units:
            solver.check(unit)
        again = {(error.span, error.code) for unit in units for error in unit.errors}
        gone = [each for each in doubtful if (each.span, each.code) not in again]
        found += [each.diagnostic(source) for each in gone if not any(is_expected(unit, each) for unit in units)]
        if not source.is_third_party:
            found += [each.diagnostic(source, "warning") for each in first if each.code in _OF_ANNOTATIONS]
    return found
