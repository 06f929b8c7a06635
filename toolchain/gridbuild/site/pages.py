"""Makes a site's pages from its games' scripts: each game's, the index and the 404 page."""

from collections.abc import Iterable, Mapping
from urllib.parse import unquote

from markupsafe import Markup

from gridbuild.bundle.records import Script
from gridbuild.project import Game, Project
from gridbuild.site.boot import way_back_script
from gridbuild.site.game_page import build_game
from gridbuild.site.hosting import HOST_FILES, LICENSES, license_notice, security_policy
from gridbuild.site.linker import Linker
from gridbuild.site.page import default_icon, render
from gridbuild.site.records import Listing, Site, Target
from gridbuild.site.static import StaticFiles
from gridbuild.site.styles import stylesheet
from gridbuild.site.templates import Templates
from gridbuild.site.view import GameView


def build_pages(project: Project, scripts: Mapping[Game, Script], target: Target, beside: Iterable[Listing]) -> Site:
    templates = Templates(project.root)
    site = Site([build_game(game, script, templates, target) for game, script in scripts.items()])
    if target in ("site", "dev"):
        listings = {listing.name: listing for listing in (*beside, *(built.listing for built in site.games))}
        _add_shared(site, project, templates, listings.values())
    return site


def _add_shared(site: Site, project: Project, templates: Templates, listings: Iterable[Listing]) -> None:
    static = StaticFiles(to_root="")
    linker = Linker(project.root, static)
    views = [GameView.of(one, static) for one in sorted(listings, key=lambda one: (one.title.casefold(), one.slug))]
    url = _site_url(project.games)
    shell = {
        "url": url,
        "policy": security_policy(),
        "style": static.from_page(static.add("index.css", stylesheet(templates.path("index.css"), linker).encode())),
        "icon": static.from_page(default_icon(templates, linker, Game.color)),
    }
    index = render(templates, linker, "index.html", games=views, _page=shell)

    # A host shows this page at any depth, where no relative link to a file would hold.
    alone = Linker(project.root, StaticFiles(to_root="", inline=True))
    icon = default_icon(templates, alone, Game.color)
    shell = {"url": url, "policy": security_policy(), "icon": icon, "way_back": Markup(way_back_script())}
    not_found = render(templates, alone, "404.html", _page=shell)

    pages = {"index.html": index, "404.html": not_found, LICENSES: license_notice()}
    site.shared = static.files | HOST_FILES | {name: text.encode() for name, text in pages.items()}
    site.shared_diagnostics = linker.diagnostics + alone.diagnostics


def _site_url(games: Iterable[Game]) -> str:
    """The site's own address, if a game's `url` tells it. One that does not end in the slug is some other host's."""
    for game in games:
        above, _, last = game.url.removesuffix("/index.html").removesuffix("/").rpartition("/")
        if unquote(last) == game.slug and not above.endswith("/"):
            return f"{above}/"
    return ""
