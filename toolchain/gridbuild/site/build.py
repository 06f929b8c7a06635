"""Builds a site. All commands and the pytest plugin build through here."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from gridbuild.bundle.records import Mode, Script
from gridbuild.bundle.tools import check_tools
from gridbuild.project import Game, Project
from gridbuild.site.records import Listing, Site, Target
from gridbuild.site.script_cache import scripts_for


def build_site(
    project: Project,
    games: Sequence[Game] | None = None,
    target: Target = "site",
    *,
    beside: Iterable[Listing] = (),
    make_scripts: Callable[[Sequence[Game]], list[Script]] | None = None,
    mapped: bool = True,
) -> Site:
    """Build games in memory; all of them if none are given. The index also lists those `beside` them.

    Faults in the project are returned with the game that has them, so one broken game stops no other.
    Source maps are for tracebacks and reports, and no published site has them: without `mapped` they may be left out.
    """
    check_tools()
    games = project.games if games is None else games
    startable = [game for game in games if game.entry.is_file()]
    mode: Mode = "dev" if target == "dev" else "publish"
    make_scripts = make_scripts or partial(scripts_for, project.root, mode=mode, mapped=mapped, meanwhile=_page_builder)
    scripts = dict(zip(startable, make_scripts(startable), strict=True))
    return _page_builder()(project, {game: scripts.get(game, Script()) for game in games}, target, beside)


def _page_builder() -> Callable[[Project, dict[Game, Script], Target, Iterable[Listing]], Site]:
    """Loading it and Jinja2 is a twentieth of a build, so that is done while the bundler runs."""
    from gridbuild.site.pages import build_pages

    return build_pages
