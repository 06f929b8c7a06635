"""Line-for-line source maps, which esbuild carries through to the bundle."""

import base64
import json
import string

_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


def with_source_map(lines: list[tuple[str, int]], path: str, text: str) -> str:
    """The JavaScript, followed by an inline map to the Python file `path` whose content is `text`."""
    segments = []
    previous = 1
    for _, line in lines:
        segments.append(f"AA{_vlq(line - previous)}A")
        previous = line
    mapping = {"version": 3, "sources": [path], "sourcesContent": [text], "names": [], "mappings": ";".join(segments)}
    encoded = base64.b64encode(json.dumps(mapping).encode()).decode()
    return "".join(f"{code}\n" for code, _ in lines) + f"//# sourceMappingURL=data:application/json;base64,{encoded}\n"


def _vlq(number: int) -> str:
    rest = abs(number) << 1 | (number < 0)
    digits = ""
    while rest >= 32:
        digits += _DIGITS[32 | rest & 31]
        rest >>= 5
    return digits + _DIGITS[rest]
