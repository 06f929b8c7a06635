"""Loads images as textures, through three.js's own loaders."""

from typing import Any

from gridbuild.engine._assets.asset import Asset
from gridbuild.engine._assets.loading import Download
from gridbuild.three import DefaultLoadingManager, SRGBColorSpace, Texture, TextureLoader


def load_texture(path: str, *, srgb: bool = True) -> Asset[Texture]:
    """Load an image. Pass `srgb=False` for one that holds data rather than colours, such as a normal map."""
    download: Download[Texture] = Download(path)
    # The host's formats/ add these, for the kinds of image that the game has and a browser does not know.
    special: Any = DefaultLoadingManager.getHandler("texture:" + path)

    def finish(texture: Texture) -> None:
        # HDR, EXR and most KTX2 files state their own.
        if srgb and not texture.colorSpace:
            texture.colorSpace = SRGBColorSpace
        download.finish(texture)

    def fetch(url: str) -> None:
        def lose(reason: object) -> None:
            download.lose_part(url, reason, reason if special else "this browser cannot read it as an image")

        (special or TextureLoader()).load(url, finish, lambda event: None, lose)

    return download.start(fetch)
