"""Makes a game work offline: its service worker, and the manifest and icons by which a browser installs it."""

import json
import subprocess
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from gridbuild.bundle.tools import find_node, node_modules, version_of
from gridbuild.project import Game
from gridbuild.site.boot import register_script, service_worker
from gridbuild.site.linker import Linker
from gridbuild.site.page import icon_drawing
from gridbuild.site.static import STATIC
from gridbuild.site.templates import Templates
from gridbuild.support.content import whole
from gridbuild.support.diagnostics import GridbuildError
from gridbuild.support.storage import Memo, digest

_SIZES = (192, 512)


def offline_shell(
    shell: dict[str, Any], game: Game, home: str, icon: str, templates: Templates, linker: Linker
) -> dict[str, Any]:
    """What game.html is to be given in place of `shell`, once the linker has all of the game's other files.

    `home` is the page's folder within the site.
    """
    static = linker.static
    default_icon = icon_drawing(templates, linker, game.color)
    links = _app_links(game, home, whole(static.files[STATIC + icon]), default_icon, linker)
    kept = [static.from_page(name.removeprefix(STATIC)) for name in static.files if name.startswith(STATIC)]
    static.files[f"{home}sw.js"] = service_worker().encode()
    boot = shell["boot"] + Markup(register_script())
    return {**shell, **links, "boot": boot, "data": shell["data"] | {"offline": kept}}


def _app_links(game: Game, home: str, icon: bytes, default_icon: bytes, linker: Linker) -> dict[str, str]:
    """The addresses that the page names."""
    static = linker.static
    try:
        images = {size: _png(icon, size) for size in _SIZES}
    except ValueError as error:
        if icon == default_icon:
            raise GridbuildError(
                f"cannot draw the game's icon: {error}\nhint: this needs Node.js 20.9 or later"
            ) from None
        message = "this icon cannot be resized, so the installed game shows the default one"
        linker.diagnostics.append(replace(game.fault("icon", message, "use a PNG or an SVG"), severity="warning"))
        return _app_links(game, home, default_icon, default_icon, linker)
    links = {size: static.add(f"icon-{size}.png", image) for size, image in images.items()}
    # Its addresses start from static/, where it lies.
    manifest = {
        "name": game.title,
        "description": game.description,
        "lang": game.language,
        "start_url": f"../{quote(home)}index.html",
        "scope": f"../{quote(home)}",
        "display": "fullscreen",
        "background_color": "#000000",
        "theme_color": game.color,
        "icons": [{"src": link, "sizes": f"{size}x{size}", "type": "image/png"} for size, link in links.items()],
    }
    link = static.add(f"{game.slug}.webmanifest", json.dumps(manifest).encode())
    return {"manifest": static.from_page(link), "touch_icon": static.from_page(links[_SIZES[0]])}


def _png(image: bytes, size: int) -> bytes:
    memo = Memo(f"icon {digest(image)} {size}", version_of("sharp"))
    if not (png := memo.recall()):
        script, sharp = Path(__file__).with_name("resize.cjs"), node_modules("sharp") / "sharp"
        done = subprocess.run([find_node(), script, sharp, str(size)], input=image, capture_output=True)
        if done.returncode:
            raise ValueError(done.stderr.decode(errors="replace").strip()[:300])
        memo.keep(png := done.stdout)
    return png
