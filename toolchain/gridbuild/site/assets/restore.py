"""Puts back into gltfpack's result what a game can see of a model, and lists that, so that the two can be compared."""

import base64
import json
import struct
from collections import Counter
from typing import Any

Json = dict[str, Any]
_FLOAT = 5126
_MODES = {0: "points", 1: "lines", 2: "a loop of lines", 3: "a strip of lines"}
_NUMBERED = ("nodes", "materials")


def numbered(document: Json) -> Json:
    """gltfpack merges what has no name. With its number for a name, each part stays and can be told again."""
    kinds = [kind for kind in _NUMBERED if kind in document]
    return document | {kind: [each | {"name": str(at)} for at, each in enumerate(document[kind])] for kind in kinds}


def restore(after: Json, before: Json) -> None:
    """`after` is what gltfpack made of `numbered(before)`."""
    _restore_meshes(after, numbered(before))
    _restore_durations(after, before)
    for kind in _NUMBERED:
        for each in after.get(kind, ()):
            if (number := each.pop("name", None)) and "name" in (original := before[kind][int(number)]):
                each["name"] = original["name"]


def _restore_meshes(after: Json, before: Json) -> None:
    """gltfpack drops the names of meshes, shares equal ones, and moves a node's further materials to new children."""
    nodes = after.get("nodes", [])
    for node in nodes:
        node["mesh"] = after["meshes"][node["mesh"]] if "mesh" in node else None
    for node in nodes:
        if "name" in node and "mesh" in (original := before["nodes"][int(node["name"])]):
            _gather(node, after, before["meshes"][original["mesh"]], before)
    numbers: dict[str, int] = {}
    for node in nodes:
        if mesh := node.pop("mesh"):
            node["mesh"] = numbers.setdefault(json.dumps(mesh), len(numbers))
    if numbers:
        after["meshes"] = list(map(json.loads, numbers))


def _gather(node: Json, after: Json, original: Json, before: Json) -> None:
    """Give the node one mesh again, with the original's name and its parts in the original's order."""
    for at in list(node.get("children", ())):
        child = after["nodes"][at]
        if child["mesh"] and child.keys() <= {"mesh", "skin", "weights"}:
            primitives = [*(node["mesh"] or {}).get("primitives", ()), *child["mesh"]["primitives"]]
            node |= child | {"mesh": child["mesh"] | {"primitives": primitives}}
            node["children"].remove(at)
            # Other nodes keep their numbers.
            child.clear()
            child["mesh"] = None
    if not node.get("children"):
        node.pop("children", None)
    if node["mesh"]:
        order = {_material(each, before): at for at, each in enumerate(original["primitives"])}
        primitives = sorted(node["mesh"]["primitives"], key=lambda each: order.get(_material(each, after), 0))
        labels = {key: original[key] for key in ("name", "extras") if key in original}
        node["mesh"] = node["mesh"] | labels | {"primitives": primitives}


def _material(primitive: Json, document: Json) -> str:
    return str(document["materials"][primitive["material"]].get("name", "")) if "material" in primitive else ""


def _restore_durations(after: Json, before: Json) -> None:
    """gltfpack leaves a constant track one key, at the start, so a held pose would take no time. Put it at the end."""
    for clip, original in zip(after.get("animations", ()), before.get("animations", ()), strict=False):
        end = _duration(original, before)
        constant = [each for each in clip["samplers"] if after["accessors"][each["input"]]["count"] == 1]
        if constant and _duration(clip, after) < end:
            constant[0]["input"] = len(after["accessors"])
            time = {"type": "SCALAR", "componentType": _FLOAT, "count": 1, "min": [end], "max": [end]}
            after["accessors"].append(time | {"bufferView": len(after["bufferViews"])})
            after["bufferViews"].append({"buffer": len(after["buffers"]), "byteLength": 4})
            data = base64.b64encode(struct.pack("<f", end)).decode()
            after["buffers"].append({"uri": f"data:application/octet-stream;base64,{data}", "byteLength": 4})


def _duration(clip: Json, document: Json) -> float:
    return max((document["accessors"][each["input"]].get("max", [0])[0] for each in clip["samplers"]), default=0.0)


def parts(document: Json) -> Counter[str]:
    """All that a game can ask a model for, in words."""
    found = Counter(f"the extension {name}" for name in document.get("extensionsUsed", ()))
    for kind in ("node", "animation", "scene"):
        found.update(f'the {kind} "{each["name"]}"' for each in document.get(f"{kind}s", ()) if each.get("name"))
    found.update(f"an animation of {_duration(each, document):.3f} seconds" for each in document.get("animations", ()))
    for node in (each for each in document.get("nodes", ()) if "mesh" in each):
        mesh = document["meshes"][node["mesh"]]
        name = f'the mesh "{mesh.get("name", "")}" of the node "{node.get("name", "")}"'
        for each in mesh["primitives"]:
            kind = _MODES.get(each.get("mode"), "triangles")
            found[f'{kind} in the material "{_material(each, document)}" of {name}'] += 1
    return found
