"""Judges an edit by what it changed in the output, and makes the patch for it if there can be one.

Whether the running game can take that patch depends on what has run, which server/client/patches.js knows.
"""

import graphlib
from collections.abc import Mapping
from dataclasses import field

from gridbuild.compiler.patching.outline import Constant, Function, Outline, Place
from gridbuild.compiler.patching.script import patch_script
from gridbuild.compiler.program import LIBRARIES_FILE, Compiled
from gridbuild.support.dataclass import dataclass


class NeedsReplayError(Exception):
    """Its text tells the author why."""


@dataclass(frozen=True)
class Slot:
    key: str
    title: str
    is_cached: bool


@dataclass
class ModulePatch:
    file: str
    # Functions with a new body; closures that have no counterpart now; and functions that read a changed constant.
    changed: list[Slot] = field(default_factory=list)
    retired: list[Slot] = field(default_factory=list)
    readers: list[Slot] = field(default_factory=list)
    script: str = ""


@dataclass
class Patch:
    modules: list[ModulePatch]
    # The file and the name of each constant to work out again, in the order to do it in.
    constants: list[tuple[str, str]]
    # What the author is told has changed.
    names: list[str]


def patch_between(old: Compiled, new: Compiled) -> Patch:
    before: dict[str, Outline] = old.outlines
    after: dict[str, Outline] = new.outlines
    edited = {file: outline for file, outline in after.items() if file in before and outline is not before[file]}
    for file, outline in edited.items():
        if outline.skeleton.digest != before[file].skeleton.digest:
            raise NeedsReplayError(f"The top level of {outline.source[0].rpartition('/')[2]} changed.")
    others = (set(old.modules) & set(new.modules)) - set(after) - {LIBRARIES_FILE}
    if set(before) != set(after) or _setup(old) != _setup(new) or any(_differs(old, new, file) for file in others):
        raise NeedsReplayError("The edit changed what the program is made of.")
    written = [
        (file, constant)
        for file, outline in edited.items()
        for key, constant in outline.constants.items()
        if key not in before[file].constants or before[file].constants[key].digest != constant.digest
    ]
    constants = _with_derived(written, after)
    _check_readers(constants, after, new)
    places = {_place(*each) for each in constants}
    patch = Patch([], [(file, constant.key) for file, constant in constants], [])
    for file in dict.fromkeys([*edited, *(after if places else ())]):
        changed, retired = _compare(before[file], after[file]) if file in edited else ([], [])
        readers = [each for each in after[file].functions.values() if not places.isdisjoint(each.mentions)]
        parts: list[Function | Constant] = [*changed, *(constant for home, constant in constants if home == file)]
        if parts or retired or readers:
            script = patch_script(after[file], parts, after) if parts else ""
            patch.modules.append(ModulePatch(file, _slots(changed), _slots(retired), _slots(readers), script))
    # A constant is written into the functions that use it, and the author knows nothing of that.
    own = [constant.title for _, constant in written if not _is_import(constant)]
    patch.names = list(dict.fromkeys(own or (slot.title for module in patch.modules for slot in module.changed)))
    return patch


def _setup(compiled: Compiled) -> object:
    preludes = [each for each in compiled.preludes if each.serves(compiled.modules.values())]
    return compiled.sources, compiled.switches, preludes


def _differs(old: Compiled, new: Compiled, file: str) -> bool:
    """Less its source map, which for a helper holds the text of the module that it serves."""
    texts = old.modules[file], new.modules[file]
    return texts[0] != texts[1] and len({text.partition("//# sourceMappingURL")[0] for text in texts}) > 1


def _place(file: str, constant: Constant) -> Place:
    return ("", constant.key.partition(".")[2]) if "." in constant.key else (f"./{file}", constant.key)


def _is_import(constant: Constant) -> bool:
    return hasattr(constant.value, "id") and "$" in constant.value.id


def _with_derived(written: list[tuple[str, Constant]], outlines: Mapping[str, Outline]) -> list[tuple[str, Constant]]:
    """With those that are worked out from them, each after all that it reads."""
    found = dict.fromkeys(written)
    others = [
        (file, each) for file in outlines for each in outlines[file].constants.values() if written and each.mentions
    ]
    places = {_place(*each) for each in found}
    while more := [each for each in others if each not in found and not places.isdisjoint(each[1].mentions)]:
        found |= dict.fromkeys(more)
        places.update(_place(*each) for each in more)
    by_place = {_place(*each): each for each in found}
    reads = {each: [by_place[place] for place in sorted(each[1].mentions) if place in by_place] for each in found}
    try:
        return list(graphlib.TopologicalSorter(reads).static_order())
    except graphlib.CycleError:
        raise NeedsReplayError("Constants read each other.") from None


def _check_readers(constants: list[tuple[str, Constant]], outlines: Mapping[str, Outline], compiled: Compiled) -> None:
    """A top level has run by now. What the library does with an attribute cannot be seen."""
    library = [text for file, text in compiled.modules.items() if file not in outlines]
    for file, constant in constants:
        specifier, name = place = _place(file, constant)
        is_read = any(place in outline.skeleton.mentions for outline in outlines.values())
        if is_read or (not specifier and any(f".{name}" in text for text in library)):
            raise NeedsReplayError(f"{constant.title} was used at start-up.")


def _compare(old: Outline, new: Outline) -> tuple[list[Function], list[Function]]:
    """The functions whose slots get new code, and those of the old that lose their slots.

    In a function that has changed, a lambda with the same place may be quite another, so it must have the same code.
    """
    changed: dict[Function, None] = {}
    kept: set[str] = set()
    for key, function in new.functions.items():
        earlier, parent = old.functions.get(key), function.parent
        if earlier and earlier.interface == function.interface and (not parent or parent.key in kept):
            if earlier.digest == function.digest:
                kept.add(key)
            elif function.is_named or parent not in changed:
                kept.add(key)
                changed[function] = None
    return list(changed), [function for key, function in old.functions.items() if key not in kept]


def _slots(functions: list[Function]) -> list[Slot]:
    return [Slot(each.key, each.title, each.is_cached) for each in functions]
