"""Builds one game's page: puts its script, HUD, styles and assets into the template game.html."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urljoin

from markupsafe import Markup

from gridbuild.bundle.libraries import prebundled
from gridbuild.bundle.records import Script
from gridbuild.bundle.toolset_imports import package_folder
from gridbuild.compiler.program import Reference
from gridbuild.project import TEMPLATE_FOLDER, Game
from gridbuild.site.assets.companions import Companions
from gridbuild.site.assets.decoders import decoder_notices
from gridbuild.site.assets.folder import publish_assets
from gridbuild.site.boot import boot_script, warm_up_script
from gridbuild.site.files import UnusableFileError, find_file
from gridbuild.site.hosting import LICENSES, Needs, license_notice, packages_among, security_policy
from gridbuild.site.linker import Linker
from gridbuild.site.markup import hud_names, relink_markup
from gridbuild.site.offline.app import offline_shell
from gridbuild.site.page import default_icon, render
from gridbuild.site.records import BuiltGame, Listing, Target
from gridbuild.site.static import STATIC, StaticFiles, hashed_name
from gridbuild.site.styles import stylesheet
from gridbuild.site.templates import Templates
from gridbuild.site.view import GameView
from gridbuild.support.diagnostics import Diagnostic, has_errors
from gridbuild.support.suggestions import did_you_mean


def build_game(game: Game, script: Script, templates: Templates, target: Target) -> BuiltGame:
    # A packed game is a site of its own, with its page at the top.
    home = f"{game.slug}/" if target in ("site", "dev") else ""
    static = StaticFiles(to_root="../" if home else "", inline=target == "html")
    linker = Linker(game.folder.parents[1], static)
    plain = Listing(game.name, game.slug, game.title, game.description, game.color, game.language)
    icon = _image(game, "icon", game.icon, linker) or default_icon(templates, linker, game.color)
    listing = replace(plain, icon=icon, picture=_image(game, "picture", game.picture, linker))
    view = GameView.of(listing, static, own_page=True)
    built = BuiltGame(game, plain, f"{home}index.html", source_map=script.source_map)

    assets = publish_assets(game, linker, script.references)
    built.saving = assets.saving
    companions = Companions(linker, assets.paths)
    script = replace(script, code=companions.linked(script))
    hud = _hud(game, view, templates, linker)
    css = stylesheet(templates.path("game.css"), linker)
    # Under CPython there is no script, and only a stick needs its styles.
    if "data-stick" in (hud or "") or script.holds("gridbuild.kit._controls.menu"):
        css += stylesheet(templates.path("controls.css"), linker)
    if os.path.lexists(game.folder / "hud.css"):
        css += stylesheet(game.folder / "hud.css", linker)

    linked = {path for path in linker.sources if "node_modules" in path.parts}
    packages = [*map(package_folder, script.packages), *packages_among(script.sources | linked)]
    decoders = decoder_notices(script.contents)
    needs = Needs(companions.has_wasm, companions.has_workers, game.connect)
    if target == "html":
        code = _inline_code(script.code, license_notice(packages, decoders))
        parts = {"policy": security_policy(needs, inline=code), "code": Markup(code), "css": Markup(css)}
    else:
        script_link, style_link = (
            _add_script(game, script, static, target),
            static.add(f"{game.slug}.css", css.encode()),
        )
        built.script, built.style = STATIC + script_link, STATIC + style_link
        parts = {
            "policy": security_policy(needs),
            "script": static.from_page(script_link),
            "style": static.from_page(style_link),
        }
        if packages or decoders or not home:
            static.files[home + LICENSES] = license_notice(packages, decoders).encode()

    # A page that holds its script has no download to wait for.
    warms_up = target != "html" and script.holds("gridbuild.engine._stage.stage")
    shell = {
        "hud": Markup(hud or ""),
        "data": {"id": game.id, "assets": assets.addresses},
        "boot": Markup(boot_script() + (warm_up_script() if warms_up else "")),
        **parts,
        **_preview(game, view, target),
    }
    page = render(templates, linker, "game.html", game=view, _page=shell)
    if game.offline and target in ("site", "zip") and not has_errors(linker.diagnostics):
        # Only the first rendering has told which files the templates add.
        shell = offline_shell(shell, game, home, icon, templates, linker)
        page = render(templates, linker, "game.html", game=view, _page=shell)

    if page and not ('id="gridbuild-game"' in page and (hud or "") in page):
        linker.diagnostics.append(_incomplete_shell(templates, linker))
        page = ""

    built.diagnostics = [*game.diagnostics, *script.diagnostics, *linker.diagnostics]
    # After a fault in a template, every name would seem to be missing.
    if page and hud is not None:
        built.diagnostics += _missing_elements(script.references, game, hud_names(page))
    built.diagnostics += _id_warnings(game, script)
    built.sources = script.sources | linker.sources | templates.sources
    if not has_errors(built.diagnostics):
        built.listing, built.files = listing, static.files | {built.page: page.encode()}
    return built


def _image(game: Game, key: str, written: str, linker: Linker) -> str:
    try:
        return written and linker.link_file(find_file(game.folder, written, linker.root))
    except UnusableFileError as error:
        linker.diagnostics.append(game.fault(key, error.message, error.hint))
        return ""


def _hud(game: Game, view: GameView, templates: Templates, linker: Linker) -> str | None:
    """The HUD's markup, or None if it could not be rendered."""
    path = game.folder / "hud.html"
    if not os.path.lexists(path):
        return ""
    faults = len(linker.diagnostics)
    source = linker.read(path)
    markup = source.text and render(templates, linker, f"games/{game.folder.name}/hud.html", game=view)
    return None if has_errors(linker.diagnostics[faults:]) else relink_markup(markup, source, linker).strip()


