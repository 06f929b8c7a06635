"""What every page has in common: the values that all templates get, and the public view of a game."""

from dataclasses import dataclass
from urllib.parse import quote

from gridbuild.diagnostics import BuildError
from gridbuild.site.files import find_file
from gridbuild.site.linker import Linker
from gridbuild.site.records import Listing
from gridbuild.site.static import StaticFiles
from gridbuild.site.styles import stylesheet
from gridbuild.site.templates import TEMPLATE_FOLDER, Templates


@dataclass(frozen=True, kw_only=True)
class GameView:
    """A game as templates see it, so these names are public. `link`, `picture` and `icon` are URLs."""

    title: str
    description: str
    slug: str
    color: str
    language: str
    link: str
    picture: str
    icon: str

    @classmethod
    def of(cls, listing: Listing, static: StaticFiles, *, own_page: bool = False) -> "GameView":
        return cls(
            title=listing.title,
            description=listing.description,
            slug=listing.slug,
            color=listing.color,
            language=listing.language,
            # In full, because CloudFront finds no index.html in a subfolder by itself.
            link="index.html" if own_page else f"{quote(listing.slug)}/index.html",
            picture=static.from_page(listing.picture),
            icon=static.from_page(listing.icon),
        )


def render(templates: Templates, linker: Linker, name: str, **values: object) -> str:
    """The rendered template, or after a fault no text."""

    def static(written: str) -> str:
        path = find_file(linker.root / TEMPLATE_FOLDER, written, linker.root)
        if path.suffix.lower() == ".css":
            return linker.static.from_page(linker.static.add(written, stylesheet(path, linker).encode()))
        return linker.static.from_page(linker.link_file(path))

    try:
        return templates.render(name, static=static, **values)
    except BuildError as error:
        linker.diagnostics += error.diagnostics
        return ""


def default_icon(templates: Templates, linker: Linker, color: str) -> str:
    return linker.static.add("icon.svg", render(templates, linker, "icon.svg", color=color).encode())
