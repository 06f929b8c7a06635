"""Bundles the small scripts that must work when no other file does: those in a page itself, and the service worker."""

from pathlib import Path

from gridbuild.bundle.esbuild import bundled
from gridbuild.support.package import PACKAGE
from gridbuild.support.storage import Memo, toolchain_version


def boot_script() -> str:
    """Tells the player when the game's own script does not arrive or parse."""
    return _inline(PACKAGE / "engine/_host/js/boot.js")


def warm_up_script() -> str:
    """Makes the WebGL context while the game's script downloads."""
    return _inline(PACKAGE / "engine/_host/js/warm_up.js")


def way_back_script() -> str:
    """Finds the index for the 404 page."""
    return _inline(PACKAGE / "site/way_back.js")


def register_script() -> str:
    """Installs the service worker of an offline game."""
    return _inline(PACKAGE / "site/offline/register.js")


def service_worker() -> str:
    return _inline(PACKAGE / "site/offline/worker.js")


def _inline(entry: Path) -> str:
    memo = Memo(entry.stem, toolchain_version())
    if not (code := memo.recall()):
        # It has to run in the browsers that are too old for the game.
        memo.keep(code := bundled(entry, "--minify", "--target=es2017"))
    return code.decode().strip()
