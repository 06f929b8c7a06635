"""struct.Struct. The module's functions are in the runtime."""

import struct
from collections.abc import Iterator
from typing import Any


class Struct:
    def __init__(self, format: str) -> None:
        self.format = format
        self.size = struct.calcsize(format)

    def __repr__(self) -> str:
        return f"Struct({self.format!r})"

    def pack(self, *values: Any) -> bytes:
        return struct.pack(self.format, *values)

    def pack_into(self, buffer: Any, offset: int, *values: Any) -> None:
        struct.pack_into(self.format, buffer, offset, *values)

    def unpack(self, buffer: Any, /) -> tuple[Any, ...]:
        return struct.unpack(self.format, buffer)

    def unpack_from(self, buffer: Any, offset: int = 0) -> tuple[Any, ...]:
        return struct.unpack_from(self.format, buffer, offset)

    def iter_unpack(self, buffer: Any, /) -> Iterator[tuple[Any, ...]]:
        return struct.iter_unpack(self.format, buffer)
