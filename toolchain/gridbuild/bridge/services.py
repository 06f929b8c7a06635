"""What JavaScript can ask of Python, besides calling it: an object's attributes, modules, files and the console."""

from typing import TYPE_CHECKING

from gridbuild.bridge.foreign import UNDEFINED
from gridbuild.bridge.realm import Realm

if TYPE_CHECKING:
    from gridbuild.bridge.sources import Source

__tracebackhide__ = True


class Services:
    """Each method has the name of its request. sources.py is imported late, so that importing three.js stays cheap."""

    def __init__(self) -> None:
        self.realms: dict[int, Realm] = {}
        self._sources: dict[str, Source] = {}

    def get(self, owner: object, name: str) -> object:
        return getattr(owner, name, UNDEFINED)

    def set(self, owner: object, name: str, value: object) -> None:
        """An attribute that held a float goes on doing so."""
        was_float = type(getattr(owner, name, None)) is float
        setattr(owner, name, float(value) if was_float and type(value) is int else value)

    def keys(self, owner: object) -> object:
        return tuple(getattr(owner, "__dict__", ()) or getattr(owner, "__slots__", ()))

    def resolve(self, specifier: str, importer: str) -> object:
        from gridbuild.bridge import sources

        source = sources.resolve(specifier, importer)
        self._sources[source.name] = source
        return source.name, source.stamp

    def source(self, name: str) -> str:
        from gridbuild.bridge import sources

        return sources.code_of(self._sources[name])

    def console(self, realm: int, level: str, text: str) -> None:
        if realm in self.realms:
            self.realms[realm].console(level, text)

    def download(self, realm: int, url: str) -> object:
        status, content = self.realms[realm].download(url) if realm in self.realms else (0, b"")
        return (status, None, content) if isinstance(content, bytes) else (status, str(content), None)
