"""Loads images as textures, through three.js's own loader."""

from gridbuild.engine._assets.asset import Asset
from gridbuild.engine._assets.loading import Download
from gridbuild.three import SRGBColorSpace, Texture, TextureLoader


def load_texture(path: str, *, srgb: bool = True) -> Asset[Texture]:
    """Load an image. Pass `srgb=False` for one that holds data rather than colours, such as a normal map."""
    download: Download[Texture] = Download(path)

    def finish(texture: Texture) -> None:
        if srgb:
            texture.colorSpace = SRGBColorSpace
        download.finish(texture)

    return download.start(lambda url: TextureLoader().load(url, finish, lambda event: None, download.lose))
