"""The string module's Template. Its constants are in the operation tables."""

from collections.abc import Mapping
from typing import Any, final


def _name_end(text: str, start: int) -> int:
    end = start
    while end < len(text) and text[end].isascii() and text[start : end + 1].isidentifier():
        end += 1
    return end


@final
class Template:
    def __init__(self, template: str) -> None:
        self.template = template

    def substitute(self, mapping: Mapping[str, Any] | None = None, /, **kws: Any) -> str:
        return self._fill(mapping, kws, is_safe=False)

    def safe_substitute(self, mapping: Mapping[str, Any] | None = None, /, **kws: Any) -> str:
        return self._fill(mapping, kws, is_safe=True)

    def _fill(self, mapping: Mapping[str, Any] | None, named: dict[str, Any], *, is_safe: bool) -> str:
        text, parts, done = self.template, [], 0
        while (sign := text.find("$", done)) >= 0:
            parts.append(text[done:sign])
            is_braced = text.startswith("{", sign + 1)
            start = sign + 1 + is_braced
            end = _name_end(text, start)
            if end == start or (is_braced and not text.startswith("}", end)):
                is_escape = text.startswith("$", sign + 1)
                if not is_escape and not is_safe:
                    raise ValueError("Invalid placeholder in string")
                parts.append("$")
                done = sign + 1 + is_escape
                continue
            name, done = text[start:end], end + is_braced
            try:
                parts.append(str(named[name] if name in named or mapping is None else mapping[name]))
            except KeyError:
                if not is_safe:
                    raise
                parts.append(text[sign:done])
        return "".join(parts) + text[done:]
