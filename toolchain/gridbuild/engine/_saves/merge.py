"""Carries the fields that a save's type does not have over from the stored data into the new.

    stored {"level": 1, "gems": 7}, new {"level": 2}    ->    {"level": 2, "gems": 7}

So a tab that still runs an old release does not erase what a newer one has added. Both values are JSON data that
fits the layout: see codec.py.
"""

import json
from typing import Any

from gridbuild.engine._saves.codec import decode, encode, kind_of
from gridbuild.engine._saves.layouts import Layout


def keep_unknown_fields(new: Any, old: Any, layout: Layout) -> Any:
    kind: str = layout[0]
    if not _has_fields(layout):
        return new
    if kind == "record" or kind == "typed_dict":
        known: dict[str, Layout] = {field[0]: field[1] for field in layout[1]}
        before: dict[str, Any] = old
        merged: dict[str, Any] = dict(new)
        for name, item in before.items():
            if name not in known:
                merged[name] = item
            elif name in merged:
                merged[name] = keep_unknown_fields(merged[name], item, known[name])
        return merged
    if kind == "union":
        member = _member_for(new, layout)
        return keep_unknown_fields(new, old, member) if member is _member_for(old, layout) else new
    if kind == "fixed":
        return [keep_unknown_fields(new[index], old[index], part) for index, part in enumerate(layout[1:])]
    if kind == "dict":
        return _merge_dicts(new, old, layout)
    return _merge_items(new, old, layout[1])


def _has_fields(layout: Layout) -> bool:
    if layout[0] == "record" or layout[0] == "typed_dict":
        return True
    return layout[0] not in ("enum", "literal") and any(_has_fields(part) for part in layout[1:])


def _member_for(data: Any, union: Layout) -> Layout:
    members: list[Layout] = union[1:]
    for member in members[:-1]:
        try:
            decode(data, member)
        except TypeError:
            continue
        return member
    return members[-1]


def _as_known(data: Any, layout: Layout) -> Any:
    """The data as this release would write it."""
    return encode(decode(data, layout), layout)


def _text(data: Any) -> str:
    return json.dumps(data, sort_keys=True)


def _merge_dicts(new: Any, old: Any, layout: Layout) -> Any:
    if kind_of(new) == "dict":
        entries: dict[str, Any] = new
        return {
            key: keep_unknown_fields(item, old[key], layout[2]) if key in old else item for key, item in entries.items()
        }
    pair: Layout = ["fixed", layout[1], layout[2]]
    old_pairs: list[Any] = old
    new_pairs: list[Any] = new
    by_key = {_text(_as_known(each[0], layout[1])): each for each in old_pairs}
    return [keep_unknown_fields(each, by_key.get(_text(each[0]), each), pair) for each in new_pairs]


def _merge_items(new: list[Any], old: list[Any], layout: Layout) -> list[Any]:
    """Items have no names. One is the stored item that it equals, or else the one in its place that it resembles."""
    known = [_as_known(item, layout) for item in old]
    places: dict[str, list[int]] = {}
    for index in reversed(range(len(old))):
        places.setdefault(_text(known[index]), []).append(index)
    matches: list[int | None] = []
    for item in new:
        equal = places.get(_text(item))
        matches.append(equal.pop() if equal else None)
    taken = set(matches)
    merged: list[Any] = []
    for index, item in enumerate(new):
        match = matches[index]
        if match is None and index < len(old) and index not in taken and _resembles(item, known[index]):
            match = index
        merged.append(item if match is None else keep_unknown_fields(item, old[match], layout))
    return merged


def _resembles(new: Any, old: Any) -> bool:
    """Whether two records agree in at least half of their fields. A row of a grid is known by its place alone."""
    if kind_of(new) != "dict" or kind_of(old) != "dict":
        return True
    fields: dict[str, Any] = new
    return 2 * len([name for name in fields if name in old and fields[name] == old[name]]) >= len(fields)
