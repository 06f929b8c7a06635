"""Keeps what open pages may still need of earlier builds: their patches, and the source maps for their tracebacks."""

from collections.abc import Collection, Iterator, Mapping

from gridbuild.support.sourcemaps import inline_map

_MOST_CHARACTERS = 8_000_000


class History(Mapping[str, str]):
    """Each script's source map, by its file name. The oldest give way."""

    def __init__(self) -> None:
        # A bundle's map, or a whole patch.
        self._texts: dict[str, str] = {}

    def keep(self, texts: Mapping[str, str], in_use: Collection[str]) -> None:
        kept = {name: text for name, text in self._texts.items() if name not in texts} | dict(texts)
        others = [name for name in kept if name not in in_use and name not in texts]
        size = sum(len(kept[name]) for name in others)
        while size > _MOST_CHARACTERS:
            size -= len(kept.pop(others.pop(0)))
        self._texts = kept

    def patch(self, name: str) -> bytes | None:
        return text.encode() if (text := self._texts.get(name)) else None

    def __getitem__(self, name: str) -> str:
        return inline_map(self._texts[name]) or self._texts[name]

    def __contains__(self, name: object) -> bool:
        return name in self._texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)