def _incomplete_shell(templates: Templates, linker: Linker) -> Diagnostic:
    name = "game.html" if templates.path("game.html").parent == linker.root / TEMPLATE_FOLDER else "base.html"
    hint = f'begin it with {{% extends "gridbuild/{name}" %}}, and keep {{{{ super() }}}} in the block `body`'
    return Diagnostic(templates.path(name), 1, 1, "this template leaves the game's script or HUD out of its page", hint)


def _add_script(game: Game, script: Script, static: StaticFiles, target: Target) -> str:
    code = script.code
    if target == "dev":
        static.files |= {STATIC + library.name: library.content for library in prebundled()}
        map_name = hashed_name(f"{game.slug}.map", script.source_map.encode())
        static.files[STATIC + map_name] = script.source_map.encode()
        code += f"//# sourceMappingURL={map_name}\n"
    return static.add(f"{game.slug}.js", code.encode())


def _inline_code(code: str, notice: str) -> str:
    """Inside <script>, HTML gives a meaning to two sequences. In a bundle they stand only in strings and comments."""
    commented = "".join(f"// {line}\n" for line in notice.splitlines())
    return re.sub(r"(?i)<(?=!--|/script)", r"\\x3C", code + commented)


def _preview(game: Game, view: GameView, target: Target) -> dict[str, str]:
    """Sites that show link previews want absolute addresses, which only the `url` setting can give."""
    url = game.url if not game.url or game.url.endswith(("/", ".html")) else f"{game.url}/"
    picture = view.picture if target != "html" else ""
    return {"url": url, "picture": urljoin(url, picture) if url and picture and target != "zip" else picture}


def _missing_elements(references: list[Reference], game: Game, names: set[str]) -> Iterator[Diagnostic]:
    for reference in references:
        if reference.kind == "hud" and (name := reference.name) not in names:
            hint = f'{did_you_mean(name, names)}Correct the name, or give an element data-hud="{name}"'
            yield replace(
                reference.place, message=f'games/{game.name}/hud.html has no element named "{name}"', hint=hint
            )


def _id_warnings(game: Game, script: Script) -> list[Diagnostic]:
    if game.id != game.slug or not script.holds("gridbuild.engine._saves.save"):
        return []
    message = f'this game saves under the id "{game.id}", which a stranger\'s game on the same host may have too'
    hint = f'before you publish it, set one that no one else has, such as id = "{game.slug}.yourname"'
    return [replace(game.fault("id", message, hint), severity="warning")]
