"""Writes shapes, skeletons and clips as binary glTF."""

import json
import struct
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gridbuild.kit import Quat, Vec3

from .shapes import Shape, Triple

FRAMES = 16
_TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_COMPONENTS = {"B": 5121, "H": 5123, "f": 5126}


@dataclass
class Pose:
    """How each bone is turned, and how far the first is lifted and stretched."""

    turns: dict[str, Triple] = field(default_factory=dict)
    lift: float = 0.0
    stretch: float = 1.0


@dataclass
class Figure:
    shape: Shape
    # Each bone's parent and its place in the model. The first is the root.
    bones: dict[str, tuple[str, Triple]]
    # Each clip's seconds, and its pose at a fraction of them.
    clips: Mapping[str, tuple[float, Callable[[float], Pose]]]


class _File:
    def __init__(self) -> None:
        self.data = bytearray()
        self.lists: dict[str, list[Any]] = {}

    def add(self, kind: str, **item: Any) -> int:
        self.lists.setdefault(kind, []).append(item)
        return len(self.lists[kind]) - 1

    def accessor(self, rows: Sequence[Sequence[float]], code: str = "f", **options: Any) -> int:
        # Rounding keeps the last digit of this machine's sine out of the file.
        rows = [[round(value, 4) + 0 for value in row] for row in rows]
        packed = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
        view = self.add("bufferViews", buffer=0, byteOffset=len(self.data), byteLength=len(packed))
        self.data += packed + bytes(-len(packed) % 4)
        columns = list(zip(*rows, strict=True))
        options |= {"min": [min(each) for each in columns], "max": [max(each) for each in columns]}
        kind = _TYPES[len(columns)]
        return self.add(
            "accessors", bufferView=view, componentType=_COMPONENTS[code], count=len(rows), type=kind, **options
        )

    def mesh(self, shape: Shape, bones: Sequence[str] = ()) -> int:
        keys = [(_rounded(each.position), _rounded(each.normal), each.color, each.bone) for each in shape]
        numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
        positions, normals, colors, owners = zip(*numbers, strict=True)
        attributes = {
            "POSITION": self.accessor(positions),
            "NORMAL": self.accessor(normals),
            "COLOR_0": self.accessor([_linear(color) for color in colors], "B", normalized=True),
        }
        if bones:
            attributes["JOINTS_0"] = self.accessor([(bones.index(bone), 0, 0, 0) for bone in owners], "B")
            attributes["WEIGHTS_0"] = self.accessor([(255, 0, 0, 0)] * len(owners), "B", normalized=True)
        indices = self.accessor([(numbers[key],) for key in keys], "H")
        return self.add("meshes", primitives=[{"attributes": attributes, "indices": indices, "material": 0}])

    def write(self, path: Path, roots: list[int]) -> None:
        self.add("materials", pbrMetallicRoughness={"metallicFactor": 0, "roughnessFactor": 0.7})
        self.add("buffers", byteLength=len(self.data))
        self.add("scenes", nodes=roots)
        text = json.dumps({"asset": {"version": "2.0"}, "scene": 0, **self.lists}, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(self.data), b"BIN")
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks) + len(self.data)) + chunks + self.data)


def _rounded(vector: Vec3) -> tuple[float, ...]:
    return tuple(round(part, 4) for part in vector)


def _linear(color: int) -> list[int]:
    return [*(round(255 * ((color >> shift & 255) / 255) ** 2.2) for shift in (16, 8, 0)), 255]


def write_props(path: Path, props: Mapping[str, Shape]) -> None:
    file = _File()
    file.write(path, [file.add("nodes", name=name, mesh=file.mesh(shape)) for name, shape in props.items()])


def write_figure(path: Path, figure: Figure) -> None:
    file, names = _File(), list(figure.bones)
    places = {name: Vec3(*place) for name, (_, place) in figure.bones.items()}
    for name, (parent, _) in figure.bones.items():
        children = [names.index(child) for child in names if figure.bones[child][0] == name]
        offset = _rounded(places[name] - places.get(parent, Vec3()))
        file.add("nodes", name=name, translation=offset, **({"children": children} if children else {}))
    unbound = file.accessor([(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *-places[name], 1) for name in names])
    skin = file.add("skins", joints=list(range(len(names))), inverseBindMatrices=unbound)
    body = file.add("nodes", name="skin", mesh=file.mesh(figure.shape, names), skin=skin)

    for clip, (seconds, pose_at) in figure.clips.items():
        poses = [pose_at(frame / FRAMES) for frame in range(FRAMES + 1)]
        times = file.accessor([(seconds * frame / FRAMES,) for frame in range(FRAMES + 1)])
        tracks = {
            (node, "rotation"): [tuple(Quat.from_euler(*pose.turns.get(name, (0, 0, 0)))) for pose in poses]
            for node, name in enumerate(names)
        }
        tracks[0, "translation"] = [tuple(places[names[0]] + Vec3(y=pose.lift)) for pose in poses]
        tracks[0, "scale"] = [(pose.stretch**-0.5, pose.stretch, pose.stretch**-0.5) for pose in poses]
        samplers = [{"input": times, "output": file.accessor(rows)} for rows in tracks.values()]
        channels = [{"sampler": at, "target": {"node": node, "path": part}} for at, (node, part) in enumerate(tracks)]
        file.add("animations", name=clip, samplers=samplers, channels=channels)
    file.write(path, [0, body])
