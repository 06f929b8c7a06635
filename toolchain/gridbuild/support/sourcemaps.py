"""Reading source maps (ECMA-426): from a place in a script to the line it was made from."""

import base64
import bisect
import json
import re
import string
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, pairwise, repeat

from gridbuild.support.dataclass import dataclass

_BASE64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_DIGITS = {char: value for value, char in enumerate(_BASE64)}
_INLINE = re.compile(r"^//# sourceMappingURL=data:application/json[^,]*;base64,(\S+)\s*\Z", re.MULTILINE)


@dataclass(frozen=True)
class Origin:
    source: str
    line: int
    # The whole source, where the map carries it.
    text: str | None


class SourceMap:
    def __init__(self, text: bytes | str) -> None:
        data = json.loads(text)
        self._sources: list[str] = data["sources"]
        self._contents: list[str | None] = data.get("sourcesContent") or [None] * len(self._sources)
        self._lines = _decode(data["mappings"])
        self._decoded: list[list[tuple[int, int, int]]] = []

    def find(self, line: int, column: int) -> Origin | None:
        """Lines and columns count from 1, as in a stack trace."""
        while len(self._decoded) < line and (decoded := next(self._lines, None)) is not None:
            self._decoded.append(decoded)
        if not 1 <= line <= len(self._decoded) or not (segments := self._decoded[line - 1]):
            return None
        after = bisect.bisect_right(segments, column - 1, key=lambda segment: segment[0])
        _, source, source_line = segments[max(after - 1, 0)]
        return Origin(self._sources[source], source_line + 1, self._contents[source]) if source >= 0 else None


def text_by_source(script: str, source_map: str) -> dict[str, str]:
    """The script's text, gathered by the source that each piece was made from. "" has what comes from none."""
    data = json.loads(source_map)
    pieces: dict[str, list[str]] = defaultdict(list)
    for line, segments in zip(
        script.splitlines(keepends=True), chain(_decode(data["mappings"]), repeat([])), strict=False
    ):
        starts = [(0, -1), *((column, source) for column, source, _ in segments)]
        for (start, source), (end, _) in pairwise([*starts, (len(line), -1)]):
            pieces[data["sources"][source] if source >= 0 else ""].append(line[start:end])
    return {source: "".join(parts) for source, parts in pieces.items()}


def inline_map(script: str) -> str | None:
    """The map that a script carries in its last line."""
    match = _INLINE.search(script)
    return base64.b64decode(match[1]).decode() if match else None


def _decode(mappings: str) -> Iterator[list[tuple[int, int, int]]]:
    """For each line of the script, its (column, source, source line) segments. Source -1 is code with no source."""
    source = source_line = 0
    for line in mappings.split(";"):
        column = 0
        segments = []
        for segment in filter(None, line.split(",")):
            steps = _numbers(segment)
            column += steps[0]
            if len(steps) > 1:
                source += steps[1]
                source_line += steps[2]
            segments.append((column, source if len(steps) > 1 else -1, source_line))
        yield sorted(segments)


def _numbers(segment: str) -> list[int]:
    """Each digit holds five bits and a flag that more follow. A number's lowest bit is its sign."""
    numbers = []
    value = shift = 0
    for char in segment:
        digit = _DIGITS[char]
        value |= (digit & 31) << shift
        shift += 5
        if not digit & 32:
            numbers.append(-(value >> 1) if value & 1 else value >> 1)
            value = shift = 0
    return numbers
