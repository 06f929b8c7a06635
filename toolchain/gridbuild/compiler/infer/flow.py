"""A value on its way into a place: all that inference knows of a program is a list of these."""

from mypy import types as t

from gridbuild.compiler.infer.lattice import ANY
from gridbuild.compiler.infer.slots import Slot, Slots
from gridbuild.compiler.infer.values import Place, Value
from gridbuild.support.dataclass import dataclass


@dataclass(frozen=True)
class Flow:
    value: Value
    # The type that the value has once it has arrived.
    target: t.Type = ANY
    places: tuple[Place, ...] = ()
    # The value is all of its expression, and not a part that has been unpacked.
    is_whole: bool = False
    # No check stands on this way, so even a written type must give way.
    is_forced: bool = False
    # A library function reads the value and keeps no hold on it, as `print` does.
    is_only_read: bool = False
    # It is there only since a type is `Any`, which while inference guesses may just not be known yet.
    is_from_any: bool = False
    # No value goes this way, but its type is a good first guess for the place.
    is_guess: bool = False


def into(slots: Slots, value: Value, slot: Slot, *, is_whole: bool = False, is_forced: bool = False) -> Flow:
    return Flow(value, slots.told(slot), (Place(slot),), is_whole, is_forced)
