"""What a build returns. Files are keyed by their POSIX path from the root of the site."""

from dataclasses import field
from pathlib import Path
from typing import Literal

from gridbuild.project import Game
from gridbuild.support.content import Content
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import BuildError, Diagnostic, has_errors

# What is published; the dev server's quicker kind; and the two kinds of `gridbuild pack`.
Target = Literal["site", "dev", "zip", "html"]


@dataclass(frozen=True)
class Listing:
    """What the index needs to know of a game. `picture` and `icon` are links from `StaticFiles`, or empty."""

    name: str
    slug: str
    title: str
    description: str
    color: str
    language: str
    picture: str = ""
    icon: str = ""


@dataclass
class BuiltGame:
    """With an error among the diagnostics, `files` is empty."""

    game: Game
    listing: Listing
    page: str
    script: str = ""
    style: str = ""
    files: dict[str, Content] = field(default_factory=dict)
    # For `script`. It is never published.
    source_map: str = ""
    # The bytes of the models that `optimize` has compressed, before and after.
    saving: tuple[int, int] = (0, 0)
    # Every file of the user's that was read, also when the build failed.
    sources: set[Path] = field(default_factory=set)
    diagnostics: list[Diagnostic] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not has_errors(self.diagnostics)


@dataclass
class Site:
    games: list[BuiltGame]
    # The index page and the other files that belong to no one game.
    shared: dict[str, Content] = field(default_factory=dict)
    shared_diagnostics: list[Diagnostic] = field(default_factory=list)

    @property
    def files(self) -> dict[str, Content]:
        return self.shared | {name: content for built in self.games for name, content in built.files.items()}

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted({*self.shared_diagnostics, *(one for built in self.games for one in built.diagnostics)})

    def require(self) -> None:
        """Raise all the faults together, unless the site is whole."""
        if has_errors(self.diagnostics):
            raise BuildError(self.diagnostics)
