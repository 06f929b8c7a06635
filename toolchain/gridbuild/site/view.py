"""Defines the `game` value that templates get. Its fields are public."""

from urllib.parse import quote

from gridbuild.site.records import Listing
from gridbuild.site.static import StaticFiles
from gridbuild.support.dataclass import dataclass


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
