"""A skinned model, made on the spot."""

import json
import struct

FLOAT, BYTE = 5126, 5121
WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}


def robot():
    """A green square on one bone. "Idle" keeps the bone at 0 and "Walk" at x = 2; "Wave" raises it by 1 in 1 s."""
    buffer, views, accessors = bytearray(), [], []

    def add(kind, numbers, component=FLOAT):
        width = WIDTHS[kind]
        data = struct.pack(f"<{len(numbers)}{'f' if component == FLOAT else 'B'}", *numbers)
        columns = [numbers[at::width] for at in range(width)]
        bounds = {"min": [min(each) for each in columns], "max": [max(each) for each in columns]}
        layout = {"bufferView": len(views), "componentType": component, "type": kind, "count": len(numbers) // width}
        accessors.append(layout | bounds)
        views.append({"buffer": 0, "byteOffset": len(buffer), "byteLength": len(data)})
        buffer.extend(data)
        return len(views) - 1

    def clip(name, start, end):
        sampler = {"input": add("SCALAR", [0, 1]), "output": add("VEC3", start + end)}
        channel = {"sampler": 0, "target": {"node": 1, "path": "translation"}}
        return {"name": name, "samplers": [sampler], "channels": [channel]}

    attributes = {
        "POSITION": add("VEC3", [-0.5, -0.5, 0, 0.5, -0.5, 0, -0.5, 0.5, 0, 0.5, 0.5, 0]),
        "JOINTS_0": add("VEC4", [0] * 16, BYTE),
        "WEIGHTS_0": add("VEC4", [1, 0, 0, 0] * 4),
    }
    model = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"name": "Body", "mesh": 0, "skin": 0}, {"name": "Bone"}],
        "skins": [{"joints": [1]}],
        "meshes": [{"primitives": [{"attributes": attributes, "mode": 5, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1], "metallicFactor": 0}}],
        "animations": [
            clip("Idle", [0, 0, 0], [0, 0, 0]),
            clip("Walk", [2, 0, 0], [2, 0, 0]),
            clip("Wave", [0, 0, 0], [0, 1, 0]),
        ],
        "buffers": [{"byteLength": len(buffer)}],
        "bufferViews": views,
        "accessors": accessors,
    }
    text = json.dumps(model).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(buffer), b"BIN") + buffer
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
