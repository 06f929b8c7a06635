"""The small script in each game's page that tells the player when the game's own script does not arrive or parse."""

from gridbuild.bundle.esbuild import bundled
from gridbuild.bundle.scripts import PACKAGE
from gridbuild.support.storage import Memo, toolchain_version


def boot_script() -> str:
    memo = Memo("boot", toolchain_version())
    if not (code := memo.recall()):
        # It has to run in the browsers that are too old for the game.
        memo.keep(code := bundled(PACKAGE / "engine/_host/js/boot.js", "--minify", "--target=es2017"))
    return code.decode().strip()
