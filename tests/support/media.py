"""Tiny files of real media formats, made on the spot."""

import io
import json
import math
import struct
import wave
import zlib


def png(color):
    """A square of one colour, given as (red, green, blue)."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", 4, 4, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + bytes(color) * 4) * 4)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def wav(seconds):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(b"".join(struct.pack("<h", int(9000 * math.sin(n / 3))) for n in range(int(8000 * seconds))))
    return file.getvalue()


def font():
    """A TrueType font whose one letter, "A", is blank and two ems wide."""
    names = "Pixel".encode("utf-16-be")
    tables = {
        b"OS/2": struct.pack(">HhHH", 1, 1000, 400, 5).ljust(86, b"\0"),
        b"cmap": struct.pack(">4HI7H", 0, 1, 3, 1, 12, 4, 32, 0, 4, 4, 1, 0)
        + struct.pack(">5H2h2H", 65, 0xFFFF, 0, 65, 0xFFFF, -64, 1, 0, 0),
        b"glyf": b"\0" * 4,
        b"head": struct.pack(">4I2H", 0x10000, 0, 0, 0x5F0F3CF5, 0, 1000).ljust(54, b"\0"),
        b"hhea": struct.pack(">I3hH", 0x10000, 800, -200, 0, 2000).ljust(34, b"\0") + struct.pack(">H", 2),
        b"hmtx": struct.pack(">4H", 2000, 0, 2000, 0),
        b"loca": b"\0" * 6,
        b"maxp": struct.pack(">IH4HH", 0x10000, 2, 0, 0, 0, 0, 1).ljust(32, b"\0"),
        b"name": struct.pack(">9H", 0, 1, 18, 3, 1, 0x409, 1, len(names), 0) + names,
        b"post": struct.pack(">I", 0x30000).ljust(32, b"\0"),
    }
    directory, body = struct.pack(">I4H", 0x10000, len(tables), 128, 3, 32), b""
    for tag, table in tables.items():
        directory += tag + struct.pack(">3I", 0, 12 + 16 * len(tables) + len(body), len(table))
        body += table + b"\0" * (-len(table) % 4)
    return directory + body


def walking_square(buffer_uri, image_uri):
    """A .gltf text and its buffer: a textured square whose animation, "Walk", moves it 2 to the right in 2 seconds."""
    arrays = [
        ("VEC3", 4, [-0.5, -0.5, 0, 0.5, -0.5, 0, -0.5, 0.5, 0, 0.5, 0.5, 0], [-0.5, -0.5, 0], [0.5, 0.5, 0]),
        ("VEC2", 4, [0, 0, 1, 0, 0, 1, 1, 1], [0, 0], [1, 1]),
        ("SCALAR", 2, [0, 2], [0], [2]),
        ("VEC3", 2, [0, 0, 0, 2, 0, 0], [0, 0, 0], [2, 0, 0]),
    ]
    buffer, views, accessors = b"", [], []
    for kind, count, numbers, low, high in arrays:
        accessors.append(
            {"bufferView": len(views), "componentType": 5126, "type": kind, "count": count, "min": low, "max": high}
        )
        views.append({"buffer": 0, "byteOffset": len(buffer), "byteLength": 4 * len(numbers)})
        buffer += struct.pack(f"<{len(numbers)}f", *numbers)
    walk = {"sampler": 0, "target": {"node": 0, "path": "translation"}}
    model = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "Body", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0}}],
        "textures": [{"source": 0}],
        "images": [{"uri": image_uri}],
        "animations": [{"name": "Walk", "samplers": [{"input": 2, "output": 3}], "channels": [walk]}],
        "buffers": [{"uri": buffer_uri, "byteLength": len(buffer)}],
        "bufferViews": views,
        "accessors": accessors,
    }
    return json.dumps(model).encode(), buffer
